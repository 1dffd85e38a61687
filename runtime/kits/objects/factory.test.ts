import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { createRandom } from '../../math/random.ts';
import { angleOf, lengthOf } from '../../math/trigonometry.ts';
import { BasePool, type Pool } from '../../objects/pool.ts';
import { createFactory, defineKinds, defineMover, type Factory } from '../index.ts';

const SEEDED = { seed: 2 };

const kit = defineKinds({
  pools: ['things', 'dots'],
  fields: { life: z.number().default(1) },
  movers: {
    fall: defineMover({
      params: { gravity: z.number() },
      update({ pool, i }, { gravity }): void {
        pool.vy[i] += gravity;
      },
    }),
  },
  steps: { note: z.strictObject({ note: z.string(), frames: z.number().default(0) }) },
});

interface Scene {
  things: Pool<'life'>;
  dots: Pool;
  factory: Factory;
  notes: string[];
  step(frames?: number): void;
}

/** Spawns a "thing" of this kind at (0, 0), with the target straight below it. */
function sceneWith(thing: object, kinds: object = {}, patterns: object = {}): Scene {
  const things = new BasePool('things', 8, ['life']) as Pool<'life'>;
  const dots = new BasePool('dots', 400, []);
  const notes: string[] = [];
  const factory = createFactory(kit, {
    pools: { things, dots },
    kinds: z.record(z.string(), kit.kind).parse({ thing, dot: { pool: 'dots', speed: 2 }, ...kinds }),
    patterns: z.record(z.string(), kit.pattern).parse(patterns),
    target: { x: 0, y: 100 },
    random: createRandom(new Int32Array(1), 0),
    steps: { note: ({ note, frames }, frame) => (frame < frames ? 'wait' : void notes.push(note)) },
  });
  factory.spawn('thing', 0, 0);
  function step(frames: number = 1): void {
    for (let frame = 0; frame < frames; frame++) {
      factory.update();
      things.move();
      dots.move();
    }
  }
  return { things, dots, factory, notes, step };
}

function headingsAfter(frames: number, pattern: object[]): number[] {
  const { dots, step } = sceneWith({ pattern });
  step(frames);
  return Array.from(
    { length: dots.count },
    (_, i) => Math.round(angleOf(dots.vx[i], dots.vy[i]) + 360) % 360,
  );
}

describe('kinds', () => {
  test("fill in the pool's own fields", () => {
    const { things } = sceneWith({ life: 3, radius: 5, speed: 2, angle: 90 });
    expect([things.life[0], things.radius[0], things.vy[0]]).toEqual([3, 5, 2]);
  });

  test('a slip in a name gets a suggestion', () => {
    expect(() => sceneWith({}).factory.spawn('thign', 0, 0)).toThrow('did you mean "thing"?');
  });

  test('a full pool spawns nothing', () => {
    const { factory, dots, step } = sceneWith({ pattern: [{ fire: 'dot', ring: 500 }] });
    step();
    expect([dots.count, factory.spawn('dot', 0, 0)]).toEqual([400, -1]);
  });

  test('a reused index inherits no mover or pattern', () => {
    const { things, notes, step } = sceneWith({
      mover: { type: 'fall', gravity: 1 },
      pattern: [{ note: 'a' }],
    });
    things.remove(0);
    expect(things.spawn(0, 0)).toBe(0);
    step(3);
    expect([things.y[0], notes]).toEqual([0, []]);
  });
});

describe('movers', () => {
  test('can be removed and swapped while the object lives', () => {
    const { things, factory, step } = sceneWith({ mover: { type: 'fall', gravity: 1 } });
    step(2);
    factory.setMover(things, 0);
    step(2);
    expect(things.vy[0]).toBe(2);
    factory.setMover(things, 0, { type: 'fall', gravity: -2 });
    step();
    expect(things.vy[0]).toBe(0);
  });

  test.each([
    [{ type: 'wave', height: 30, period: 120 }, 150, 0, 30],
    [{ type: 'hover', x: 40, y: 50 }, 400, 40, 50],
    [{ type: 'drift', vx: 1, pull: 1 }, 10, 10, 0],
    [{ type: 'chase', speed: 2, turn: 180 }, 10, 0, 20],
    [{ type: 'orbit', radius: 20, spin: 10, pull: 1 }, 10, 0, 20],
  ])('%o after %i frames is at (%i, %i)', (mover, frames, x, y) => {
    const { things, step } = sceneWith({ mover });
    step(frames);
    expect(lengthOf(things.x[0] - x, things.y[0] - y)).toBeLessThan(0.01);
  });

  test('a chain spans root and tip in even links, and goes with the tip', () => {
    const place = fc.integer({ min: -300, max: 300 });
    const spans = fc.property(place, place, fc.integer({ min: 1, max: 30 }), (x, y, links) => {
      const { things, dots, step } = sceneWith(
        { pattern: [{ spawn: 'tip' }] },
        {
          tip: { mover: { type: 'hover', x, y, pull: 0.1 }, pattern: [{ spawn: 'link' }] },
          link: { pool: 'dots', mover: { type: 'chain', links, slack: 1.1 } },
        },
      );
      step(200);
      const spacing = (lengthOf(x, y) * 1.1) / (links + 1);
      expect(dots.count).toBe(links);
      for (let i = 0; i < links; i++) {
        const gap = lengthOf(dots.x[i] - (dots.x[i - 1] ?? 0), dots.y[i] - (dots.y[i - 1] ?? 0));
        expect(gap).toBeCloseTo(spacing, 2);
      }
      expect(lengthOf(dots.x[links - 1] - x, dots.y[links - 1] - y)).toBeLessThan(spacing * 1.5 + 1);
      things.remove(1);
      step();
      expect(dots.count).toBe(0);
    });
    fc.assert(spans, SEEDED);
  });
});

describe('patterns', () => {
  test('fire aimed fans, rings and spirals', () => {
    expect(headingsAfter(1, [{ fire: 'dot', aimed: true, ways: 3, spread: 20 }])).toEqual([70, 90, 110]);
    expect(headingsAfter(1, [{ fire: 'dot', ring: 4, angle: 45 }])).toEqual([45, 135, 225, 315]);
    expect(headingsAfter(3, [{ repeat: 3, do: [{ fire: 'dot', spin: 10 }, { wait: 1 }] }])).toEqual([
      0, 10, 20,
    ]);
  });

  test('a bullet can fire and vanish', () => {
    const { things, dots, step } = sceneWith(
      { pattern: [{ fire: 'bomb' }, { vanish: true }] },
      {
        bomb: { pool: 'dots', speed: 1, pattern: [{ wait: 9 }, { fire: 'dot', ring: 6 }, { vanish: true }] },
      },
    );
    step(11);
    expect([things.count, dots.count, dots.x[1]]).toEqual([0, 6, 12]);
  });

  test('turn and accelerate take their frames, and a stop keeps the heading', () => {
    const pattern = [{ turn: 90, frames: 10 }, { accelerate: 0, frames: 5 }, { accelerate: 3 }];
    const { things, step } = sceneWith({ speed: 1, pattern });
    step(15);
    expect(lengthOf(things.vx[0], things.vy[0])).toBe(0);
    step();
    expect(things.vy[0]).toBeCloseTo(3);
  });

  test('nested repeats, through a named pattern, keep exact count and time', () => {
    const small = fc.integer({ min: 1, max: 6 });
    const counts = fc.property(small, small, small, (outer, inner, wait) => {
      const { notes, step } = sceneWith(
        { pattern: [{ repeat: outer, do: [{ run: 'burst' }] }, { note: 'end' }] },
        {},
        { burst: [{ repeat: inner, do: [{ note: 'tick' }, { wait }] }] },
      );
      step(outer * inner * wait);
      expect(notes).toEqual(Array(outer * inner).fill('tick'));
      step();
      expect(notes.at(-1)).toBe('end');
    });
    fc.assert(counts, SEEDED);
  });

  test("a timeline spawns from its origin, and waits for the screen's own steps", () => {
    const line = [
      { note: 'go', frames: 5 },
      { spawn: 'dot', y: 10, count: 2, dx: 30, speed: 0 },
    ];
    const { dots, factory, step } = sceneWith({}, {}, { line });
    const timeline = factory.play('line', 100, 0);
    step(5);
    expect([dots.count, factory.isPlaying(timeline)]).toEqual([0, true]);
    step();
    expect([dots.x[1], dots.y[1], factory.isPlaying(timeline)]).toEqual([130, 10, false]);
  });

  test.each([[[]], [[{ fire: 'dot' }]], [[{ wait: 0 }]]])('an endless repeat of %j is stopped', (steps) => {
    const { step } = sceneWith({ pattern: [{ repeat: 'forever', do: steps }] });
    expect(step).toThrow(/kind "thing" .* needs a "wait"/);
  });

  test('a crowd that stays under the limit for each object is still stopped', () => {
    const busy = [{ repeat: 'forever', do: [{ repeat: 18_000, do: [] }, { wait: 1 }] }];
    const { step } = sceneWith(
      { pattern: [{ fire: 'dot', ring: 400 }] },
      { dot: { pool: 'dots', pattern: busy } },
    );
    step();
    expect(step).toThrow(/all objects together took 5000000 steps in one frame, the last in kind "dot"/);
  });

  test('forty patterns that each run the next twice do not hang', () => {
    const fan = (last: object[]) =>
      Object.fromEntries(
        Array.from({ length: 41 }, (_, i) => [
          `p${i}`,
          i < 40 ? [{ run: `p${i + 1}` }, { run: `p${i + 1}` }] : last,
        ]),
      );
    const { notes, step } = sceneWith({ pattern: [{ run: 'p0' }, { note: 'end' }] }, {}, fan([]));
    step();
    expect(notes).toEqual(['end']);
    expect(() => sceneWith({}, {}, fan([{ wait: 1 }]))).toThrow('over 100000 steps');
  });

  test('one that runs itself is refused on entry', () => {
    expect(() => sceneWith({}, {}, { a: [{ run: 'b' }], b: [{ run: 'a' }] })).toThrow('a → b → a');
  });
});

describe('what code gives gets the defaults that a stage would', () => {
  test.each([
    [[{ spawn: 'dot' }]],
    [[{ mover: { type: 'wave' }, count: 2, spawn: 'dot' }]],
    [[{ repeat: 2, do: [{ fire: 'dot', ways: 3 }, { note: 'a' }] }]],
    [[{ accelerate: 2 }, { turn: 45 }, { fire: 'dot', aimed: true }]],
    [[{ mover: { type: 'orbit' } }, { wait: 2 }, { spawn: 'dot' }]],
  ])('the steps %j', (steps) => {
    const [fromCode, fromStage] = [steps, kit.pattern.parse(steps)].map((pattern) => {
      const { things, dots, factory, notes, step } = sceneWith({});
      factory.play(pattern, 5, 5);
      factory.setPattern(things, 0, pattern);
      step(10);
      return {
        count: dots.count,
        notes,
        places: [things.x, things.y, dots.x, dots.y].flatMap((each) => [...each]),
      };
    });
    expect(fromCode).toEqual(fromStage);
    expect(fromCode.count).toBeGreaterThan(0);
  });

  test.each(['wave', 'chase', 'drift', 'hover', 'orbit'])('the mover "%s"', (type) => {
    const fromStage = sceneWith({ speed: 1, mover: { type } });
    const fromCode = sceneWith({ speed: 1 });
    fromCode.factory.setMover(fromCode.things, 0, Object.freeze({ type }));
    for (const scene of [fromStage, fromCode]) scene.step(10);
    expect([fromCode.things.x, fromCode.things.y]).toEqual([fromStage.things.x, fromStage.things.y]);
  });

  test('a kind, and nested fields, with nothing transformed twice', () => {
    const seen: object[] = [];
    const own = defineKinds({
      pools: ['things'],
      steps: {
        // It has the name of a built-in step, and takes its place.
        wait: z.strictObject({
          wait: z.number().transform((seconds) => seconds * 60),
          cues: z.array(z.object({ volume: z.number().default(1) })).default([]),
        }),
      },
    });
    const things = new BasePool('things', 1, []);
    const factory = createFactory(own, {
      pools: { things },
      kinds: { crab: { mover: { type: 'wave' }, pattern: [{ wait: 1, cues: [{}] }] } as never },
      target: { x: 0, y: 0 },
      random: createRandom(new Int32Array(1), 0),
      steps: { wait: (step) => void seen.push(step) },
    });
    factory.spawn('crab', 0, 0);
    factory.play(own.pattern.parse([{ wait: 2 }]));
    factory.update();
    expect(seen).toEqual([
      { wait: 120, cues: [] },
      { wait: 1, cues: [{ volume: 1 }] },
    ]);
    expect([things.vx[0], things.vy[0] > 0]).toEqual([0, true]);
  });

  test('what has no default is named', () => {
    const { things, factory } = sceneWith({});
    expect(() => factory.setMover(things, 0, { type: 'fall' })).toThrow(
      'the mover "fall" needs a number for "gravity"',
    );
    expect(() => factory.setMover(things, 0, { type: 'constructor' })).toThrow('no mover "constructor"');
    expect(() => factory.play([{ mover: { type: 'wav' } }])).toThrow('did you mean "wave"?');
    expect(() => factory.play([{ spwan: 'dot' }])).toThrow('did you mean "spawn"?');
    expect(() => factory.play([{ repeat: 2 }])).toThrow('needs a list of steps for "do"');
  });
});
