// First drafts of the template's maps. After that they are edited in Tiled.

import { blueCrystals, campfire, mushrooms, pebbles, stairsUp, torch } from '../story-maps/cave-props.ts';
import { barrel, boulder, crate, fence, signpost } from '../story-maps/outdoors.ts';
import { region, type Region } from '../story-maps/region.ts';
import { everywhere, grain, path, type Terrain } from '../story-maps/terrain.ts';
import { TileMap } from '../story-maps/tile-map.ts';
import type { Prop } from '../story-maps/tileset.ts';
import * as p from './props.ts';
import { ceiling, cliff, floor, meadow, outdoors, pond, tileOf, underground, wild } from './tilesets.ts';

function cover(map: TileMap, layer: 'ground' | 'terrain' | 'surface', terrain: Terrain, area: Region): void {
  const isGround = layer === 'ground';
  const outline: Region = (x, y) => isGround || !map.contains(x, y) || area(x, y);
  map.each((x, y) => {
    const variant = Math.floor(grain(x, y) * (isGround ? 4 : 2));
    if (area(x, y)) map.lay(layer, x, y, tileOf(map.set, terrain, outline, x, y, variant));
  });
}

/** `places` are "x,y" of the bottom left tile, separated by spaces. */
function stand(map: TileMap, thing: Prop, places: string): void {
  map.put(thing, ...places.split(/[ ,]/).map(Number));
}

export function village(): TileMap {
  const map = new TileMap('village', 24, 20, outdoors.set);
  cover(map, 'ground', meadow, everywhere);
  cover(map, 'terrain', path, region('11,3,3,7 4,10,16,3 9,9,7,5 5,9 11,14,2,2 6,16,7,1'));
  cover(map, 'terrain', pond, region('16,15,5,2 17,14,3,1 15,16,5,2'));
  stand(map, p.caveMouth, '10,2');
  stand(map, p.bakery, '4,8');
  stand(map, p.home, '3,16');
  stand(map, p.oven, '8,8');
  stand(map, p.stall, '16,9');
  for (let x = 0; x < 24; x++) stand(map, p.fir, `${x},${x > 9 && x < 15 ? 0 : 1} ${x},19`);
  for (let y = 2; y < 19; y++) stand(map, p.fir, `0,${y} 23,${y}`);
  stand(map, p.fir, '9,2 15,2 8,3 1,2 22,2 22,18');
  stand(map, p.maple, '1,5 16,4 21,12 8,18');
  stand(map, p.birch, '5,3 20,6 1,11 13,18');
  stand(map, p.pumpkin, '8,14 9,15 7,15 3,9 20,8');
  stand(map, p.haystack, '19,3 20,3 1,17');
  stand(map, fence, '1,13 2,13 18,5 19,5');
  stand(map, signpost, '14,4');
  stand(map, barrel, '15,8 3,8');
  stand(map, crate, '19,9');
  stand(map, boulder, '21,17 10,4');
  stand(map, p.leaves, '3,5 2,6 7,4 15,5 17,6 21,7 20,13 3,12 10,17 14,15 9,6 21,14 22,9 2,15');
  return map.mark({
    start: [6, 10],
    baker: [7, 9],
    oven: [8, 8, 2],
    pedlar: [17, 8],
    fennel: [13, 5],
    sign: [14, 4],
    hen: [13, 14],
    watchman: [9, 12],
    'watch-east': [19, 12],
    basket: [21, 3],
    'to-cave': [12, 2],
    'from-cave': [12, 3],
  });
}

export function cave(): TileMap {
  const map = new TileMap('cave', 22, 28, underground.set);
  const open = region(
    '4,25 2,21,6,4 8,22,5,2 12,19,7,5 17,16,2,3 13,14,7,3 7,15,6,2 2,13,6,5 10,9,1,6 8,10,5,2 6,3,9,5 5,4,11,3 10,8',
  );
  const solid: Region = (x, y) => !open(x, y);
  cover(map, 'ground', floor, everywhere);
  cover(map, 'ground', wild, (x, y) => open(x, y) && y > 13 && y < 24 && (x > 7 || y < 20));
  cover(map, 'terrain', cliff, solid);
  cover(map, 'terrain', pond, region('14,20,2,2 3,16,2,2'));
  cover(map, 'surface', ceiling, (x, y) => solid(x, y) && solid(x, y + 1));
  stand(map, stairsUp, '4,25');
  stand(map, p.iceSpike, '2,22 12,20 18,23 13,14 7,13 5,6 15,6 7,3 13,3');
  stand(map, p.snowdrift, '6,22 10,23 17,20 15,15 6,16 8,5 12,6 9,7 13,5');
  stand(map, mushrooms, '3,24 13,23 18,17 2,15 5,13');
  stand(map, pebbles, '5,21 16,22 9,16 12,11');
  stand(map, torch, '3,21 8,10 10,10');
  stand(map, campfire, '7,12');
  stand(map, blueCrystals, '4,5 14,5 18,15');
  return map.mark({
    entrance: [4, 24],
    'to-village': [4, 25],
    'basket-a': [18, 19],
    'basket-b': [2, 13],
    snowpuff: [10, 13],
    campfire: [8, 11],
    lair: [10, 8],
    dragon: [10, 4],
  });
}
