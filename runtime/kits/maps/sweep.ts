// Moves a box through a grid, across and then down. Each step tests every line of cells that the
// leading edge would enter, so no speed can carry it through a wall.

import type { Area } from '../../math/numbers.ts';

export const OPEN = 0;
/** Stops only what falls onto its top. */
export const ONE_WAY = 1;
export const SOLID = 2;

/** The sides of the box that were stopped. */
export interface Hits {
  left: boolean;
  right: boolean;
  top: boolean;
  bottom: boolean;
}

export interface Terrain {
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The same for every cell outside the grid. */
  groundAt(column: number, row: number): number;
}

/** In cells. `wall - width + width` can round to just past the wall, and that must not count as inside. */
const EPSILON = 1e-7;

/** A box with no size still occupies the cell that it is in. */
function lastCell(start: number, size: number, cell: number): number {
  return Math.max(Math.floor(start / cell + EPSILON), Math.ceil((start + size) / cell - EPSILON) - 1);
}

/**
 * Moves the box along one axis, and returns whether it was stopped. A "line" is a row or column that it
 * may enter, and "side" is the other axis.
 */
export function slide(terrain: Terrain, box: Area, distance: number, isVertical: boolean): boolean {
  if (distance === 0) return false;
  const cell = isVertical ? terrain.tileHeight : terrain.tileWidth;
  const start = isVertical ? box.y : box.x;
  const size = isVertical ? box.height : box.width;
  const lines = isVertical ? terrain.rows : terrain.columns;
  const sideCell = isVertical ? terrain.tileWidth : terrain.tileHeight;
  const sideStart = isVertical ? box.x : box.y;
  const sideLines = isVertical ? terrain.columns : terrain.rows;
  // Everything outside the grid is alike, so only one line of it is tested,
  // and a huge box or step costs no more than the map.
  const from = Math.min(sideLines, Math.max(-1, Math.floor(sideStart / sideCell + EPSILON)));
  const to = Math.min(
    sideLines,
    Math.max(-1, lastCell(sideStart, isVertical ? box.width : box.height, sideCell)),
  );

  const step = distance > 0 ? 1 : -1;
  const edge = (step > 0 ? start + size : start) / cell;
  const reach = edge + distance / cell;
  const first =
    step > 0 ? Math.max(-1, Math.ceil(edge - EPSILON)) : Math.min(lines, Math.floor(edge + EPSILON) - 1);
  const last = step > 0 ? Math.min(lines, Math.ceil(reach) - 1) : Math.max(-1, Math.floor(reach));
  const weakestObstacle = isVertical && step > 0 ? ONE_WAY : SOLID;

  let end = start + distance;
  let isStopped = false;
  for (let line = first; !isStopped && (last - line) * step >= 0; line += step) {
    for (let side = from; !isStopped && side <= to; side++)
      isStopped =
        (isVertical ? terrain.groundAt(side, line) : terrain.groundAt(line, side)) >= weakestObstacle;
    if (isStopped) end = step > 0 ? line * cell - size : (line + 1) * cell;
  }
  if (isVertical) box.y = end;
  else box.x = end;
  return isStopped;
}

export function checkMove(box: Area, dx: number, dy: number): void {
  if (!Number.isFinite(box.x + box.y + box.width + box.height + dx + dy))
    throw new Error(
      `cannot move ${JSON.stringify(box)} by ${dx}, ${dy}: x, y, width, height and both steps must be numbers`,
    );
}

/** Each step is the one that was stopped, or 0. */
export function noteHits(hits: Hits, dx: number, dy: number): void {
  hits.left = dx < 0;
  hits.right = dx > 0;
  hits.top = dy < 0;
  hits.bottom = dy > 0;
}

export function sweep(terrain: Terrain, box: Area, dx: number, dy: number, hits: Hits): void {
  checkMove(box, dx, dy);
  const hitAcross = slide(terrain, box, dx, false);
  noteHits(hits, hitAcross ? dx : 0, slide(terrain, box, dy, true) ? dy : 0);
}
