import { palette as c } from '../../screens/_shared/palette.ts';
import { ramps } from '../pictures/paint/colour.ts';
import { bellFrame, house, lighthouse, tug, well } from './buildings.ts';
import * as o from './outdoors.ts';
import { region } from './region.ts';
import { everywhere, grass, path, paving, pier, sand, sea, spread } from './terrain.ts';
import { TileMap } from './tile-map.ts';
import { Tileset } from './tileset.ts';

export function town(): TileMap {
  const map = new TileMap('town', 34, 24, new Tileset('harbour-tiles'));
  const water = region('0,19,5,5 5,18,6,6 11,17,14,7 25,18,2,6 27,20,7,4 33,19');
  const piers = region('15,17,3,6 7,18,2,3');
  spread(map, 'ground', grass, everywhere);
  spread(
    map,
    'terrain',
    path,
    region('5,8,8,2 20,8,7,2 8,9,2,7 3,14,6,1 25,9,2,6 27,8,4,1'),
    region('5,7,8,3 20,7,7,3 8,9,2,8 3,14,6,1 25,9,2,7 27,8,4,1'),
  );
  spread(
    map,
    'terrain',
    sand,
    region('0,16,11,8 7,15,21,9 28,17,6,7'),
    region('0,16,11,8 7,15,21,9 28,17,6,7 8,14,2,1 25,14,2,1'),
  );
  spread(map, 'surface', paving, region('12,7,9,7 14,6,5,1 15,14,3,3'));
  spread(map, 'surface', sea, (x, y) => water(x, y) && !piers(x, y), water);
  spread(map, 'surface', pier, piers);

  map.put(house(7, 5, 3, ramps.blue, 'HALL'), 13, 5);
  map.put(house(6, 5, 2, ramps.red, 'INN'), 4, 7);
  map.put(house(5, 5, 2, [c.deep, c.teal, c.shallow], 'SHOP'), 22, 7);
  map.put(house(4, 4, 1, [c.bark, c.orange, c.peach]), 3, 13);
  map.put(lighthouse, 29, 16);
  map.put(tug, 18, 22);
  map.put(bellFrame, 15, 9);
  map.put(well, 13, 12);
  map.put(o.stall, 21, 12);
  for (let x = 0; x < 34; x += 2) map.put(o.tree, x, x > 11 && x < 20 ? 0 : 1 + ((x / 2) % 2));
  for (let y = 4; y < 16; y += 2) map.put(o.tree, y % 4 ? -1 : 0, y, y % 4 ? 33 : 32, y);
  map.put(o.blossom, 10, 6, 28, 4);
  map.put(
    o.bush,
    0,
    3,
    0,
    5,
    0,
    7,
    0,
    9,
    0,
    11,
    0,
    13,
    0,
    15,
    33,
    3,
    33,
    5,
    33,
    7,
    33,
    9,
    33,
    11,
    33,
    13,
    33,
    15,
    12,
    5,
    20,
    5,
    3,
    7,
    11,
    13,
    27,
    5,
    27,
    6,
    12,
    1,
    20,
    2,
    21,
    7,
  );
  map.put(o.fence, 27, 7, 28, 7, 29, 7, 31, 7, 32, 7);
  map.put(o.cabbages, 28, 5, 29, 5, 28, 6, 29, 6);
  map.put(o.daisies, 2, 9, 10, 11, 13, 6, 19, 6, 31, 6, 23, 14, 28, 13, 2, 15, 13, 14, 21, 4, 3, 4);
  map.put(o.poppies, 3, 8, 11, 10, 7, 12, 31, 5, 19, 14, 28, 10, 27, 11, 11, 7, 32, 16);
  map.put(o.streetLamp, 12, 7, 20, 7, 14, 14, 18, 14);
  map.put(o.bench, 19, 13);
  map.put(o.signpost, 14, 15);
  map.put(o.crate, 19, 16, 20, 16, 20, 15, 24, 12, 12, 16);
  map.put(o.barrel, 21, 16, 10, 7, 7, 13, 13, 16);
  map.put(o.net, 4, 16, 23, 16);
  map.put(o.rowboat, 9, 20);
  map.put(o.boulder, 0, 17, 32, 18, 27, 19, 3, 21, 29, 22, 33, 17);
  map.put(o.shells, 3, 18, 10, 16, 26, 16, 29, 19);
  map.put(o.piles, 15, 23, 16, 23, 17, 23, 7, 21, 8, 21);
  map.put(o.bollard, 15, 18, 15, 20, 15, 22, 7, 20);
  map.line('watch-beat', [9, 8], [14, 8], [14, 7], [18, 7], [18, 8], [22, 8]);
  return map.mark({
    'at-start': [16, 15],
    'at-inn': [6, 8],
    'at-shop': [24, 8],
    'at-hall': [16, 6],
    'at-lighthouse': [30, 17],
    'at-pier': [16, 22],
    'to-inn': [6, 7],
    'to-shop': [24, 7],
    'to-hall': [16, 5],
    'to-lighthouse': [30, 16],
    'pier-ambush': [15, 17, 3],
    mira: [16, 20],
    'crab-a': [15, 19],
    'crab-b': [16, 19],
    captain: [17, 22],
    child: [13, 9],
    fisher: [8, 20],
    granny: [14, 12],
    cat: [20, 12],
    drummer: [18, 10],
    'bell-frame': [16, 9],
    sign: [14, 15],
    well: [13, 12],
    'chest-garden': [31, 4],
    'chest-beach': [1, 17],
  });
}
