// What each cell of a map does to a box that moves through it.

import { memo } from '../../caching/memo.ts';
import { type LayerStyle, type Properties, TILE_BITS, type TileMapData } from './map-data.ts';
import type { ShapedTerrain } from './shape-sweep.ts';
import { ONE_WAY, OPEN, SOLID, type Terrain } from './sweep.ts';
import { edgesOf, overhangOf } from './tile-edges.ts';
import type { Tile, Tiles } from './tiles.ts';

export interface CellLayer {
  style: LayerStyle;
  cells: Int32Array;
}

/** The tile's own properties come first, then its layer's, then whether it has collision shapes. */
export function groundOf({ properties, hasShapes }: Tile, layer: Properties): number {
  // A tile that is marked solid stays solid on a one-way layer.
  const oneWay = properties.oneWay ?? (properties.solid === true ? false : layer.oneWay);
  if (oneWay === true) return ONE_WAY;
  const solid = properties.solid ?? layer.solid ?? hasShapes;
  return solid === true ? SOLID : OPEN;
}

/** -1 outside the map. */
export function cellIndex({ columns, rows }: TileMapData, column: number, row: number): number {
  const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
  return isInside ? Math.floor(row) * columns + Math.floor(column) : -1;
}

/** Every tile fills its cell. With `skipsShaped`, those that have outlines are left out. */
export function wholeCells(
  data: TileMapData,
  tiles: Tiles,
  layers: readonly CellLayer[],
  skipsShaped: boolean = false,
): Terrain {
  const { columns, rows, tileWidth, tileHeight } = data;
  const outside = data.properties.walled === true ? SOLID : OPEN;
  function groundAt(column: number, row: number): number {
    const index = cellIndex(data, column, row);
    if (index < 0) return outside;
    let ground = OPEN;
    for (let at = 0; at < layers.length; at++) {
      const { cells, style } = layers[at];
      const tile = tiles.get(cells[index] & TILE_BITS);
      if (tile && !(skipsShaped && tile.outlines))
        ground = Math.max(ground, groundOf(tile, style.properties));
    }
    return ground;
  }
  return { columns, rows, tileWidth, tileHeight, groundAt };
}

export function shapedCells(data: TileMapData, tiles: Tiles, layers: readonly CellLayer[]): ShapedTerrain {
  const outlined = Object.entries(data.details).flatMap(
    ([number, { outlines }]) => (outlines && tiles.get(Number(number))) ?? [],
  );
  /** For each layer, by cell, flips included. */
  const shapes = layers.map(() => new Map<number, ReturnType<ShapedTerrain['shapeAt']>>());
  return {
    ...wholeCells(data, tiles, layers, true),
    layerCount: layers.length,
    overhang: overhangOf(outlined, data),
    shapeAt(layer, column, row) {
      const { cells, style } = layers[layer];
      const cell = cells[row * data.columns + column];
      const tile = tiles.get(cell & TILE_BITS);
      const ground = tile?.outlines ? groundOf(tile, style.properties) : OPEN;
      if (ground === OPEN) return undefined;
      return memo(shapes[layer], cell, () => ({
        edges: edgesOf(tile!, cell, data),
        isOneWay: ground === ONE_WAY,
      }));
    },
  };
}
