// What each tile number stands for. A tile is worked out when first used, since a tileset can hold
// thousands that a map never uses.

import type { Region } from '../../drawing/atlas.ts';
import type { Point } from '../../math/numbers.ts';
import type { Properties, TileGrid, TileMapData } from './map-data.ts';

export interface Tile {
  grid: TileGrid;
  /** Its top left corner in the image. */
  x: number;
  y: number;
  properties: Properties;
  hasShapes: boolean;
  outlines: Point[][] | undefined;
  frames: { tile: number; ms: number }[];
  /** Milliseconds in one loop; 0 if it is still. */
  duration: number;
  /** Its place in the atlas, set when it is first drawn. */
  region: Region | undefined;
}

export class Tiles {
  readonly #data: TileMapData;
  readonly #known = new Map<number, Tile | null>();

  constructor(data: TileMapData) {
    this.#data = data;
  }

  /** Null if no tileset has it. */
  get(number: number): Tile | null {
    let tile = this.#known.get(number);
    if (tile === undefined) {
      tile = this.#find(number);
      this.#known.set(number, tile);
    }
    return tile;
  }

  /** The tile whose picture `tile` shows at this time. */
  frameOf(tile: Tile, ms: number): Tile {
    const { frames, duration } = tile;
    if (frames.length === 0) return tile;
    let index = 0;
    let left = duration > 0 ? ms % duration : -1;
    while (index < frames.length - 1 && left >= frames[index].ms) left -= frames[index++].ms;
    return this.get(frames[index].tile) ?? tile;
  }

  forgetRegions(): void {
    for (const tile of this.#known.values()) if (tile) tile.region = undefined;
  }

  #find(number: number): Tile | null {
    for (const grid of this.#data.grids) {
      const id = number - grid.firstTile;
      const column = id % grid.stride;
      const row = Math.floor(id / grid.stride);
      if (id < 0 || column >= grid.columns || row >= grid.rows) continue;
      const { properties = {}, hasShapes = false, outlines, frames = [] } = this.#data.details[number] ?? {};
      return {
        grid,
        x: grid.x + column * (grid.width + grid.spacing),
        y: grid.y + row * (grid.height + grid.spacing),
        properties,
        hasShapes,
        outlines,
        frames,
        duration: frames.reduce((sum, frame) => sum + frame.ms, 0),
        region: undefined,
      };
    }
    return null;
  }
}
