// The player aims by steering. This picks what the anchor, or a hurled catch, will go for, and shows it.

import { angleOf, cos, type Graphics, lengthOf, sin } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { type Boat, BOAT_LOOKS, isInSight, NORMAL, type World } from './world.ts';

export const CAST_RANGE = 200;
const CAST_CONE = 50;
/** Anything this near can be caught, even astern. */
const CLOSE_RANGE = 64;
const HURL_CONE = 32;
/** Pixels of distance that one degree off the bow counts as, when choosing between targets. */
const COST_PER_DEGREE = { cast: 2, hurl: 12 };
/** A hurl prefers what cannot be caught, by this many pixels. */
const HEAVY_PREFERENCE = 160;
const DOT_SPACING = 14;

export type Purpose = 'cast' | 'hurl';

/** The index of the best enemy to go for, or −1. */
export function findMark({ enemies }: World, hull: Boat, purpose: Purpose): number {
  let mark = -1;
  let lowest = Infinity;
  for (let i = 0; i < enemies.end; i++) {
    if (!enemies.radius[i] || enemies.state[i] !== NORMAL || !isInSight(enemies, i)) continue;
    const distance = lengthOf(enemies.x[i] - hull.x, enemies.y[i] - hull.y);
    const offBow = Math.abs(angleOf(enemies.x[i] - hull.x, enemies.y[i] - hull.y));
    const isReachable =
      purpose === 'hurl'
        ? offBow < HURL_CONE
        : !enemies.heavy[i] && distance < (offBow < CAST_CONE ? CAST_RANGE : CLOSE_RANGE);
    const cost = distance + offBow * COST_PER_DEGREE[purpose] - enemies.heavy[i] * HEAVY_PREFERENCE;
    if (isReachable && cost < lowest) {
      mark = i;
      lowest = cost;
    }
  }
  return mark;
}

/** The heading from a point that meets a moving enemy, at this speed. Dead ahead with no mark. */
export function headingTo({ enemies }: World, mark: number, x: number, y: number, speed: number): number {
  if (mark < 0) return 0;
  const frames = lengthOf(enemies.x[mark] - x, enemies.y[mark] - y) / speed;
  return angleOf(
    enemies.x[mark] + enemies.vx[mark] * frames - x,
    enemies.y[mark] + enemies.vy[mark] * frames - y,
  );
}

export function drawAim(g: Graphics, world: World, hull: Boat, purpose: Purpose): void {
  const { enemies, ship } = world;
  const mark = findMark(world, hull, purpose);
  const color =
    purpose === 'hurl' && world.anchor.charge[hull.index] === 1 ? palette.gold : BOAT_LOOKS[hull.index].color;
  const behind = world.hitStop > 0 ? 0 : 1 - g.between;
  const fromX = ship.x[hull.index] - ship.vx[hull.index] * behind;
  const fromY = ship.y[hull.index] - ship.vy[hull.index] * behind;
  const x = mark < 0 ? fromX + CAST_RANGE : enemies.x[mark] - enemies.vx[mark] * behind;
  const y = mark < 0 ? fromY : enemies.y[mark] - enemies.vy[mark] * behind;
  const length = lengthOf(x - fromX, y - fromY);
  const size = purpose === 'hurl' ? 3 : 2;
  const style = { alpha: purpose === 'hurl' ? 0.9 : 0.35 };
  for (let along = 26 + ((g.time * 0.7) % DOT_SPACING); along < length - 12; along += DOT_SPACING) {
    const share = along / length;
    g.rect(fromX + (x - fromX) * share - 1, fromY + (y - fromY) * share - 1, size, size, color, style);
  }
  if (mark < 0) return;
  const radius = enemies.radius[mark] + 7 + sin(g.time * 12);
  g.circle(x, y, radius, color, { thickness: size - 1 });
  for (let corner = 0; corner < 4; corner++) {
    const across = cos(corner * 90 + g.time * 2);
    const down = sin(corner * 90 + g.time * 2);
    const outer = radius + 5;
    g.line(x + across * radius, y + down * radius, x + across * outer, y + down * outer, color, {
      thickness: 2,
    });
  }
}
