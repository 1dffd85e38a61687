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

/** In cells. `wall - width + width` can come out a hair past the wall, and that must not count as inside. */
const SLACK = 1e-7;

/** A box with no size still occupies the cell that it is in. */
function lastCell(start: number, size: number, cell: number): number {
  return Math.max(Math.floor(start / cell + SLACK), Math.ceil((start + size) / cell - SLACK) - 1);
}

/** Returns whether the box was stopped. */
function slide(terrain: Terrain, box: Area, distance: number, isDown: boolean): boolean {
  if (distance === 0) return false;
  const cell = isDown ? terrain.tileHeight : terrain.tileWidth;
  const start = isDown ? box.y : box.x;
  const size = isDown ? box.height : box.width;
  const lines = isDown ? terrain.rows : terrain.columns;
  const sideCell = isDown ? terrain.tileWidth : terrain.tileHeight;
  const sideStart = isDown ? box.x : box.y;
  const sideLines = isDown ? terrain.columns : terrain.rows;
  // One line beyond the grid stands for all the rest, so a huge box or step costs no more than the map.
  const from = Math.min(sideLines, Math.max(-1, Math.floor(sideStart / sideCell + SLACK)));
  const to = Math.min(
    sideLines,
    Math.max(-1, lastCell(sideStart, isDown ? box.width : box.height, sideCell)),
  );

  const step = distance > 0 ? 1 : -1;
  const edge = (step > 0 ? start + size : start) / cell;
  const reach = edge + distance / cell;
  const first =
    step > 0 ? Math.max(-1, Math.ceil(edge - SLACK)) : Math.min(lines, Math.floor(edge + SLACK) - 1);
  const last = step > 0 ? Math.min(lines, Math.ceil(reach) - 1) : Math.max(-1, Math.floor(reach));
  const weakest = isDown && step > 0 ? ONE_WAY : SOLID;

  let end = start + distance;
  let isStopped = false;
  for (let line = first; !isStopped && (last - line) * step >= 0; line += step) {
    for (let side = from; !isStopped && side <= to; side++)
      isStopped = (isDown ? terrain.groundAt(side, line) : terrain.groundAt(line, side)) >= weakest;
    if (isStopped) end = step > 0 ? line * cell - size : (line + 1) * cell;
  }
  if (isDown) box.y = end;
  else box.x = end;
  return isStopped;
}

export function sweep(terrain: Terrain, box: Area, dx: number, dy: number, hits: Hits): void {
  if (!Number.isFinite(box.x + box.y + box.width + box.height + dx + dy))
    throw new Error(
      `cannot move ${JSON.stringify(box)} by ${dx}, ${dy}: x, y, width, height and both steps must be numbers`,
    );
  const hitAcross = slide(terrain, box, dx, false);
  const hitDown = slide(terrain, box, dy, true);
  hits.left = hitAcross && dx < 0;
  hits.right = hitAcross && dx > 0;
  hits.top = hitDown && dy < 0;
  hits.bottom = hitDown && dy > 0;
}
