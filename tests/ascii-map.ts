import { MAP_FORMAT, type TileMapData } from '../runtime/kits/maps/map-data.ts';
import { packRuns } from '../runtime/kits/maps/runs.ts';

const TILES = '.#=o~';

/** Cells of 16 pixels: `#` is solid, `=` one-way, `o` has collision shapes and `~` is animated water. */
export function asciiMap(rows: readonly string[], changes: Partial<TileMapData> = {}): TileMapData {
  const corner = { x: 0, y: 0 };
  const columns = rows[0].length;
  const runs = packRuns(Uint32Array.from(rows.join(''), (letter) => TILES.indexOf(letter)));
  return {
    format: MAP_FORMAT,
    columns,
    rows: rows.length,
    tileWidth: 16,
    tileHeight: 16,
    origin: corner,
    parallaxOrigin: corner,
    exportArea: { ...corner, width: columns * 16, height: rows.length * 16 },
    drawsLeftward: false,
    drawsUpward: false,
    properties: {},
    images: ['tiles'],
    grids: [
      {
        ...corner,
        image: 0,
        width: 16,
        height: 16,
        firstTile: 1,
        columns: 5,
        rows: 1,
        stride: 5,
        spacing: 0,
        offsetX: 0,
        offsetY: 0,
        fillsCell: false,
        keepsShape: false,
      },
    ],
    details: {
      1: { properties: { solid: true } },
      2: { properties: { oneWay: true }, hasShapes: true },
      3: { hasShapes: true },
      4: { properties: { water: true }, frames: [4, 5].map((tile) => ({ tile, ms: 100 })) },
    },
    layers: [
      {
        ...corner,
        name: 'ground',
        visible: true,
        opacity: 1,
        tint: 0xffffff,
        glow: false,
        parallaxX: 1,
        parallaxY: 1,
        properties: {},
        runs,
      },
    ],
    objects: [],
    ...changes,
  };
}

export const ASCII_SHEETS = new Map([
  ['tiles', { picture: { width: 80, height: 16 }, width: 80, height: 16, cuts: [], tags: {} }],
]);
