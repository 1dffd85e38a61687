import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, ramps } from '../pictures/paint/colour.ts';
import * as f from './furniture.ts';
import { barrel, bench, crate, net } from './outdoors.ts';
import { region } from './region.ts';
import { beams, boards, carpet, everywhere, flagstones, spread, type Terrain } from './terrain.ts';
import { TileMap } from './tile-map.ts';
import { Tileset } from './tileset.ts';

const set = new Tileset('indoor-tiles');

/** An empty room in the middle of the screen, with its floor on rows 3 to 8 and its door in column 9. */
function room(name: string, left: number, width: number, floor: Terrain, paper: number): TileMap {
  const map = new TileMap(name, 20, 11, set);
  const inside = region(`${left},1,${width},8 9,9`);
  spread(map, 'ground', floor, inside, everywhere);
  f.wallpaper(name, paper).forEach((wall, i) =>
    spread(map, 'ground', wall, region(`${left},${1 + i},${width},1`), everywhere),
  );
  spread(map, 'ground', beams, (x, y) => !inside(x, y));
  spread(map, 'terrain', carpet('mat', ramps.tan), region('9,9'));
  return map.mark({ 'at-door': [9, 8], 'to-town': [9, 9] });
}

function inn(): TileMap {
  const map = room('inn', 2, 16, boards, mix(c.sand, c.peach, 0.5));
  spread(map, 'terrain', carpet('red', ramps.red), region('8,5,4,3'));
  map.put(f.bottles, 2, 3);
  map.put(f.counter(5), 2, 5);
  map.put(barrel, 6, 3, 6, 4, 2, 8);
  map.put(f.hearth, 9, 3);
  map.put(f.casement, 5, 2, 7, 2, 13, 2, 15, 2);
  map.put(f.lifebuoy, 11, 2);
  map.put(f.bed, 12, 4, 14, 4, 16, 4);
  map.put(f.table, 14, 7, 4, 8);
  map.put(f.stool, 16, 7, 6, 8, 3, 8);
  map.put(f.fern, 17, 8, 8, 3);
  return map.mark({ innkeeper: [4, 4], sailor: [13, 7], 'at-bed': [13, 4], 'chest-inn': [17, 3] });
}

function shop(): TileMap {
  const map = room('shop', 4, 11, boards, mix(c.teal, c.foam, 0.5));
  spread(map, 'terrain', carpet('green', ramps.green), region('8,6,3,2'));
  map.put(f.bottles, 7, 3, 10, 3, 13, 3);
  map.put(f.counter(5), 7, 5);
  map.put(f.casement, 5, 2);
  map.put(f.lifebuoy, 9, 2);
  map.put(crate, 6, 4, 6, 5, 4, 3, 14, 8, 4, 8);
  map.put(barrel, 12, 4, 12, 5, 6, 3, 14, 7);
  map.put(f.sacks, 4, 6, 4, 7, 13, 8);
  map.put(f.fern, 14, 5);
  return map.mark({ shopkeeper: [9, 4], customer: [6, 7] });
}

function hall(): TileMap {
  const map = room('hall', 3, 13, flagstones, mix(c.sea, c.silver, 0.5));
  spread(map, 'terrain', carpet('red', ramps.red), region('8,5,3,4 7,3,5,2'));
  map.put(f.books, 3, 3, 13, 3);
  map.put(f.chart, 8, 2);
  map.put(f.lifebuoy, 10, 2);
  map.put(f.casement, 6, 2, 12, 2);
  map.put(f.ledger, 12, 4);
  map.put(bench, 5, 6, 12, 6, 5, 8, 12, 8);
  map.put(f.fern, 3, 8, 15, 8, 6, 3);
  return map.mark({ harbourmaster: [9, 4], ledger: [12, 4], 'chest-hall': [15, 3] });
}

function lighthouse(): TileMap {
  const map = room('lighthouse', 4, 11, flagstones, c.silver);
  spread(map, 'terrain', carpet('blue', ramps.blue), region('5,5,3,3'));
  map.put(f.lamp, 8, 4);
  map.put(f.casement, 7, 2, 11, 2);
  map.put(f.chart, 12, 2);
  map.put(f.bed, 4, 4);
  map.put(f.books, 5, 3);
  map.put(barrel, 14, 5, 14, 6, 11, 3);
  map.put(crate, 14, 8, 4, 8);
  map.put(net, 12, 8);
  return map.mark({ keeper: [7, 5], 'rat-a': [13, 4], lamp: [9, 4], 'chest-lighthouse': [14, 3] });
}

export function rooms(): TileMap[] {
  return [inn(), shop(), hall(), lighthouse()];
}
