/** What the seascape and the menus draw and play. */
export const sharedAssets = {
  backdrop: '/screens/_shared/art/backdrop.png',
  clouds: '/screens/_shared/art/clouds.png',
  swell: '/screens/_shared/art/swell.png',
  panel: '/screens/_shared/art/panel.png',
  cursor: { file: '/screens/_shared/art/cursor.png', grid: [12, 12], ticks: 16 },
  theme: '/screens/_shared/sound/theme.ogg',
  move: '/screens/_shared/sound/move.wav',
  confirm: '/screens/_shared/sound/confirm.wav',
  cancel: '/screens/_shared/sound/cancel.wav',
} as const;
