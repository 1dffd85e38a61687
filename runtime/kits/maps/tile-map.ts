// A map in play: its cells, which a screen may change, and what can be asked of them.

import type { Camera } from '../../drawing/camera.ts';
import type { Graphics } from '../../drawing/graphics.ts';
import type { Area } from '../../math/numbers.ts';
import { noSuch } from '../../faults/suggest.ts';
import { type MapObject, type Properties, TILE_BITS, type TileMapData } from './map-data.ts';
import { MapPainter } from './map-painter.ts';
import { unpackRuns } from './runs.ts';
import { sweepShapes } from './shape-sweep.ts';
import { type Hits, SOLID, sweep } from './sweep.ts';
import { cellIndex, shapedCells, wholeCells } from './terrain.ts';
import { Tiles } from './tiles.ts';

export interface TileMap {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly properties: Properties;
  /** The objects of every object layer, bottom layer first. */
  readonly objects: readonly MapObject[];
  /** Outside the map nothing is solid, unless the map has the property `walled`. */
  isSolid(column: number, row: number): boolean;
  /** The properties of the tiles in this cell. An upper layer's tile overrides a lower one's. */
  propertiesAt(column: number, row: number): Properties;
  /** The tile's number as Tiled stores it, flips included; 0 for none. */
  tileAt(layer: string, column: number, row: number): number;
  /** Lasts until the screen is left. */
  setTile(layer: string, column: number, row: number, tile: number): void;
  /** Moves a box, whose x and y are its top left, as far as it can go. The next call overwrites the result. */
  move(box: Area, dx: number, dy: number): Readonly<Hits>;
  /** `'above'` is the layers with the property `above`, and `'below'` the rest. Later drawing uses this camera. */
  draw(g: Graphics, camera: Camera, which?: 'below' | 'above'): void;
}

export function createTileMap(data: TileMapData): TileMap {
  const { columns, rows, tileWidth, tileHeight, properties } = data;
  // A screen may move or hide the objects that are drawn, and that must not outlast this map.
  const drawsObjects = data.layers.some((layer) => 'drawn' in layer);
  const objects = drawsObjects ? data.objects.map((object) => ({ ...object })) : data.objects;
  const tiles = new Tiles(data);
  const painter = new MapPainter(data, tiles);
  const layers = data.layers.map((style) => ({
    style,
    cells: 'runs' in style ? unpackRuns(style.runs, columns * rows) : undefined,
  }));
  const tileLayers = layers.flatMap(({ style, cells }) => (cells ? { style, cells } : []));
  const hits: Hits = { left: false, right: false, top: false, bottom: false };
  const terrain = wholeCells(data, tiles, tileLayers);
  const shaped = properties.tileShapes === true ? shapedCells(data, tiles, tileLayers) : undefined;
  const indexOf = (column: number, row: number): number => cellIndex(data, column, row);

  function cellsOf(name: string): Int32Array {
    for (let at = 0; at < tileLayers.length; at++)
      if (tileLayers[at].style.name === name) return tileLayers[at].cells;
    throw new Error(
      noSuch(
        'tile layer',
        name,
        tileLayers.map(({ style }) => style.name),
      ),
    );
  }

  return {
    width: columns * tileWidth,
    height: rows * tileHeight,
    columns,
    rows,
    tileWidth,
    tileHeight,
    properties,
    objects,
    isSolid: (column, row) => terrain.groundAt(column, row) === SOLID,
    propertiesAt(column, row): Properties {
      const index = indexOf(column, row);
      const merged = {};
      for (const { cells } of tileLayers)
        Object.assign(merged, tiles.get(cells[index] & TILE_BITS)?.properties);
      return merged;
    },
    tileAt: (layer, column, row) => cellsOf(layer)[indexOf(column, row)] >>> 0,
    setTile(layer, column, row, tile): void {
      const index = indexOf(column, row);
      if (index < 0) throw new Error(`cell ${column}, ${row} is outside the map of ${columns} × ${rows}`);
      if (tile !== 0 && !tiles.get(tile & TILE_BITS))
        throw new Error(`the map's tilesets have no tile ${tile}`);
      cellsOf(layer)[index] = tile;
    },
    move(box, dx, dy): Hits {
      if (shaped) sweepShapes(shaped, box, dx, dy, hits);
      else sweep(terrain, box, dx, dy, hits);
      return hits;
    },
    draw(g, camera, which): void {
      if (data.background !== undefined && which !== 'above') g.list.background = data.background;
      for (let at = 0; at < layers.length; at++) {
        const { style, cells } = layers[at];
        const side = style.properties.above === true ? 'above' : 'below';
        if (!style.visible || (which && which !== side)) continue;
        if ('pieces' in style) painter.drawImage(g, camera, style);
        else if ('drawn' in style) painter.drawObjects(g, camera, style, objects);
        else painter.drawCells(g, camera, style, cells!);
      }
      g.list.glow = false;
      g.camera(camera);
    },
  };
}
