// Tiles, directions, and the way from one tile to another. Here `x` and `y` count tiles, not pixels.

import { type Area, clamp, type Point } from 'gameflag';

/** In the order of a walking sheet's rows. */
export const DIRECTIONS = ['down', 'left', 'right', 'up'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS = { down: [0, 1], left: [-1, 0], right: [1, 0], up: [0, -1] };
/** Keeps a search short on a huge map. It is many screens' worth. */
const MOST_TILES_SEARCHED = 5000;

export function ahead({ x, y }: Point, direction: Direction, tiles: number = 1): Point {
  return { x: x + OFFSETS[direction][0] * tiles, y: y + OFFSETS[direction][1] * tiles };
}

export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function covers(area: Area, { x, y }: Point): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

export function toward(from: Point, to: Point): Direction {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x < from.x ? 'left' : 'right';
  return to.y < from.y ? 'up' : 'down';
}

/** The shortest way to the reachable tile with the lowest `remaining`. The search ends early at 0. */
export function findPath(
  start: Point,
  isFree: (tile: Point) => boolean,
  remaining: (tile: Point) => number,
): Direction[] {
  type Visit = { tile: Point; left: number; from?: Visit; step?: Direction };
  let best: Visit = { tile: start, left: remaining(start) };
  const queue = [best];
  const seen = new Set([`${start.x},${start.y}`]);
  for (let i = 0; i < queue.length && i < MOST_TILES_SEARCHED && best.left > 0; i++) {
    for (const step of DIRECTIONS) {
      const tile = ahead(queue[i].tile, step);
      const key = `${tile.x},${tile.y}`;
      if (seen.has(key) || !isFree(tile)) continue;
      const visit = { tile, left: remaining(tile), from: queue[i], step };
      seen.add(key);
      queue.push(visit);
      if (visit.left < best.left) best = visit;
    }
  }
  const path: Direction[] = [];
  for (let at = best; at.from; at = at.from) path.unshift(at.step!);
  return path;
}

export function tileAfter(start: Point, path: readonly Direction[]): Point {
  return path.reduce((tile, step) => ahead(tile, step), start);
}

/** The nearest tile inside `bounds` that will do, looking through walls. */
export function nearestTile(to: Point, bounds: Area, willDo: (tile: Point) => boolean): Point | undefined {
  const start = { x: clamp(to.x, 0, bounds.width - 1), y: clamp(to.y, 0, bounds.height - 1) };
  const path = findPath(
    start,
    (tile) => covers(bounds, tile),
    (tile) => Number(!willDo(tile)),
  );
  const found = tileAfter(start, path);
  return willDo(found) ? found : undefined;
}
