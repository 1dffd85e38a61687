import type { Graphics } from 'gameflag';
import type { Medal } from '../_shared/flags.ts';
import { palette } from '../_shared/palette.ts';

const COLORS = {
  bronze: { ribbon: palette.green, rim: palette.wood, face: palette.tan },
  silver: { ribbon: palette.sea, rim: palette.grey, face: palette.silver },
  gold: { ribbon: palette.red, rim: palette.orange, face: palette.gold },
};

/** Small enough to pin beside an isle. */
export function drawMedal(g: Graphics, medal: Medal, x: number, y: number): void {
  if (medal === 'none') return;
  const { ribbon, rim, face } = COLORS[medal];
  g.rect(x - 5, y - 14, 10, 9, palette.ink);
  g.rect(x - 4, y - 13, 8, 8, ribbon);
  g.rect(x - 1, y - 13, 2, 8, palette.white);
  g.circle(x, y, 8, palette.ink);
  g.circle(x, y, 7, rim);
  g.circle(x, y, 5, face);
  g.rect(x - 3, y - 3, 2, 2, palette.white);
}
