// The quay on the night of the festival, under strings of lanterns.

import { cos, type Graphics, sin } from 'gameflag';
import { palette } from './palette.ts';
import { sceneryTime } from './scenery-time.ts';

export const quayAssets = {
  quay: '/screens/_shared/art/quay.png',
  uprightQuay: '/screens/_shared/art/quay-upright.png',
  lamp: { file: '/screens/_shared/art/lamp.png', grid: [16, 16] },
  glow: '/screens/_shared/art/glow.png',
} as const;

const LAMP_GAP = 32;
const SWAG_WIDTH = 160;
const LAMP_PAPERS = [0, 0, 1, 0, 2];
const LAMP_LIGHTS = [palette.orange, palette.sea, palette.green];
const FIREWORK_COLORS = [palette.gold, palette.coral, palette.sky, palette.lilac, palette.lime];
const FIREWORK_FRAMES = 110;
/** As shares of the picture's width. */
const FIREWORK_PLACES = [0.11, 0.88, 0.17, 0.94, 0.06, 0.83, 0.14];

/** `cheer`, from 0 to 1, turns the lanterns up and sends up fireworks. */
export function drawQuay(g: Graphics, cheer: number): void {
  const time = sceneryTime(g);
  g.sprite(g.height > g.width ? 'uprightQuay' : 'quay', 0, 0, { originX: 0, originY: 0 });
  if (!g.reducedMotion) for (const lag of [0, 1.5]) drawFirework(g, time / FIREWORK_FRAMES + lag, cheer);
  const sag = (x: number): number => 1 + 14 * sin(((x % SWAG_WIDTH) / SWAG_WIDTH) * 180);
  for (let x = 0; x < g.width; x += LAMP_GAP / 2)
    g.line(x, sag(x), x + LAMP_GAP / 2, sag(x + LAMP_GAP / 2), palette.slate);
  for (let lamp = 0; lamp * LAMP_GAP < g.width; lamp++) {
    const x = (lamp + 0.5) * LAMP_GAP;
    const frame = LAMP_PAPERS[lamp % LAMP_PAPERS.length];
    const sway = sin(time * 2 + lamp * 50);
    const alpha = 0.35 + 0.4 * cheer + 0.08 * sway;
    g.sprite('glow', x - sway, sag(x) + 8, { tint: LAMP_LIGHTS[frame], glow: true, alpha });
    g.sprite('lamp', x - sway, sag(x) + 8, { frame });
  }
}

/** The whole part of `clock` picks the firework, and the fraction is its age. */
function drawFirework(g: Graphics, clock: number, alpha: number): void {
  const number = Math.floor(clock);
  const left = 1 - (clock - number);
  const reach = 44 * (1 - left * left * left);
  const x = g.width * FIREWORK_PLACES[number % FIREWORK_PLACES.length];
  const y = 196 - (number % 3) * 14 + 12 * (1 - left);
  const color = FIREWORK_COLORS[number % FIREWORK_COLORS.length];
  for (let spark = 0; spark < 36; spark++) {
    const distance = reach * (1 - (spark % 3) * 0.22);
    g.rect(x + cos(spark * 10) * distance, y + sin(spark * 10) * distance, 2, 2, color, {
      alpha: alpha * left,
    });
  }
}
