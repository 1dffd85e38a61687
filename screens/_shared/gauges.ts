import type { Area, Color, Graphics } from 'gameflag';
import type { Colors } from './colors.ts';
import { drawFitted } from './fitted-text.ts';
import type { RpgLook } from './look.ts';
import type { Fighter } from './rpg/fighter.ts';
import type { Rpg } from './rpg/rpg.ts';
import { statFor } from './rpg/stats.ts';

const LOW_SHARE = 0.3;
const GAP = 10;
const LABEL_GAP = 4;

export function drawBar(
  g: Graphics,
  colors: Colors,
  { x, y, width, height }: Area,
  share: number,
  color: Color,
): void {
  g.rect(x - 1, y - 1, width + 2, height + 2, colors.shade);
  g.rect(x, y, width, height, colors.track);
  if (share > 0) g.rect(x, y, Math.ceil(width * Math.min(1, share)), height, color);
}

/** Health and, if the game has them, skill points side by side, 20 pixels high. A narrow gauge leaves out its maximum. */
export function drawGauges(
  g: Graphics,
  rpg: Rpg & { tables: { look: RpgLook } },
  { health, points, stats }: Fighter,
  x: number,
  y: number,
  width: number,
): void {
  const { colors } = rpg.tables.look;
  const [healthStat, pointsStat] = [statFor(rpg, 'health')!, statFor(rpg, 'cost')];
  const isLow = health <= stats[healthStat] * LOW_SHARE;
  const gauges = [{ stat: healthStat, value: health, color: isLow ? colors.bad : colors.health }];
  if (pointsStat) gauges.push({ stat: pointsStat, value: points, color: colors.points });
  const each = Math.floor((width + GAP) / gauges.length) - GAP;
  gauges.forEach(({ stat, value, color }, column) => {
    const left = x + column * (each + GAP);
    const { name } = rpg.tables.stats[stat];
    const inFull = `${value}/${stats[stat]}`;
    const amount = g.measure(name).width + LABEL_GAP + g.measure(inFull).width <= each ? inFull : `${value}`;
    drawFitted(g, name, left, y, each - LABEL_GAP - g.measure(amount).width, { color });
    g.text(amount, left + each, y, { align: 'right', color: colors.text });
    drawBar(g, colors, { x: left, y: y + 18, width: each, height: 2 }, value / stats[stat], color);
  });
}
