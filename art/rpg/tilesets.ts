// The template's tilesets. Each terrain has all 47 shapes and a Wang set, so Tiled's terrain brush can draw with it.

import { palette as c } from '../../screens/_shared/palette.ts';
import { mix } from '../pictures/paint/colour.ts';
import { blueCrystals, campfire, mushrooms, pebbles, stairsUp, torch } from '../story-maps/cave-props.ts';
import { barrel, boulder, crate, fence, signpost } from '../story-maps/outdoors.ts';
import { edgeOf, type Region } from '../story-maps/region.ts';
import { grain, path, pool, rock, type Terrain } from '../story-maps/terrain.ts';
import { TILE, Tileset, type Prop } from '../story-maps/tileset.ts';
import * as props from './props.ts';

/** In the order of Tiled's Wang ids: clockwise from the top. */
const NEIGHBOURS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

const turf = mix(c.green, c.gold, 0.38);
export const meadow: Terrain = {
  name: 'meadow',
  paint(_, x, y, variant) {
    const blade = grain(x, y >> 1, variant);
    return blade < 0.03 ? mix(turf, c.pine, 0.35) : blade > 0.98 ? mix(turf, c.lemon, 0.4) : turf;
  },
};
export const pond: Terrain = { ...pool, name: 'pond', frames: 1 };
const ice = rock('ice', c.sky);
export const { floor, wild } = ice;
export const cliff: Terrain = { ...ice.face, name: 'cliff' };
export const ceiling: Terrain = { ...ice.top, name: 'cliff top', flags: ['solid'] };

/** The tile of `terrain` that fits at a place in `area`. */
export function tileOf(
  set: Tileset,
  terrain: Terrain,
  area: Region,
  x: number,
  y: number,
  variant: number,
): number {
  const edge = edgeOf(area, x, y);
  const look = edge.inner ? variant : 0;
  return set.tile(`${terrain.name} ${edge.key} ${look}`, terrain.flags ?? [], (p) =>
    p.each((u, v) => {
      const colour = terrain.paint(edge.depth(u, v), u, v, look, 0);
      if (colour !== undefined) p.dot(u, v, colour);
    }),
  );
}

function wangSet(set: Tileset, terrain: Terrain): object {
  const wangtiles = [];
  for (let mask = 0; mask < 256; mask++) {
    const wangid = NEIGHBOURS.map((_, i) => (mask >> i) & 1);
    // A corner shows only between two sides, which leaves 47 of the 256.
    if (wangid.some((has, i) => i % 2 && has && !(wangid[i - 1] && wangid[(i + 1) % 8]))) continue;
    const area: Region = (x, y) => wangid[NEIGHBOURS.findIndex(([dx, dy]) => dx === x && dy === y)] !== 0;
    // Two looks for the middle make 48 tiles, which fill three rows of the sheet.
    for (const variant of mask === 255 ? [0, 1] : [0]) {
      const tileid = tileOf(set, terrain, area, 0, 0, variant);
      if (mask > 0) wangtiles.push({ tileid, wangid });
    }
  }
  const tile = wangtiles.at(-1)!.tileid;
  return {
    name: terrain.name,
    type: 'mixed',
    tile,
    colors: [{ name: terrain.name, color: '#ff7700', probability: 1, tile }],
    wangtiles,
  };
}

export interface DrawnTileset {
  set: Tileset;
  /** The contents of a `.tsj` file. TypeScript would mistake a `.tsx` for code. */
  json: object;
}

function tileset(name: string, edged: Terrain[], plain: Terrain[], things: Prop[]): DrawnTileset {
  const set = new Tileset(name);
  const wangsets = edged.map((terrain) => wangSet(set, terrain));
  for (const terrain of plain)
    for (const variant of [0, 1, 2, 3]) tileOf(set, terrain, () => true, 0, 0, variant);
  for (const thing of things) set.piece(thing, 0, 0);
  const { width, height } = set.sheet();
  const tiles = set.tiles.flatMap((tile, id) =>
    tile?.flags.length || tile?.animation
      ? {
          id,
          properties: tile.flags.map((flag) => ({ name: flag, type: 'bool', value: true })),
          animation: tile.animation?.map((tileid) => ({ tileid, duration: 220 })),
        }
      : [],
  );
  const grid = {
    tilewidth: TILE,
    tileheight: TILE,
    columns: width / TILE,
    tilecount: (width * height) / TILE ** 2,
    margin: 0,
    spacing: 0,
  };
  const image = { image: `${name}.png`, imagewidth: width, imageheight: height };
  return { set, json: { type: 'tileset', version: '1.10', name, ...grid, ...image, tiles, wangsets } };
}

const {
  bakery,
  home,
  stall,
  maple,
  birch,
  oven,
  caveMouth,
  fir,
  pumpkin,
  haystack,
  leaves,
  iceSpike,
  snowdrift,
} = props;

export const outdoors = tileset(
  'outdoors',
  [path, pond],
  [meadow],
  [
    bakery,
    home,
    stall,
    maple,
    birch,
    oven,
    caveMouth,
    fir,
    pumpkin,
    haystack,
    leaves,
    fence,
    signpost,
    barrel,
    crate,
    boulder,
  ],
);
export const underground = tileset(
  'underground',
  [cliff, ceiling, pond],
  [floor, wild],
  [iceSpike, snowdrift, mushrooms, pebbles, stairsUp, blueCrystals, torch, campfire],
);
