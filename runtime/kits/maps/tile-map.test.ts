import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ASCII_SHEETS, asciiMap } from '../../../tests/ascii-map.ts';
import { headlessDisplay } from '../../../tools/headless/node-host.ts';
import { createCamera } from '../../drawing/camera.ts';
import { Graphics } from '../../drawing/graphics.ts';
import { readQuad } from '../../drawing/read-quad.ts';
import { packSprites } from '../../drawing/sprites.ts';
import type { TileMapData } from './map-data.ts';
import { createTileMap } from './tile-map.ts';

const ROOM = asciiMap([
  '######', //
  '#....#',
  '#.==.o',
  '#...~#',
  '######',
]);
const boxAt = (x: number, y: number) => ({ x, y, width: 10, height: 12 });

function drawn(data: TileMapData, { frame = 0, x = 32, which = undefined as 'above' | undefined } = {}) {
  const g = new Graphics(64, 48, headlessDisplay);
  g.begin(packSprites(ASCII_SHEETS, { width: 1, height: 1 }), frame, 1, 0);
  createTileMap(data).draw(g, createCamera({ width: 64, height: 48, start: { x, y: 24 } }), which);
  return g.list;
}

test('a box stops at the first wall, however fast, and slides along it', () => {
  const box = boxAt(18, 34);
  expect(createTileMap(ROOM).move(box, 1e9, 1e9)).toEqual({
    left: false,
    right: true,
    top: false,
    bottom: true,
  });
  expect(box).toEqual(boxAt(70, 52));
});

test('a one-way tile lets a jump through and catches the fall', () => {
  const map = createTileMap(ROOM);
  const box = boxAt(34, 52);
  expect([map.move(box, 0, -100).top, box.y]).toEqual([true, 16]);
  expect([map.move(box, 0, 100).bottom, box.y]).toEqual([true, 20]);
  expect(map.isSolid(2, 2)).toBe(false);
});

test('the edge of a map is open unless it is walled', () => {
  const [falling, held] = [boxAt(0, 0), boxAt(0, 0)];
  createTileMap(asciiMap(['.'])).move(falling, -50, 50);
  createTileMap(asciiMap(['.'], { properties: { walled: true } })).move(held, -50, 50);
  expect([falling, held]).toEqual([boxAt(-50, 50), boxAt(0, 4)]);
});

test('no run of moves puts a box in a wall or out of the room', () => {
  const step = fc.double({ min: -200, max: 200, noNaN: true });
  const side = fc.double({ min: 0.01, max: 16, noNaN: true });
  const map = createTileMap(asciiMap(['#######', '#...#.#', '#.#...#', '#..=#.#', '#######']));
  fc.assert(
    fc.property(side, side, fc.array(fc.tuple(step, step), { maxLength: 30 }), (width, height, steps) => {
      const box = { x: 16, y: 16, width, height };
      for (const [dx, dy] of steps) {
        map.move(box, dx, dy);
        expect(box.x > 15 && box.x < 96 && box.y > 15 && box.y < 64).toBe(true);
        for (const x of [box.x + 1e-4, box.x + width - 1e-4])
          for (const y of [box.y + 1e-4, box.y + height - 1e-4])
            expect(map.isSolid(x / 16, y / 16)).toBe(false);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('a changed tile changes this map and not the next made from the same data', () => {
  const map = createTileMap(ROOM);
  map.setTile('ground', 0, 1, map.tileAt('ground', 4, 3));
  expect([map.isSolid(0, 1), map.propertiesAt(0, 1), map.propertiesAt(-1, 0)]).toEqual([
    false,
    { water: true },
    {},
  ]);
  expect(createTileMap(ROOM).isSolid(0, 1)).toBe(true);
  expect(() => map.setTile('grond', 0, 0, 1)).toThrow('did you mean "ground"');
});

test('only the cells in view are drawn, and only the layers asked for', () => {
  const wide = asciiMap(Array(50).fill('#'.repeat(50)));
  expect([drawn(wide).quadCount, drawn(wide, { x: 400.5 }).quadCount < 16]).toEqual([12, true]);
  expect(drawn(wide, { which: 'above' }).quadCount).toBe(0);
});

test.each([
  [0.25, 0],
  [3, 0],
  [1, 45],
  [0.5, 200],
])('at zoom %d and %d degrees, every cell in view is drawn, and few others', (zoom, rotation) => {
  const g = new Graphics(64, 48, headlessDisplay);
  const camera = createCamera({ width: 64, height: 48, start: { x: 403, y: 405 }, zoom, rotation });
  g.begin(packSprites(ASCII_SHEETS, { width: 1, height: 1 }), 0, 1, 0);
  createTileMap(asciiMap(Array(50).fill('#'.repeat(50)))).draw(g, camera);
  const quads = Array.from({ length: g.list.quadCount }, (_, at) => readQuad(g.list, at));
  const cells = new Set(quads.map(({ x, y }) => `${x / 16},${y / 16}`));
  const seen = new Set<string>();
  for (let at = 0; at < 64 * 48; at++) {
    const { x, y } = camera.toWorld({ x: (at % 64) + 0.5, y: (at >> 6) + 0.5 });
    seen.add(`${Math.floor(x / 16)},${Math.floor(y / 16)}`);
  }
  expect([...seen].filter((cell) => !cells.has(cell))).toEqual([]);
  expect(cells.size).toBeLessThan(seen.size * 2);
});

test('an animated tile loops', () => {
  const [first, second, third] = [0, 6, 12].map((frame) =>
    drawn(asciiMap(['~']), { frame })
      .shapes.words.slice(0, 8)
      .join(),
  );
  expect([first === second, first === third]).toEqual([false, true]);
});

test('parallax is measured from the middle of the view', () => {
  const far = { ...ROOM, layers: [{ ...ROOM.layers[0], parallaxX: 0.5 }] };
  expect(drawn(far, { x: 40 }).batches[0].offsetX).toBe(40 * 0.5 - 8);
});
