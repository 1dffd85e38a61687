import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INTERNALS } from '../objects/internals-key.ts';
import type { Look } from '../objects/look.ts';
import { BasePool } from '../objects/pool.ts';
import { packColor } from '../math/color.ts';
import { DrawList } from './draw-list.ts';
import { drawPool } from './draw-pool.ts';
import { drawFrame } from './draw-sprite.ts';
import { endOfBatch, readQuad } from './read-quad.ts';
import { frameOf, packSprites } from './sprites.ts';

const size = { width: 2, height: 2 };
const cuts = [{ x: 0, y: 0, ...size, offsetX: 0, offsetY: 0, ticks: 1 }];
const sprites = packSprites(new Map([['dot', { picture: size, ...size, cuts, tags: {} }]]), size);

function quadsOf(pool: BasePool, between = 1) {
  const list = new DrawList();
  drawPool(list, sprites, pool, between);
  return Array.from({ length: list.quadCount }, (_, quad) => readQuad(list, quad));
}

/** The horizontal centre of each quad, in the order drawn. */
function centres(pool: BasePool, between = 1): number[] {
  return quadsOf(pool, between).map(({ x, ax, bx }) => x + (ax + bx) / 2);
}

function strip(width: number, height: number, count: number) {
  const frames = Array.from({ length: count }, (_, n) => ({
    ...cuts[0],
    x: n * width,
    width,
    height,
    ticks: n + 1,
  }));
  return { picture: { width: width * count, height }, width, height, cuts: frames, tags: {} };
}

/** Every quad with its page, as numbers that are close enough to equal where two ways of drawing agree. */
function everyQuad(list: DrawList, asNumber: (value: number) => unknown) {
  return list.batches.slice(0, list.batchCount).flatMap(({ firstQuad, page }, batch) =>
    Array.from({ length: endOfBatch(list, batch) - firstQuad }, (_, n) => {
      const { sides, color, ...place } = readQuad(list, firstQuad + n);
      return {
        page: list.spritePages.indexOf(page),
        sides,
        color,
        place: Object.values(place).map(asNumber),
      };
    }),
  );
}

test('a pool draws each object as `g.sprite` would, whatever its look, pose, age and page', () => {
  const pivoted = {
    ...strip(6, 4, 1),
    cuts: [{ ...cuts[0], offsetX: 1, offsetY: 2, pivot: { x: 1, y: 4 } }],
  };
  const sheets = { still: strip(4, 2, 1), walk: strip(4, 6, 3), long: strip(3000, 2, 3), pivoted };
  const packed = packSprites(new Map(Object.entries(sheets)), size);
  const look = fc.record(
    {
      sprite: fc.constantFrom(...Object.keys(sheets)),
      frame: fc.nat(4),
      rotation: fc.constantFrom(30, -90),
      scale: fc.constant(2),
      tint: fc.constant('#f80'),
      offsetX: fc.constant(3),
    },
    { requiredKeys: ['sprite'] },
  );
  const pose = fc.record({
    rotation: fc.integer({ min: -720, max: 720 }),
    scale: fc.nat(3),
    tint: fc.nat(0xfffffe),
  });
  const spawn = fc.record({ look: fc.nat(), isLater: fc.boolean(), pose: fc.option(pose, { freq: 2 }) });
  fc.assert(
    fc.property(fc.array(look, { minLength: 1, maxLength: 4 }), fc.array(spawn), (looks, spawns) => {
      const pool = new BasePool('things', 20, []);
      spawns.forEach((each, i) => {
        if (each.isLater) pool.move();
        pool.spawn(i * 10, 5, looks[each.look % looks.length]);
        for (const [key, value] of Object.entries(each.pose ?? {})) pool[key][i] = value;
      });
      const [together, apart] = [new DrawList(), new DrawList()];
      together.spritePages = apart.spritePages = packed.pages;
      drawPool(together, packed, pool, 1);
      spawns.forEach((each, i) => {
        const {
          sprite,
          frame,
          rotation = 0,
          scale = 1,
          tint = 0xffffff,
          offsetX = 0,
        } = looks[each.look % looks.length];
        const options = {
          rotation: rotation + (each.pose?.rotation ?? 0),
          scale: scale * (each.pose?.scale ?? 1),
        };
        const picture = frameOf(packed.get(sprite), frame, pool.age(i));
        drawFrame(
          apart,
          packed.get(sprite),
          picture,
          i * 10 + offsetX,
          5,
          options,
          packColor(each.pose?.tint ?? tint, 1),
        );
      });
      expect(everyQuad(together, Number)).toEqual(everyQuad(apart, (value) => expect.closeTo(value, 2)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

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
  const widths = () => quadsOf(pool).map(({ ax }) => ax);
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
