import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INTERNALS } from '../objects/internals-key.ts';
import type { Look } from '../objects/look.ts';
import { BasePool } from '../objects/pool.ts';
import { DrawList, QUAD_WORDS, SHAPE_WORDS } from './draw-list.ts';
import { drawPool } from './draw-pool.ts';
import { packSprites } from './sprites.ts';

const size = { width: 2, height: 2 };
const cuts = [{ x: 0, y: 0, ...size, offsetX: 0, offsetY: 0, ticks: 1 }];
const sprites = packSprites(new Map([['dot', { picture: size, ...size, cuts, tags: {} }]]), size);

/** The horizontal centre of each quad, in the order drawn. */
function centres(pool: BasePool, between = 1): number[] {
  const list = new DrawList();
  drawPool(list, sprites, pool, between);
  return Array.from({ length: list.quadCount }, (_, quad) => {
    const edges = list.shapes.floats.subarray(list.quads.words[quad * QUAD_WORDS + 2] * SHAPE_WORDS);
    return list.quads.floats[quad * QUAD_WORDS] + (edges[0] + edges[2]) / 2;
  });
}

test('objects are drawn by layer, then in spawn order', () => {
  const looks: (Look | undefined)[] = [
    undefined,
    { sprite: 'dot' },
    { sprite: 'dot', scale: 2 },
    { sprite: 'dot', layer: -1 },
    { sprite: 'dot', layer: 2.5, rotation: 90 },
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...looks), fc.boolean()), { size: 'medium' }), (spawns) => {
      const pool = new BasePool('dots', 200, []);
      const live: { i: number; x: number; look?: Look }[] = [];
      spawns.forEach(([look, removesOldest], x) => {
        if (removesOldest) pool.remove(live.shift()?.i ?? -1);
        live.push({ i: pool.spawn(x, 0, look), x, look });
      });
      const shown = live
        .filter(({ look }) => look)
        .toSorted((a, b) => (a.look!.layer ?? 0) - (b.look!.layer ?? 0));
      expect(centres(pool)).toEqual(shown.map(({ x }) => x));
    }),
    { seed: 1 },
  );
});

test('an object that is scaled late, or has no look, stands out from plain ones', () => {
  const pool = new BasePool('dots', 4, []);
  const look = { sprite: 'dot' };
  for (const x of [0, 1, 2, 3]) pool.spawn(x, 0, look);
  function widths(): number[] {
    const list = new DrawList();
    drawPool(list, sprites, pool, 1);
    return Array.from(
      { length: list.quadCount },
      (_, quad) => list.shapes.floats[list.quads.words[quad * QUAD_WORDS + 2] * SHAPE_WORDS],
    );
  }
  expect(widths()).toEqual([2, 2, 2, 2]);
  pool.scale[1] = 3;
  expect(widths()).toEqual([2, 6, 2, 2]);
  pool.setLook(3);
  expect(widths()).toEqual([2, 6, 2]);
});

test('a fast display draws between two updates, except after place', () => {
  const pool = new BasePool('dots', 2, []);
  for (const x of [0, 0]) pool.vx[pool.spawn(x, 0, { sprite: 'dot' })] = 8;
  pool[INTERNALS].beginFrame();
  pool.move();
  pool.place(1, 100, 0);
  expect(centres(pool, 0.25)).toEqual([2, 100]);
});
