import type { BoxStyle } from 'gameflag';
import { palette } from './palette.ts';

/** What `boxStyle` draws and plays. */
export const boxAssets = {
  panel: '/screens/_shared/art/panel.png',
  cursor: { file: '/screens/_shared/art/cursor.png', grid: [12, 12], ticks: 16 },
  move: '/screens/_shared/sound/move.wav',
  confirm: '/screens/_shared/sound/confirm.wav',
  cancel: '/screens/_shared/sound/cancel.wav',
  talk: '/screens/_shared/sound/talk.wav',
} as const;

export const boxStyle: BoxStyle = {
  panel: 'panel',
  cursor: 'cursor',
  text: palette.white,
  accent: palette.gold,
  muted: palette.grey,
  highlight: palette.deep,
  sounds: { move: 'move', confirm: 'confirm', cancel: 'cancel', talk: 'talk' },
};
