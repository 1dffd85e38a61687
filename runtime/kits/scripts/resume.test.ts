// A save returns to the line that was on screen, in the same stage or in an edited one.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seal } from '../../../saves/envelope.ts';
import type { MemoryGame } from '../../../tests/memory-game.ts';
import { answer, loadInto, readOn, saveOf, scriptGame, shown } from '../../../tests/script-game.ts';
import type { TestGame } from '../../../tools/testing/test-game.ts';

const steps = (list: (string | object)[]) =>
  list.map((each) => (typeof each === 'string' ? { say: each } : each));
const entry = (...list: (string | object)[]) => ({ on: 'entry', do: steps(list) });
const sub = (...list: (string | object)[]) => ({ on: 'run', do: steps(list) });
const option = (text: unknown, ...list: (string | object)[]) => ({ text, do: steps(list) });
const scene = (...list: (string | object)[]) => scriptGame({ intro: entry(...list) });
const add = (set: string, amount = 1) => ({ set, add: amount });
const PAY = add('gold', 100);
const setbackOf = (game: TestGame) => game.driver.entry!.setback;

/** Gives one answer for each number, and stops with the next line on screen. */
async function playTo(version: MemoryGame, answers: number | number[]): Promise<TestGame> {
  const game = await version.start();
  for (const position of typeof answers === 'number' ? Array(answers).fill(0) : answers) {
    await shown(game);
    await answer(game, position);
  }
  await shown(game);
  return game;
}

async function resume(from: MemoryGame, answers: number | number[], into = from) {
  const game = await loadInto(into, saveOf(await playTo(from, answers)));
  return { setback: setbackOf(game), lines: await readOn(game), ...structuredClone(game.flags) };
}

describe('with no edit', () => {
  test('a loop by goto keeps what it has gained', async () => {
    const version = scene({ label: 'top' }, 'Round {x}', add('x'), { goto: 'top' });
    const game = await loadInto(version, saveOf(await playTo(version, 3)));
    expect([await shown(game), game.flags.x, setbackOf(game)]).toEqual(['Round 3', 3, undefined]);
  });

  test('the fourth of four lines', async () => {
    expect(await resume(scene('A', 'B', PAY, 'C', 'D'), 3)).toMatchObject({ lines: ['D'], gold: 100 });
  });

  test('a choice is asked again, and one that was made stands', async () => {
    const version = scene('A', { ask: 'Well?', choose: [option('No'), option('Yes', PAY, 'Paid')] }, 'End');
    expect(await resume(version, 1)).toMatchObject({ lines: ['Well?|No|Yes', 'End'], gold: 0 });
    expect(await resume(version, [0, 1])).toMatchObject({ lines: ['Paid', 'End'], gold: 100 });
  });

  test('a branch is kept though its condition no longer holds', async () => {
    const version = scene({ if: { not: 'gold' }, do: steps([PAY, 'Poor']), else: steps(['Rich']) });
    expect(await resume(version, 0)).toMatchObject({ lines: ['Poor'], gold: 100 });
  });

  test('a run inside a run, each made twice, with no labels', async () => {
    const version = scriptGame({
      intro: entry({ run: 'outer' }, { run: 'outer' }, 'End'),
      outer: sub({ run: 'inner' }, { run: 'inner' }),
      inner: sub(add('x'), 'Knock {x}'),
    });
    expect(await resume(version, 2)).toMatchObject({ lines: ['Knock 3', 'Knock 4', 'End'], x: 4 });
  });

  test('a command that shows dialogue starts again, from the flags before it', async () => {
    expect(await resume(scene('A', PAY, { tip: 'Here' }), 1)).toMatchObject({
      lines: ['Here'],
      gold: 100,
      x: 11,
    });
  });

  test.each([{ wait: 80 }, { fade: 'out', frames: 80 }, { dig: 80 }])('in the middle of %j', async (step) => {
    const version = scene({ choose: [option('No'), option('Yes', PAY)] }, step, 'End');
    const game = await loadInto(version, saveOf(await playTo(version, [1])));
    await game.step(80);
    expect(await readOn(game)).toEqual(['End']);
    expect(game.flags).toMatchObject({ gold: 100, y: 'dig' in step ? 80 : 0 });
  });

  test('inside a called screen that has scripts of its own', async () => {
    const inn = { greet: entry('Hello', add('x'), 'Bye') };
    const version = scriptGame({ intro: entry(PAY, { call: 'inn', label: 'back' }, 'End') }, { inn });
    expect(await resume(version, 1)).toMatchObject({ lines: ['Bye', 'End'], gold: 100, x: 1 });
  });

  test('the array alone starts at the line', async () => {
    const version = scene({ pose: 'bowing' }, 'A', PAY, 'B');
    const game = await version.start();
    await game.driver.load({ gameflag: (await playTo(version, 1)).driver.checkpoint });
    expect([await shown(game), game.texts()[0], game.flags.gold]).toEqual(['B', 'bowing', 100]);
  });

  test('a load has nothing new to autosave', async () => {
    const version = scene('A', 'B');
    const game = await loadInto(version, saveOf(await playTo(version, 1)));
    const { checkpoint } = game.driver;
    await shown(game);
    expect(game.driver.checkpoint).toBe(checkpoint);
  });

  test.each([
    ['skipped by a goto', [{ pose: 'right' }, { goto: 'on' }, { pose: 'wrong' }, { label: 'on' }, 'A']],
    [
      'after the line, in a loop',
      [{ label: 'top' }, { if: 'x', do: steps(['A']) }, { pose: 'right' }, add('x'), { goto: 'top' }],
    ],
    ['in an earlier branch', [{ pose: 'wrong' }, { if: { not: 'x' }, do: [{ pose: 'right' }] }, 'A']],
  ])('restore puts back what really ran, with a step %s', async (_, list) => {
    const version = scene(...list);
    let game = await playTo(version, 0);
    for (let loads = 0; loads < 2; loads++) {
      game = await loadInto(version, saveOf(game));
      expect([await shown(game), game.texts()[0]]).toEqual(['A', 'right']);
    }
  });
});

describe('a line keeps its identity', () => {
  const [FIRST, SAVED, LAST] = ['Good morning.', 'Take teh rope with you.', 'Off you go.'];
  const FIXED = 'Take the rope with you.';
  const before = scene(FIRST, PAY, SAVED, LAST);

  test.each<[string, (string | object)[], string[]]>([
    ['a typo fixed in other lines', ['Good morning!', PAY, SAVED, 'Off you go!'], [SAVED, 'Off you go!']],
    ['a typo fixed in it', [FIRST, PAY, FIXED, LAST], [FIXED, LAST]],
    [
      'a translation added',
      [FIRST, PAY, { say: { ja: 'ロープをどうぞ。', en: SAVED } }, LAST],
      [SAVED, LAST],
    ],
    ['lines inserted before it', ['New', FIRST, PAY, 'Newer', { wait: 5 }, SAVED, LAST], [SAVED, LAST]],
    ['a typo fixed, and lines on both sides', [FIRST, PAY, 'New', FIXED, 'Newer'], [FIXED, 'Newer']],
    ['a label and a pose added', [{ pose: 'bowing' }, FIRST, PAY, { label: 'new' }, SAVED], [SAVED]],
    ['a reward moved, but still before it', [PAY, FIRST, SAVED], [SAVED]],
    ['a reward added after it', [FIRST, PAY, SAVED, add('x')], [SAVED]],
  ])('with %s', async (_, list, lines) => {
    expect(await resume(before, 1, scene(...list))).toMatchObject({ lines, gold: 100, setback: undefined });
  });

  test('with a typo fixed later in the scene, after a call and a choice', async () => {
    const version = (last: string) =>
      scene({ call: 'fight', label: 'won' }, { choose: [option('No'), option('Yes', PAY)] }, 'So.', last);
    expect(await resume(version('Teh end'), [0, 1], version('The end'))).toMatchObject({
      lines: ['So.', 'The end'],
      gold: 100,
      setback: undefined,
    });
  });

  test('with options reordered or reworded, though each has the same line', async () => {
    const [left, right] = [option('Left', 'Fine.', add('x')), option('Right', 'Fine.', add('y'))];
    const old = scene({ choose: [left, right] });
    for (const choose of [
      [right, left],
      [{ ...right, text: 'Go right' }, left],
    ]) {
      expect(await resume(old, [1], scene({ choose }))).toMatchObject({
        lines: ['Fine.'],
        x: 0,
        y: 1,
        setback: undefined,
      });
    }
    expect(await resume(old, 0, scene('New', { choose: [right, left] }))).toMatchObject({
      lines: ['Right|Left', 'Fine.'],
      setback: undefined,
    });
  });

  test.each([0, 1, 2, 3])('as number %i of four with the same text', async (nth) => {
    const same = ['...', '...', '...', '...', 'End'];
    const { lines, setback } = await resume(scene('A', ...same), nth + 1, scene('New', 'A', ...same));
    expect([lines, setback]).toEqual([same.slice(nth), undefined]);
  });

  test('with a typo fixed in it, but not in its twin', async () => {
    const edited = scene(FIRST, FIXED, 'And', SAVED, LAST);
    expect(await resume(scene(FIRST, SAVED, 'And', SAVED, LAST), 1, edited)).toMatchObject({
      lines: [FIXED, 'And', SAVED, LAST],
      setback: undefined,
    });
  });

  test('when it is rewritten, if it has an id', async () => {
    const version = (say: string) => scene(FIRST, { say, id: 'gift' });
    expect(await resume(version(SAVED), 1, version('Catch!'))).toMatchObject({
      lines: ['Catch!'],
      setback: undefined,
    });
  });

  test('through a second update, with no play in between', async () => {
    const file = saveOf(
      await loadInto(scene('New', FIRST, PAY, FIXED, LAST), saveOf(await playTo(before, 1))),
    );
    const game = await loadInto(scene(FIRST, PAY, FIXED), file);
    expect([setbackOf(game), await readOn(game), game.flags.gold]).toEqual([undefined, [FIXED], 100]);
  });
});

describe('a load goes back to the label, and says so', () => {
  const LABEL = { label: 'here' };
  const setback = 'line-changed';

  test.each<[string, (string | object)[], (string | object)[]]>([
    ['is removed', ['Line 1', PAY, 'Line 2', 'Line 3'], ['Line 1', PAY, 'Line 3']],
    ['is replaced', ['Hello', PAY, 'Take this.', 'Bye'], ['Hello', PAY, 'Mind the step!', 'Bye']],
    ['is removed, and its twin is not', ['A', PAY, 'Hm', 'B', 'Hm', 'C'], ['A', PAY, 'B', 'Hm', 'C']],
    ['has a reward moved after it', ['A', PAY, 'B', 'C'], ['A', 'B', PAY, 'C']],
    ['has a reward moved before it', ['A', 'B', PAY, 'C'], ['A', PAY, 'B', 'C']],
    ['has a reward added before it', ['A', 'B'], ['A', PAY, 'B']],
    ['has a reward freed of its condition', ['A', { if: 'y', do: [PAY] }, 'B'], ['A', PAY, 'B']],
  ])('if the line %s', async (_, old, edited) => {
    const version = (list: (string | object)[]) => scene('Before', add('x'), LABEL, ...list);
    const lines = edited.filter((each) => typeof each === 'string');
    expect(await resume(version(old), 2, version(edited))).toMatchObject({ lines, gold: 100, x: 1, setback });
  });

  test('to an earlier one, if a reward has crossed the last', async () => {
    const old = scene('A', { label: 'first' }, 'B', PAY, LABEL, 'C', 'D');
    const edited = scene('A', { label: 'first' }, 'B', LABEL, 'C', 'D', PAY);
    expect(await resume(old, 3, edited)).toMatchObject({ lines: ['B', 'C', 'D'], gold: 100, setback });
  });

  test('with the flags of the last time round a loop', async () => {
    const version = (line: string) => scene(LABEL, line, add('x'), { goto: 'here' });
    const game = await loadInto(version('Something else'), saveOf(await playTo(version('Search'), 3)));
    expect([setbackOf(game), game.flags.x]).toEqual([setback, 3]);
  });

  test('with its flags renamed and migrated, in a renamed stage', async () => {
    const game = {
      renames: { gold: 'coins' },
      redirects: { 'town/square': 'town/plaza' },
      migrations: { 1: (flags: any) => (flags.coins *= 2) },
    };
    const edited = scriptGame(
      { intro: entry(add('coins', 200), LABEL, 'A', add('x')) },
      { purse: 'coins', stage: 'plaza', game },
    );
    expect(await resume(scene(PAY, LABEL, 'A', add('x'), 'Gone'), 1, edited)).toMatchObject({
      lines: ['A'],
      coins: 200,
      x: 1,
      setback,
    });
  });

  test('to the return from a call, without the fight again', async () => {
    const version = (...list: string[]) => scene({ call: 'fight', label: 'won' }, PAY, 'Won', ...list);
    expect(await resume(version('Gone'), 2, version())).toMatchObject({ lines: ['Won'], gold: 100, setback });
  });

  test('from inside a called screen, if the call is gone', async () => {
    const old = scene('A', LABEL, add('x'), 'B', { call: 'fight', label: 'won' }, PAY);
    const edited = scene('A', LABEL, add('x'), 'B', PAY);
    // By way of a load, so that the fallback has been through a file already.
    const game = await loadInto(edited, saveOf(await loadInto(old, saveOf(await playTo(old, 2)))));
    expect([setbackOf(game), await readOn(game)]).toEqual([setback, ['B']]);
    expect(game.flags).toMatchObject({ gold: 100, x: 1 });
  });

  test('from inside a called screen, if a reward has crossed the call', async () => {
    const call = { call: 'fight', label: 'won' };
    expect(await resume(scene('A', call, PAY), 1, scene('A', PAY, call))).toMatchObject({
      lines: ['A', '(fight)'],
      gold: 100,
      setback,
    });
  });

  test('in a screen that makes its scripts after main', async () => {
    const version = (...list: string[]) =>
      scriptGame({ intro: entry('A', LABEL, PAY, ...list) }, { isLate: true });
    expect(await resume(version('B', 'C'), 2)).toMatchObject({ lines: ['C'], gold: 100, setback: undefined });
    expect(await resume(version('B', 'C'), 2, version('New', 'B', 'C'))).toMatchObject({
      lines: ['New', 'B', 'C'],
      gold: 100,
      setback,
    });
  });

  test('to before an event that is gone', async () => {
    const game = await scriptGame({ npc: { do: steps([PAY, 'A']) } }).start();
    await game.press('left');
    await shown(game);
    const loaded = await loadInto(scriptGame({ other: { do: steps(['B', PAY]) } }), saveOf(game));
    expect([setbackOf(loaded), await readOn(loaded), loaded.flags.gold]).toEqual([setback, [], 0]);
  });
});

describe('renames and swaps', () => {
  const [first, second] = [entry(add('x'), 'A', add('x')), entry(add('y'), 'B', add('y'))];

  test.each([0, 1])('entry events that are swapped each run once, from a save in number %i', async (nth) => {
    expect(await resume(scriptGame({ first, second }), nth, scriptGame({ second, first }))).toMatchObject({
      lines: ['B', 'A'],
      x: 2,
      y: 2,
      setback: 'line-changed',
    });
  });

  test.each([0, 1])('entry events that are renamed carry on, from a save in number %i', async (nth) => {
    expect(
      await resume(scriptGame({ first, second }), nth, scriptGame({ one: first, two: second })),
    ).toMatchObject({
      lines: ['A', 'B'].slice(nth),
      x: 2,
      y: 2,
      setback: undefined,
    });
  });

  test('an entry event that is renamed and rewritten starts again', async () => {
    const edited = scriptGame({ one: entry(add('x'), 'New', add('x')), second });
    expect(await resume(scriptGame({ first, second }), 0, edited)).toMatchObject({
      lines: ['New', 'B'],
      x: 2,
      y: 2,
      setback: 'line-changed',
    });
  });

  test('a called screen returns to a caller whose stage and label are renamed', async () => {
    const events = (label: string) => ({ intro: entry('A', { call: 'fight', label }, PAY, 'Won') });
    const game = { redirects: { 'town/square': 'town/plaza' } };
    const edited = scriptGame(events('victory'), { stage: 'plaza', game });
    expect(await resume(scriptGame(events('won')), 1, edited)).toMatchObject({
      lines: ['(fight)', 'Won'],
      gold: 100,
    });
  });

  test('the player is told when there is nowhere to go back to', async () => {
    const old = scene({ label: 'here' }, 'Gone');
    const bare = await old.start();
    await bare.driver.load({ gameflag: (await playTo(old, 0)).driver.checkpoint });
    expect(setbackOf(await loadInto(scene('Other'), saveOf(bare)))).toBe('scene-changed');
  });
});

describe('a save that version 0.1 made', () => {
  const fixture = (name: string) => readFileSync(`tests/fixtures/saves/0.1.0-scripts/${name}`, 'utf8');

  test.each([
    ['at-start', ['A', 'B', 'C', '(fight)', 'D', 'E'], false],
    ['at-label', ['B', 'C', '(fight)', 'D', 'E'], false],
    ['in-call', ['(fight)', 'D', 'E'], true],
    ['after-call', ['E'], true],
  ])('%s resumes as it did', async (name, lines, isMidScreen) => {
    const file = fixture(`${name}.save`);
    const version = scriptGame(JSON.parse(fixture('events.json')));
    version.project.build = JSON.parse(file).build;
    const game = await loadInto(version, file);
    expect([setbackOf(game), game.driver.entry!.isMidScreen ?? false]).toEqual([undefined, isMidScreen]);
    expect(await readOn(game)).toEqual(lines);
    expect([game.texts()[0], game.flags.gold]).toEqual(['bowing', 111]);
  });
});

test('a bookmark that makes no sense is refused as damage', async () => {
  const version = scene('A');
  const { checksum: _, ...record } = JSON.parse(saveOf(await playTo(version, 0)));
  record.bookmarks[0].spot.steps[0].nth = 7;
  await expect(loadInto(version, seal(version.project, record))).rejects.toMatchObject({ kind: 'damaged' });
});
