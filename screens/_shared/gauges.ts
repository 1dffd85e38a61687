import type { Area, Graphics } from 'gameflag';
import { palette } from './palette.ts';
import type { Vitals } from './party.ts';

const LOW_SHARE = 0.3;
const GAP = 10;

export function drawBar(g: Graphics, { x, y, width, height }: Area, share: number, color: number): void {
  g.rect(x - 1, y - 1, width + 2, height + 2, palette.ink);
  g.rect(x, y, width, height, palette.storm);
  if (share > 0) g.rect(x, y, Math.ceil(width * share), height, color);
}

/** Health and skill points side by side, 20 pixels high. */
export function drawGauges(
  g: Graphics,
  { health, points, stats }: Vitals,
  x: number,
  y: number,
  width: number,
): void {
  const half = Math.floor((width - GAP) / 2);
  const gauges = [
    ['HP', health, stats.health, health <= stats.health * LOW_SHARE ? palette.orange : palette.lime],
    ['SP', points, stats.points, palette.sky],
  ] as const;
  gauges.forEach(([label, value, most, color], column) => {
    const left = x + column * (half + GAP);
    g.text(label, left, y, { color });
    g.text(`${value}/${most}`, left + half, y, { align: 'right', color: palette.white });
    drawBar(g, { x: left, y: y + 18, width: half, height: 2 }, value / most, color);
  });
}
