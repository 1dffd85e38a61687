// Moves a box among tiles' own shapes, across and then down, following slopes as it goes across. Every move is
// along one axis and stops at the first edge in its way, so no speed can carry the box through one. It uses
// only plain arithmetic, which is the same in every browser.

import type { Area } from '../../math/numbers.ts';
import { checkMove, type Hits, noteHits, slide, type Terrain } from './sweep.ts';
import type { Edge } from './tile-edges.ts';

/** `groundAt` tells only of the cells that stop a box as a whole. */
export interface ShapedTerrain extends Terrain {
  readonly layerCount: number;
  /** How many cells beyond its own a tile's edges can reach. */
  readonly overhang: number;
  shapeAt(
    layer: number,
    column: number,
    row: number,
  ): { edges: readonly Edge[]; isOneWay: boolean } | undefined;
}

/** What a move met. */
const NOTHING = 0;
const WALL = 1;
/** Something level enough to walk on or, above the box, to slip under. */
const SLOPE = 2;

/** Pixels up or down for each pixel across: slopes of 2 in 1, with a little over for rounding. */
const MOST_RISE = 2.01;
/** In pixels. A box that overlaps an edge by less than this only touches it. */
const TOUCH = 1e-7;
/** A box that rounding has left this far past an edge is still stopped by it. */
const SUNK = 1e-4;

function isLevel({ x1, y1, x2, y2 }: Edge): boolean {
  return Math.abs(y2 - y1) <= MOST_RISE * Math.abs(x2 - x1);
}

/** The distances to the nearest wall and slope found so far. Shared, to save allocating in every move. */
const nearest = { wall: 0, slope: 0 };

/** Notes how far the box, here measured from the edge's cell, can go in this direction before it meets the edge. */
function measure(edge: Edge, box: Area, step: number, isVertical: boolean, isOneWay: boolean): void {
  // "Along" is the axis of the move, and "side" is the other.
  const along1 = isVertical ? edge.y1 : edge.x1;
  const along2 = isVertical ? edge.y2 : edge.x2;
  const side1 = isVertical ? edge.x1 : edge.y1;
  const side2 = isVertical ? edge.x2 : edge.y2;
  const facesAway = (isVertical ? side2 - side1 : side1 - side2) * step < 0;
  const low = isVertical ? box.x : box.y;
  const high = low + (isVertical ? box.width : box.height);
  // A box with no size still meets what it is in line with.
  const isBeside =
    Math.max(side1, side2) <= low + TOUCH ||
    Math.min(side1, side2) >= Math.max(high - TOUCH, low + 2 * TOUCH);
  if (facesAway || isBeside) return;

  const isFirstNearer = (along2 - along1) * step > 0;
  const nearSide = isFirstNearer ? side1 : side2;
  const meets = Math.max(low, Math.min(high, nearSide));
  const isAtCorner = meets === nearSide;
  const contact = isAtCorner
    ? isFirstNearer
      ? along1
      : along2
    : along1 + ((along2 - along1) * (meets - side1)) / (side2 - side1);
  const front = (isVertical ? box.y : box.x) + (step < 0 ? 0 : isVertical ? box.height : box.width);
  const gap = (contact - front) * step;
  if (gap < -SUNK) return;
  if (isOneWay) {
    const isTop = edge.x2 > edge.x1;
    const isUnderfoot = isVertical
      ? step > 0
      : isLevel(edge) && edge.y1 !== edge.y2 && meets >= high - MOST_RISE;
    if (!isTop || !isUnderfoot) return;
  }
  if (isLevel(edge) || isAtCorner) nearest.slope = Math.min(nearest.slope, gap);
  else nearest.wall = Math.min(nearest.wall, gap);
}

const fromCell: Area = { x: 0, y: 0, width: 0, height: 0 };

/** Moves the box along one axis as far as it can go, and returns what it met. */
function travel(terrain: ShapedTerrain, box: Area, distance: number, isVertical: boolean): number {
  if (distance === 0) return NOTHING;
  const { x, y, width, height } = box;
  const { tileWidth, tileHeight, overhang } = terrain;
  const metCell = slide(terrain, box, distance, isVertical);
  const step = Math.sign(distance);
  const reach = (isVertical ? box.y - y : box.x - x) * step;
  const left = Math.max(0, Math.floor((Math.min(x, box.x) - SUNK) / tileWidth) - overhang);
  const top = Math.max(0, Math.floor((Math.min(y, box.y) - SUNK) / tileHeight) - overhang);
  const right = Math.min(terrain.columns - 1, (Math.max(x, box.x) + width + SUNK) / tileWidth + overhang);
  const bottom = Math.min(terrain.rows - 1, (Math.max(y, box.y) + height + SUNK) / tileHeight + overhang);
  nearest.wall = nearest.slope = Infinity;
  fromCell.width = width;
  fromCell.height = height;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      fromCell.x = x - column * tileWidth;
      fromCell.y = y - row * tileHeight;
      for (let layer = 0; layer < terrain.layerCount; layer++) {
        const shape = terrain.shapeAt(layer, column, row);
        if (shape) for (const edge of shape.edges) measure(edge, fromCell, step, isVertical, shape.isOneWay);
      }
    }
  }
  const gap = Math.min(nearest.wall, nearest.slope);
  if (gap >= reach) return metCell ? SLOPE : NOTHING;
  if (isVertical) box.y = y + Math.max(0, gap) * step;
  else box.x = x + Math.max(0, gap) * step;
  return nearest.slope <= gap + SUNK ? SLOPE : WALL;
}

/** Moves the box up to a pixel across, over a slope (`lift` is negative) or under one. False if it cannot. */
function stepAround(terrain: ShapedTerrain, box: Area, dx: number, lift: number): boolean {
  const { x, y } = box;
  travel(terrain, box, lift, true);
  travel(terrain, box, dx, false);
  if (Math.abs(box.x - x) > SUNK && travel(terrain, box, y - box.y, true) !== WALL) return true;
  box.x = x;
  box.y = y;
  return false;
}

/** Lowers the box onto a slope that is just below it, if there is one. */
function settle(terrain: ShapedTerrain, box: Area, depth: number): boolean {
  const { y } = box;
  if (travel(terrain, box, depth, true) === SLOPE) return true;
  box.y = y;
  return false;
}

/** Returns whether the box was stopped. With `isFalling`, one that starts on the ground keeps to it. */
function walk(terrain: ShapedTerrain, box: Area, dx: number, isFalling: boolean): boolean {
  const step = Math.sign(dx);
  const end = box.x + dx;
  let isOnGround = isFalling && dx !== 0 && settle(terrain, box, SUNK);
  for (let left = Math.abs(dx); left > TOUCH; left = (end - box.x) * step) {
    // There are no slopes outside the map, and a long move there must not take a step for each pixel.
    isOnGround &&= box.x > -box.width - 1 && box.x < terrain.columns * terrain.tileWidth + 1;
    if (travel(terrain, box, isOnGround ? step * Math.min(1, left) : end - box.x, false) !== NOTHING) {
      const stride = Math.min(1, (end - box.x) * step);
      if (stride <= SUNK) break;
      const isPast =
        stepAround(terrain, box, step * stride, -MOST_RISE) ||
        stepAround(terrain, box, step * stride, MOST_RISE);
      if (!isPast) return true;
    } else if (!isOnGround) break;
    isOnGround &&= settle(terrain, box, MOST_RISE);
  }
  return false;
}

export function sweepShapes(terrain: ShapedTerrain, box: Area, dx: number, dy: number, hits: Hits): void {
  checkMove(box, dx, dy);
  const hitAcross = walk(terrain, box, dx, dy > 0);
  noteHits(hits, hitAcross ? dx : 0, travel(terrain, box, dy, true) === NOTHING ? 0 : dy);
}
