// The template's tilesets. Each terrain has all 47 shapes and a Wang set, so Tiled's terrain brush can draw with it.
// The maps refer to tiles by number, and the numbers follow from the order here: add only props, at the end.

import { palette as c } from '../../screens/_shared/palette.ts';
import { mix } from '../pictures/paint/colour.ts';
import { blueCrystals, campfire, mushrooms, pebbles, stairsUp, torch } from '../tilesets/cave-props.ts';
import type { Corner, Shape } from '../tilesets/edge.ts';
import { barrel, boulder, crate, fence, signpost } from '../tilesets/outdoors.ts';
import { grain, path, pool, rock, type Terrain } from '../tilesets/terrain.ts';
import { TILE, Tileset, type Prop } from '../tilesets/tileset.ts';
import * as props from './props.ts';

const turf = mix(c.green, c.gold, 0.38);
const meadow: Terrain = {
  paint(_, x, y, variant) {
    const blade = grain(x, y >> 1, variant);
    return blade < 0.03 ? mix(turf, c.pine, 0.35) : blade > 0.98 ? mix(turf, c.lemon, 0.4) : turf;
  },
};
const pond: Terrain = { ...pool, frames: 1 };
const { floor, wild, face: cliff, top } = rock(c.sky);
const cliffTop: Terrain = { ...top, flags: ['solid'] };

/** A Wang id says which of a tile's eight neighbours have its terrain, clockwise from the top. */
function shapeOf(wangid: number[]): Shape {
  const [n, ne, e, se, s, sw, w, nw] = wangid;
  const corner = (beside: number, beyond: number, diagonal: number): Corner => {
    if (beside && beyond) return diagonal ? 'f' : 'n';
    return beside ? 'e' : beyond ? 's' : 'r';
  };
  return `${corner(w, n, nw)}${corner(e, n, ne)}${corner(w, s, sw)}${corner(e, s, se)}`;
}

function wangSet(set: Tileset, name: string, terrain: Terrain): object {
  const wangtiles = [];
  for (let mask = 0; mask < 256; mask++) {
    const wangid = Array.from({ length: 8 }, (_, i) => (mask >> i) & 1);
    // A corner shows only between two sides, which leaves 47 of the 256.
    if (wangid.some((has, i) => i % 2 && has && !(wangid[i - 1] && wangid[(i + 1) % 8]))) continue;
    // Two looks for the middle make 48 tiles, which fill three rows of the sheet.
    const ids = set.addTerrain(terrain, mask === 255 ? '0 1' : shapeOf(wangid));
    if (mask > 0) for (const tileid of ids) wangtiles.push({ tileid, wangid });
  }
  const tile = wangtiles.at(-1)!.tileid;
  return {
    name,
    type: 'mixed',
    tile,
    colors: [{ name, color: '#ff7700', probability: 1, tile }],
    wangtiles,
  };
}

export interface DrawnTileset {
  set: Tileset;
  /** The contents of a `.tsj` file. TypeScript would mistake a `.tsx` for code. */
  json: object;
}

function tileset(
  name: string,
  edged: Record<string, Terrain>,
  plain: Terrain[],
  things: Prop[],
): DrawnTileset {
  const set = new Tileset(name);
  const wangsets = Object.entries(edged).map(([label, terrain]) => wangSet(set, label, terrain));
  for (const terrain of plain) set.addTerrain(terrain, '0 1 2 3');
  set.addProps(...things);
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
  { path, pond },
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
  { cliff, 'cliff top': cliffTop, pond },
  [floor, wild],
  [iceSpike, snowdrift, mushrooms, pebbles, stairsUp, blueCrystals, torch, campfire],
);
