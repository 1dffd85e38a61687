// A tile's collision shapes as straight edges, placed and flipped as the tile is drawn.

import type { Point } from '../../math/numbers.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type TileMapData } from './map-data.ts';
import type { Tile } from './tiles.ts';

/** From its cell's top left corner. Looking from its first end to its second, what it encloses is on the right. */
export interface Edge {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

type CellSize = Pick<TileMapData, 'tileWidth' | 'tileHeight'>;

function place({ x, y }: Point, { grid }: Tile, cell: number, { tileWidth, tileHeight }: CellSize): Point {
  const boxWidth = grid.fillsCell ? tileWidth : grid.width;
  const boxHeight = grid.fillsCell ? tileHeight : grid.height;
  let scaleX = boxWidth / grid.width;
  let scaleY = boxHeight / grid.height;
  if (grid.keepsShape) scaleX = scaleY = Math.min(scaleX, scaleY);
  const fromMiddle = [(x - grid.width / 2) * scaleX, (y - grid.height / 2) * scaleY];
  const isSwapped = (cell & FLIP_DIAGONAL) !== 0;
  const [across, down] = isSwapped ? fromMiddle.toReversed() : fromMiddle;
  const [width, height] = isSwapped ? [boxHeight, boxWidth] : [boxWidth, boxHeight];
  return {
    x: grid.offsetX * scaleX + width / 2 + (cell & FLIP_X ? -across : across),
    y: grid.offsetY * scaleY + tileHeight - height / 2 + (cell & FLIP_Y ? -down : down),
  };
}

/** `cell` gives the flips. */
export function edgesOf(tile: Tile, cell: number, size: CellSize): Edge[] {
  return (tile.outlines ?? []).flatMap((outline) => {
    const points = outline.map((point) => place(point, tile, cell, size));
    const edges = points.map(({ x, y }, at): Edge => {
      const next = points[(at + 1) % points.length];
      return { x1: x, y1: y, x2: next.x, y2: next.y };
    });
    const isClockwise = edges.reduce((sum, { x1, y1, x2, y2 }) => sum + x1 * y2 - x2 * y1, 0) >= 0;
    return isClockwise ? edges : edges.map(({ x1, y1, x2, y2 }) => ({ x1: x2, y1: y2, x2: x1, y2: y1 }));
  });
}

/** How many cells beyond its own any of these tiles' shapes can reach, however it is flipped. */
export function overhangOf(tiles: readonly Tile[], size: CellSize): number {
  const flips = [0, FLIP_X | FLIP_Y, FLIP_DIAGONAL, FLIP_DIAGONAL | FLIP_X | FLIP_Y];
  let most = 0;
  for (const { x1, y1 } of tiles.flatMap((tile) => flips.flatMap((cell) => edgesOf(tile, cell, size)))) {
    const [across, down] = [x1 / size.tileWidth, y1 / size.tileHeight];
    most = Math.max(most, -across, across - 1, -down, down - 1);
  }
  return Math.ceil(most);
}
