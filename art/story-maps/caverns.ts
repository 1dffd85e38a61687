import { palette as c } from '../../screens/_shared/palette.ts';
import * as k from './cave-props.ts';
import { barrel, crate, piles, rowboat } from './outdoors.ts';
import { region, type Region } from './region.ts';
import { everywhere, grain, pier, pool, rock, spread } from './terrain.ts';
import { TileMap } from './tile-map.ts';
import { Tileset } from './tileset.ts';

const set = new Tileset('cave-tiles');

/** Hollows `open` and `water` out of solid rock. Monsters roam all floor that is not `safe`. */
function dig(map: TileMap, tint: number, open: Region, water: Region, safe: Region): void {
  const { floor, wild, face, top } = rock(String(tint), tint);
  const solid: Region = (x, y) => !open(x, y) && !water(x, y);
  const roamed: Region = (x, y) => open(x, y) && !water(x, y) && !safe(x, y);
  spread(map, 'ground', floor, everywhere);
  spread(map, 'ground', wild, roamed, everywhere);
  spread(map, 'terrain', pool, water);
  spread(map, 'terrain', face, solid);
  spread(map, 'surface', top, (x, y) => solid(x, y) && solid(x, y + 1));
  map.each((x, y) => {
    const litter = [k.pebbles, k.pebbles, k.mushrooms, k.mushrooms, k.bones][
      Math.floor(grain(x, y, map.width) * 55)
    ];
    if (litter && roamed(x, y)) map.put(litter, x, y);
  });
}

/** Places props that are centred in their own light, at each x, y, x, y, … */
function light(map: TileMap, thing: typeof k.torch, ...flat: number[]): void {
  map.put(thing, ...flat.map((value, i) => value + (i % 2 ? 1 : -1)));
}

function cave(): TileMap {
  const map = new TileMap('cave', 32, 22, set);
  const open = region(
    '2,15,7,3 3,14,4,1 4,10,2,5 2,8,6,3 3,3,2,5 2,2,5,2 8,9,4,2 11,7,8,6 12,13,5,1 14,5,2,2 11,2,7,3 15,14,2,4 14,17,7,3 21,18,4,2 24,16,6,4 19,10,5,2 22,8,7,5 27,5,2,3 22,2,8,3 24,1',
  );
  dig(
    map,
    c.teal,
    open,
    region('1,18,8,4 2,17,2,1 13,9,4,2 14,11,3,1 24,10,3,2 17,19,3,2'),
    region('1,14,8,8 11,2,7,4 23,1,3,3'),
  );
  const jetty = region('5,17,2,2');
  // The jetty replaces the water under it, which would block.
  spread(map, 'terrain', pier, jetty);
  map.put(rowboat, 7, 18);
  map.put(piles, 5, 19, 6, 19);
  map.put(k.stairsDown, 24, 1);
  map.put(crate, 8, 15, 11, 2);
  map.put(barrel, 8, 16);
  map.put(k.stalagmite, 2, 10, 11, 12, 18, 7, 14, 19, 28, 12, 22, 4, 26, 16);
  light(map, k.torch, 3, 13, 7, 14, 22, 1, 26, 1, 9, 8);
  light(map, k.campfire, 13, 3);
  light(map, k.spring, 16, 2);
  light(map, k.blueCrystals, 2, 2, 12, 7, 18, 12, 23, 8, 29, 19, 19, 17);
  return map.mark({
    'at-boat': [5, 17],
    boat: [6, 18],
    'at-stairs': [24, 2],
    'to-grotto': [24, 1],
    hermit: [12, 3],
    spring: [16, 2],
    'chest-cave-a': [6, 2],
    'chest-cave-b': [29, 16],
    'chest-cave-c': [29, 2],
    'chest-cave-d': [22, 8],
  });
}

function grotto(): TileMap {
  const map = new TileMap('grotto', 30, 20, set);
  const open = region(
    '4,13 2,14,6,4 8,16,4,2 11,10,9,7 12,17,6,1 12,9,7,1 15,5,1,4 12,2,7,3 15,1 7,10,4,1 5,7,3,4 2,6,4,3 2,3,5,3 20,14,3,2 22,13,6,5 25,8,1,5 22,3,6,5 23,2,4,1',
  );
  dig(
    map,
    c.violet,
    open,
    region('13,12,4,3 14,15,2,1 22,5,2,3 24,17,4,2 2,7,2,2'),
    region('2,13,5,4 12,1,7,8 25,9,1,3'),
  );
  map.put(k.stairsUp, 4, 13);
  map.put(k.stairsDown, 15, 1);
  map.put(k.carving, 13, 9);
  map.put(k.stalagmite, 2, 17, 19, 16, 11, 13, 27, 7, 22, 17, 6, 3);
  light(map, k.torch, 6, 13, 2, 13, 13, 1, 17, 1);
  light(map, k.spring, 13, 4);
  light(map, k.violetCrystals, 18, 9, 12, 17, 27, 3, 23, 13, 4, 3);
  light(map, k.blueCrystals, 18, 4, 17, 13, 22, 3);
  map.line('sentry-beat', [23, 16], [26, 16], [26, 15], [27, 15]);
  return map.mark({
    'at-stairs': [4, 14],
    'to-cave': [4, 13],
    'at-lair': [15, 2],
    'to-lair': [15, 1],
    gate: [15, 7],
    lever: [25, 2],
    guard: [25, 10],
    carving: [13, 9],
    spring: [13, 4],
    'chest-grotto-a': [2, 3],
    'chest-grotto-b': [27, 13],
    'chest-grotto-c': [27, 16],
  });
}

function lair(): TileMap {
  const map = new TileMap('lair', 20, 12, set);
  dig(map, c.mauve, region('4,2,12,6 2,3,16,4 8,8,3,3 9,11'), region('6,2,8,2 7,4,6,1'), everywhere);
  map.put(k.stairsUp, 9, 11);
  map.put(k.eggs, 12, 5);
  map.put(k.stalagmite, 2, 6, 17, 6, 5, 7, 14, 7);
  map.put(k.bones, 6, 6, 15, 5);
  map.put(k.mushrooms, 4, 5, 13, 6);
  light(map, k.violetCrystals, 2, 3, 17, 3);
  light(map, k.blueCrystals, 5, 2, 14, 2);
  return map.mark({
    'at-door': [9, 10],
    'to-grotto': [9, 11],
    confront: [8, 8, 3],
    moray: [9, 5],
    bell: [10, 5],
    eggs: [12, 5],
  });
}

export function caverns(): TileMap[] {
  return [cave(), grotto(), lair()];
}
