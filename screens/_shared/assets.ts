/** What the seascape and the menus draw and play. The paths are from a screen in a folder of its own. */
export const sharedAssets = {
  backdrop: '../_shared/art/backdrop.png',
  clouds: '../_shared/art/clouds.png',
  swell: '../_shared/art/swell.png',
  panel: '../_shared/art/panel.png',
  cursor: { file: '../_shared/art/cursor.png', grid: [12, 12], ticks: 16 },
  theme: '../_shared/sound/theme.ogg',
  move: '../_shared/sound/move.wav',
  confirm: '../_shared/sound/confirm.wav',
  cancel: '../_shared/sound/cancel.wav',
} as const;
