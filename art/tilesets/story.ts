// What is on each of the story's sheets. The maps refer to tiles by number, and the numbers follow from the
// order here: add new tiles at the end of a sheet, and never move or remove one.
import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, ramps } from '../pictures/paint/colour.ts';
import * as b from './buildings.ts';
import * as k from './cave-props.ts';
import * as f from './furniture.ts';
import * as o from './outdoors.ts';
import * as t from './terrain.ts';
import { Tileset } from './tileset.ts';

export function harbourTiles(): Tileset {
  const set = new Tileset('harbour-tiles');
  set.addTerrain(t.grass, '1 2 0 3');
  set.addTerrain(t.path, 'sfsf 0 1 3 2 fsfs fnfn eeee erer sfre ffee ffnf fffn fser rere nfnf');
  set.addTerrain(t.sand, 'resf nfff fnff eeff erfs 0 1 3 2 fsfs');
  set.addTerrain(t.paving, 'resf eeff erfs nfff 1 2 3 fnff sfsf 0 fsfs sfre ffee ffnf fffn fser');
  set.addTerrain(t.sea, 'resf eeff erfs nfff 2 0 1 3 fnff fsfs');
  set.addTerrain(t.pier, 'resf eeff erfs sfsf 2 fsfs 0 sfre fser 1 ffee');
  set.addProps(b.house(7, 5, 3, ramps.blue, 'HALL'));
  set.addProps(b.house(6, 5, 2, ramps.red, 'INN'));
  set.addProps(b.house(5, 5, 2, [c.deep, c.teal, c.shallow], 'SHOP'));
  set.addProps(b.house(4, 4, 1, [c.bark, c.orange, c.peach]));
  set.addProps(b.lighthouse, b.tug, b.bellFrame, b.well, o.stall, o.tree, o.blossom, o.bush);
  set.addProps(o.fence, o.cabbages, o.daisies, o.poppies, o.streetLamp, o.bench, o.signpost, o.crate);
  set.addProps(o.barrel, o.net, o.rowboat, o.boulder, o.shells, o.piles, o.bollard);
  return set;
}

export function indoorTiles(): Tileset {
  const set = new Tileset('indoor-tiles');
  set.addTerrain(t.boards, '0 2 3 1');

  const inn = f.wallpaper(mix(c.sand, c.peach, 0.5));
  set.addTerrain(inn.upper, '0 2 3 1');
  set.addTerrain(inn.lower, '0 1 3 2');
  set.addTerrain(t.beams, '1 fffn ffee ffnf 2 0 fsfs sfsf 3 fnff eeff erfs resf nfff');
  set.addTerrain(t.carpet(ramps.tan), 'rrrr');
  set.addTerrain(t.carpet(ramps.red), 'resf eeff erfs sfsf 2 3 fsfs sfre ffee fser');
  set.addProps(f.bottles, f.counter(5), o.barrel, f.hearth, f.casement, f.lifebuoy, f.bed, f.table);
  set.addProps(f.stool, f.fern);

  const shop = f.wallpaper(mix(c.teal, c.foam, 0.5));
  set.addTerrain(shop.upper, '0 2 3 1');
  set.addTerrain(shop.lower, '3 0 1');
  set.addTerrain(t.carpet(ramps.green), 'resf eeff erfs sfre ffee fser');
  set.addProps(f.counter(5), o.crate, f.sacks);
  set.addTerrain(t.flagstones, '0 2 3 1');

  const hall = f.wallpaper(mix(c.sea, c.silver, 0.5));
  set.addTerrain(hall.upper, '0 2 3 1');
  set.addTerrain(hall.lower, '1 3 0');
  set.addTerrain(t.carpet(ramps.red), 'ffnf 0 fffn');
  set.addProps(f.books, f.chart, f.ledger, o.bench);

  const lighthouse = f.wallpaper(c.silver);
  set.addTerrain(lighthouse.upper, '0 2 3 1');
  set.addTerrain(lighthouse.lower, '3 0 1');
  set.addTerrain(t.carpet(ramps.blue), 'resf eeff erfs sfsf 3 fsfs sfre ffee fser');
  set.addProps(f.lamp, o.net);
  return set;
}

export function caveTiles(): Tileset {
  const set = new Tileset('cave-tiles');

  const teal = t.rock(c.teal);
  set.addTerrain(teal.floor, '1 2 0 3');
  set.addTerrain(teal.wild, '0 1 3 2');
  set.addTerrain(t.pool, 'resf eeff erfs sfre ffnf 3 fsfs ffee fser nfff fnff sfsf 2 1 0');
  set.addTerrain(teal.face, '1 2 0 3 fffn ffee ffnf fser sfre fsfs sfsf fnff erfs resf eeff nfff');
  set.addTerrain(
    teal.top,
    '1 fffn ffee ffnf 2 3 0 fser sfre fsfs sfsf fnff erfs resf eeff nfff fnfn eeee erer rere nfee',
  );
  set.addProps(k.bones, k.pebbles, k.mushrooms);
  set.addTerrain(t.pier, 'resf erfs sfre fser');
  set.addProps(o.rowboat, o.piles, k.stairsDown, o.crate, o.barrel, k.stalagmite, k.torch, k.campfire);
  set.addProps(k.spring, k.blueCrystals);

  const violet = t.rock(c.violet);
  set.addTerrain(violet.floor, '1 2 0 3');
  set.addTerrain(violet.wild, '3 2 1 0');
  set.addTerrain(t.pool, 'fffn');
  set.addTerrain(
    violet.face,
    '1 2 0 3 fffn ffee ffnf fser sfre fsfs sfsf fnff eeff erfs resf nfff rere nfee',
  );
  set.addTerrain(violet.top, '1 2 0 3 fffn ffee fser sfre ffnf fsfs sfsf fnff eeff erfs resf nfff fnee eenf');
  set.addProps(k.stairsUp, k.carving, k.violetCrystals);

  const mauve = t.rock(c.mauve);
  set.addTerrain(mauve.floor, '1 2 0 3');
  set.addTerrain(mauve.face, '1 2 0 3 fffn ffee ffnf fser sfre fsfs sfsf fnff eeff erfs resf nfff');
  set.addTerrain(mauve.top, '1 2 fffn ffee ffnf 0 fser sfre 3 fsfs sfsf fnff eeff erfs resf nfff');
  set.addProps(k.eggs);
  return set;
}
