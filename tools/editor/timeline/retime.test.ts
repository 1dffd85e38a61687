import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { editJson } from '../shared/json-edits.ts';
import type { Schema } from '../shared/schema.ts';
import { addAt, nearestStart, retime } from './retime.ts';
import { scheduleOf } from './schedule.ts';

const kind = (...keys: string[]) => ({
  type: 'object',
  properties: Object.fromEntries(keys.map((key) => [key, {}])),
});
const SCHEMA = { items: { anyOf: [kind('wait'), kind('spawn'), kind('turn', 'frames')] } } as Schema;

const clipsOf = (steps: unknown) => scheduleOf({}, {}, { path: [], value: steps, schema: SCHEMA }).clips;
const startsOf = (steps: unknown) =>
  Object.fromEntries(
    clipsOf(steps).flatMap(({ name, step, start }) => (name === 'wait' ? [] : [[step[name], start]])),
  );

const pattern = fc
  .array(fc.tuple(fc.nat(2), fc.nat(40)), { maxLength: 10 })
  .map((steps) =>
    steps.map(
      ([which, frames], i) => [{ wait: frames }, { spawn: `s${i}` }, { turn: `t${i}`, frames }][which],
    ),
  );

test('a step that takes no time moves alone, and a longer one only ever pushes later steps later', () => {
  fc.assert(
    fc.property(pattern, fc.nat(), fc.nat(200), fc.boolean(), (steps, pick, wanted, ripples) => {
      const clips = clipsOf(steps);
      const movable = clips.filter(({ name }) => name !== 'wait');
      fc.pre(movable.length > 0);
      const moved = movable[pick % movable.length];
      const start = nearestStart(clips, moved, wanted, ripples);
      const { edits, index } = retime([], clips, moved, wanted, ripples);
      const after = parse(editJson(JSON.stringify(steps), edits));
      expect([after[index], clipsOf(after)[index].start]).toEqual([moved.step, start]);
      for (const clip of movable.filter((each) => each !== moved)) {
        const shift = startsOf(after)[String(clip.step[clip.name])] - clip.start;
        if (ripples) expect(shift).toBe(clip.index > moved.index ? start - moved.start : 0);
        else if (moved.length === 0 || clip.start < start) expect(shift).toBe(0);
        else expect(shift >= 0 && shift <= moved.length).toBe(true);
      }
    }),
    { seed: 16, numRuns: 1000 },
  );
});

test('a new step splits the wait that it lands in, and a moved one joins the waits that it leaves', () => {
  const text = '[{ "spawn": "a" }, { "wait": 100 }, /* late */ { "spawn": "b" }]';
  const [added] = clipsOf([{ spawn: 'c' }]);
  const three = editJson(text, addAt([], clipsOf(parse(text)), added, 30).edits);
  expect(three).toBe(
    '[{ "spawn": "a" }, { "wait": 30 }, { "spawn": "c" }, { "wait": 70 }, /* late */ { "spawn": "b" }]',
  );
  const clips = clipsOf(parse(three));
  expect(editJson(three, retime([], clips, clips[2], 120).edits)).toBe(
    '[{ "spawn": "a" }, { "wait": 100 }, /* late */ { "spawn": "b" }, { "wait": 20 }, { "spawn": "c" }]',
  );
});
