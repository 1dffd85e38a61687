import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asciiMap } from '../../../tests/ascii-map.ts';
import type { Area, Point } from '../../math/numbers.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type TileDetails } from './map-data.ts';
import { packRuns } from './runs.ts';
import { createTileMap, type TileMap } from './tile-map.ts';

function shaped(corners: string, properties = {}): TileDetails {
  const outline = corners
    .split(' ')
    .map((pair): Point => ({ x: +pair.split(',')[0], y: +pair.split(',')[1] }));
  return { hasShapes: true, outlines: [outline], properties };
}

const DETAILS: TileDetails[] = [
  { properties: { solid: true } },
  shaped('0,16 16,0 16,16'),
  shaped('0,8 16,8 16,16 0,16'),
  shaped('0,16 16,8 16,16'),
  shaped('0,8 16,0 16,16 0,16'),
  shaped('12,16 16,0 16,16'),
  shaped('0,16 16,0', { oneWay: true }),
  shaped('0,0 4,0 4,12 12,12 12,0 16,0 16,16 0,16'),
  shaped('0,-16 40,-16 40,-12 0,-12'),
];
/** `/` rises to the right and `>` falls; `a` and `b` rise half as fast; `!` is too steep; `-` is a one-way ramp. */
const CELLS: Record<string, number> = {
  '.': 0,
  '#': 1,
  '/': 2,
  _: 3,
  a: 4,
  b: 5,
  '!': 6,
  '-': 7,
  u: 8,
  T: 9,
  '>': 2 | FLIP_X,
  A: 4 | FLIP_X,
  B: 5 | FLIP_X,
  v: 2 | FLIP_Y,
  '|': 3 | FLIP_DIAGONAL,
};

function mapOf(rows: string[], properties: object = { tileShapes: true }): TileMap {
  const plain = asciiMap(rows);
  return createTileMap({
    ...plain,
    properties: { ...properties },
    grids: [{ ...plain.grids[0], columns: 9, stride: 9 }],
    details: Object.fromEntries(DETAILS.map((each, at) => [at + 1, each])),
    layers: [
      { ...plain.layers[0], runs: packRuns(Uint32Array.from(rows.join(''), (letter) => CELLS[letter])) },
    ],
  });
}

function feetAfterFall(map: TileMap, x: number, width: number = 4): number {
  const box = { x, y: -40, width, height: 8 };
  map.move(box, 0, 1e9);
  return box.y + box.height;
}

test('a box lands on half a tile and on the foot of a slope, but only if the map asks', () => {
  const rows = ['...', '...', '_./'];
  expect([4, 32].map((x) => feetAfterFall(mapOf(rows), x))).toEqual([40, 44]);
  expect([4, 32].map((x) => feetAfterFall(mapOf(rows, {}), x))).toEqual([32, 32]);
});

test.each([
  ['a mirrored slope', '>', 12, 4, 12],
  ['an upturned slope', 'v', 4, 4, 0],
  ['the open half of a turned tile', '|', 2, 4, 16],
  ['the solid half of a turned tile', '|', 6, 4, 0],
  ['the inside of a cup', 'u', 4, 8, 12],
  ['the rim of a cup', 'u', 4, 9, 0],
  ['a shape that reaches out of its cell', 'T', 34, 4, -16],
  ['a slope, with no width', '/', 4, 0, 12],
])('a box lands on %s', (_, tile, x, width, feet) => {
  expect(feetAfterFall(mapOf([`${tile}..`, '###']), x, width)).toBe(feet);
});

const HILLS = [
  '................', //
  '.../#>..........',
  '../###>..ab#BA..',
  '################',
];

test('at any speed, a hero crosses hills both ways without slowing, leaving the ground or jolting', () => {
  const map = mapOf(HILLS);
  fc.assert(
    fc.property(
      fc.double({ min: 0.3, max: 12, noNaN: true }),
      fc.integer({ min: 1, max: 16 }),
      fc.constantFrom(1, -1),
      (speed, width, way) => {
        const hero = { x: way > 0 ? 0 : 240, y: 34, width, height: 14 };
        for (let steps = Math.floor(240 / speed); steps > 0; steps--) {
          const { x, y } = hero;
          const { left, right, bottom } = map.move(hero, way * speed, 0.25);
          const isSmooth = Math.abs(hero.x - x - way * speed) < 1e-3 && Math.abs(hero.y - y) < speed + 1e-3;
          if (left || right || !bottom || !isSmooth)
            throw new Error(`from ${x}, ${y} to ${hero.x}, ${hero.y}`);
        }
        expect(hero.y).toBeCloseTo(34);
      },
    ),
    { seed: 18, numRuns: 60 },
  );
});

/** Walks right for 200 updates. */
function walked(rows: string[], hero: Area): Area {
  const map = mapOf(rows, { tileShapes: true, walled: true });
  for (let update = 0; update < 200; update++) map.move(hero, 1.5, 0.25);
  return hero;
}

test('a step and a steep slope are walls, and a one-way ramp carries only who starts at its foot', () => {
  const heroAt = (x: number): Area => ({ x, y: 24, width: 4, height: 8 });
  expect(walked(['...', '._.'], heroAt(0))).toEqual(heroAt(12));
  expect(walked(['...', '.!.'], heroAt(0))).toEqual(heroAt(24));
  expect(walked(['...', '.-#'], heroAt(0))).toMatchObject({ x: 44, y: 8 });
  expect(walked(['...', '.-#'], heroAt(20))).toEqual(heroAt(28));
});

test('a hero is not held to a slope in a jump or off a ledge, and does not slide when still', () => {
  const map = mapOf(['....', '>.#.', '####']);
  const hero = { x: 4, y: 12, width: 4, height: 8 };
  expect([map.move(hero, 0, 5).bottom, hero.x, hero.y]).toEqual([true, 4, 12]);
  expect([map.move(hero, 2, -1).bottom, hero.x, hero.y]).toEqual([false, 6, 11]);
  Object.assign(hero, { x: 47, y: 8 });
  expect([map.move(hero, 2, 0.25).bottom, hero.y]).toEqual([false, 8.25]);
});

test('a huge step on open ground ends', () => {
  const hero = { x: 0, y: 34, width: 4, height: 14 };
  mapOf(HILLS).move(hero, 1e9, 1);
  expect(hero.x).toBe(1e9);
});

test('no run of moves puts a box inside a shape or out of the room', () => {
  const rows = ['########', '#..v..|#', '#....>.#', '#/u.ab!#', '########'];
  /** Whether a point, given from its cell's corner, is in that kind of tile. */
  const holds: Record<string, (x: number, y: number) => boolean> = {
    '.': () => false,
    '#': () => true,
    '/': (x, y) => x + y > 16,
    '>': (x, y) => y > x,
    v: (x, y) => y < x,
    '|': (x) => x > 8,
    a: (x, y) => y > 16 - x / 2,
    b: (x, y) => y > 8 - x / 2,
    '!': (x, y) => y > 64 - 4 * x,
    u: (x, y) => x < 4 || x > 12 || y > 12,
  };
  const map = mapOf(rows);
  const step = fc.oneof(
    fc.integer({ min: -9, max: 9 }),
    fc.noBias(fc.integer({ min: -4e5, max: 4e5 })).map((n) => n / 7001),
  );
  const side = fc.oneof(fc.integer({ min: 1, max: 16 }), fc.double({ min: 0.1, max: 16, noNaN: true }));
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(fc.tuple(step, step), { minLength: 30, maxLength: 60 }),
      (width, height, steps) => {
        const box = { x: 16, y: 16, width, height };
        for (const [dx, dy] of steps) {
          map.move(box, dx, dy);
          for (let i = 0; i < 25; i++) {
            const x = box.x + 1e-3 + ((width - 2e-3) * (i % 5)) / 4;
            const y = box.y + 1e-3 + ((height - 2e-3) * Math.floor(i / 5)) / 4;
            if (holds[rows[y >> 4][x >> 4]](x % 16, y % 16)) throw new Error(`${x}, ${y} is inside`);
          }
        }
      },
    ),
    { seed: 18, numRuns: 100 },
  );
});
