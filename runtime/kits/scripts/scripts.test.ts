import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { readRecord, snapshotOf, writeRecord } from '../../../saves/record.ts';
import { memoryGame } from '../../../tests/memory-game.ts';
import type { TestGame } from '../../../tools/testing/test-game.ts';
import {
  bool,
  choice,
  createDialogue,
  createScripts,
  defineScreen,
  defineScripts,
  int,
  ref,
  table,
  text,
} from '../../index.ts';
import { loadScreen } from '../../runner/load-screen.ts';
import { createResources } from '../../assets/resources.ts';
import { takeSnapshot } from '../../runner/snapshot.ts';

const grammar = defineScripts({ commands: { pose: z.object({ pose: z.string() }) } });

const town = defineScreen({
  flags: {
    ...grammar.flags,
    gold: int(),
    hero: text(8, { default: '{gold}' }),
    quest: choice(['unheard', 'taken']),
    items: table({ rowsOf: 'items' }, int({ min: 0, max: 99 })),
  },
  stage: z.object({
    people: z.record(z.string(), z.object({ name: ref.text() })).default({}),
    events: grammar.events,
  }),
  main(context) {
    let pose = 'standing';
    const strike = (step: { pose: string }) => void (pose = step.pose);
    const scripts = createScripts(grammar, context, {
      ...context.stage,
      dialogue: createDialogue(context),
      commands: { pose: { run: strike, restore: strike } },
    });
    return {
      update() {
        if (context.input.pressed('left')) scripts.trigger('npc', 'talk');
        scripts.update();
      },
      draw(g) {
        g.text(`${pose}, ${scripts.running ?? 'idle'}`, 0, 0);
        scripts.draw(g);
      },
    };
  },
});
const fight = defineScreen({
  main: ({ input, back }) => ({ update: () => void (input.pressed('confirm') && back()) }),
});

function story(events: object, people = {}) {
  const stage = JSON.stringify({ people, events }, undefined, 1);
  const files = { 'stages/town/square.json': stage, 'stages/_data/items.json': '{ "rope": {}, "map": {} }' };
  const game = memoryGame({ screens: { town, fight }, files, game: { languages: ['en', 'ja'] } });
  game.project.build = stage;
  return game;
}

async function reloaded(game: TestGame, into: ReturnType<typeof story>): Promise<TestGame> {
  const file = writeRecord(game.driver.project, takeSnapshot(game.driver), {
    place: '',
    playTime: 0,
    savedAt: 0,
  });
  const fresh = await into.start();
  await fresh.driver.load(snapshotOf(into.project, readRecord(into.project, 'save', Buffer.from(file))));
  return fresh;
}

/** Confirms until the script is over, and returns each line that it showed in full. */
async function readOn(game: TestGame): Promise<string[]> {
  const lines: string[] = [];
  for (
    await game.step(40);
    game.screen !== 'town' || !game.texts()[0].endsWith('idle');
    await game.step(40)
  ) {
    lines.push(game.screen === 'town' ? game.texts().slice(1).join('|') : '(fight)');
    await game.press('confirm');
  }
  return lines;
}

const entry = (...steps: object[]) => ({ on: 'entry', once: true, do: steps });

test('a line types out in the player’s language, with flags filled in once', async () => {
  const line = { en: 'Hello {hero}, {gold} coins', ja: 'やあ、{gold}枚だね' };
  const game = await story(
    { intro: entry({ say: line, who: 'oda' }) },
    { oda: { name: { en: 'Oda', ja: 'オダ' } } },
  ).start({ flags: { gold: 7 } });
  await game.step(6);
  expect(game.texts().slice(1)).toEqual(['Oda', 'Hell']);
  await game.press('confirm');
  expect(game.texts().at(-1)).toBe('Hello {gold}, 7 coins');
  game.flags.language = 'ja';
  expect(game.texts().slice(1)).toEqual(['オダ', 'やあ、7枚だね']);
});

test('choices offer what their conditions allow, by keys or pointer', async () => {
  const options = [
    { text: 'Bribe', if: { flag: 'gold', atLeast: 5 }, do: [{ set: 'gold', add: -5 }] },
    { text: 'Help', do: [{ set: 'quest', to: 'taken' }, { give: 'rope', count: 3 }, { take: 'rope' }] },
    { text: 'Leave' },
  ];
  const game = await story({
    npc: {
      do: [
        { choose: options },
        { if: { all: ['items.rope', { not: 'gold' }] }, do: [{ say: 'Thanks' }], else: [{ say: 'Bye' }] },
      ],
    },
  }).start();
  await game.press('left');
  await game.step(3);
  await game.press('cancel');
  expect(await readOn(game)).toEqual(['Help|Leave', 'Bye']);
  await game.press('left');
  await game.step(3);
  game.point(600, 210, true);
  expect(await readOn(game)).toEqual(['Thanks']);
  expect(game.flags).toMatchObject({ quest: 'taken', items: { rope: 2 } });
});

describe('a fight in the middle of an event that another runs', () => {
  const cutscene = (before: object[] = [], after: object[] = []) => ({
    intro: entry(
      ...before,
      { pose: 'kneeling' },
      { give: 'map' },
      { if: 'items.map', do: [...before, { run: 'brawl', label: 'outer' }] },
      { say: 'End' },
    ),
    brawl: {
      on: 'run',
      do: [
        ...before,
        { say: 'Fight!' },
        { call: 'fight', label: 'inner' },
        ...after,
        { say: 'Won' },
        { give: 'rope' },
      ],
    },
    later: entry({ set: 'gold', add: 1 }, { wait: 9 }, { label: 'rest' }, { set: 'gold', add: 10 }),
  });
  const REWARDS = { gold: 11, items: { map: 1, rope: 1 } };

  test('comes back to the next line, even after a save and an edit', async () => {
    const game = await story(cutscene()).start();
    while (game.screen === 'town') await game.press('confirm');
    const loaded = await reloaded(
      game,
      story(cutscene([{ say: 'New' }, { give: 'rope' }], [{ say: 'Phew' }])),
    );
    expect(await readOn(loaded)).toEqual(['(fight)', 'Phew', 'Won', 'End']);
    expect(loaded.texts()[0]).toBe('kneeling, idle');
    expect(loaded.flags).toMatchObject(REWARDS);
  });

  test('gives each reward once, wherever the player saves and loads', { tags: 'slow' }, async () => {
    const version = story(cutscene());
    const saves = fc.array(fc.nat(30), { maxLength: 6 });
    const property = fc.asyncProperty(saves, async (gaps) => {
      let game = await version.start();
      for (const frames of gaps) {
        for (let frame = 0; frame < frames; frame++) await (frame % 2 ? game.press('confirm') : game.step());
        game = await reloaded(game, version);
      }
      await readOn(game);
      expect(game.flags).toMatchObject(REWARDS);
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

test('an entry event runs on arrival, and not again on a load', async () => {
  const version = story({ toll: { on: 'entry', do: [{ set: 'gold', add: 1 }] } });
  const game = await version.start();
  await game.step(5);
  const loaded = await reloaded(game, version);
  await loaded.step(5);
  expect(loaded.flags.gold).toBe(1);
});

test('"stop" leaves a once event to be tried again', async () => {
  const steps = [
    { set: 'gold', add: 1 },
    { if: { flag: 'gold', below: 2 }, do: [{ stop: true }] },
  ];
  const game = await story({ npc: { once: true, do: steps } }).start();
  for (let talks = 0; talks < 4; talks++) await game.press('left').then(() => game.step(3));
  expect(game.flags).toMatchObject({ gold: 2, once: { 'town/square/npc': true } });
});

test('a loop may repeat, but one that never waits is stopped at its line', async () => {
  const loop = (condition: object) =>
    story({
      intro: entry({ label: 'top' }, { set: 'gold', add: 1 }, { if: condition, do: [{ goto: 'top' }] }),
    }).start();
  const bounded = await loop({ flag: 'gold', below: 5 });
  await bounded.step(5);
  expect(bounded.flags.gold).toBe(5);
  await expect((await loop({ flag: 'gold' })).step(5)).rejects.toThrow(
    /^stages\/town\/square\.json:\d+:\d+: this script has taken 10000 steps without waiting/,
  );
});

test('an answer that cannot be given is greyed on request, and a speaker can be computed', async () => {
  const choose = [
    { text: 'Pay {n}', if: 'gold', values: { n: { '+': [1, 2] } }, do: [{ set: 'gold', add: -3 }] },
    { text: 'Run' },
  ];
  const game = await story({
    intro: entry({ choose, ask: 'Well?', who: { flag: 'hero' }, unavailable: 'grey' }),
  }).start();
  await game.step(40);
  expect(game.texts().slice(1)).toEqual(['{gold}', 'Well?', 'Pay 3', 'Run']);
  await game.press('confirm');
  expect(game.flags.gold).toBe(0);
});

test('a question with no answer left is passed over, unless it has "alwaysAsk"', async () => {
  const choose = [{ text: 'Pay', if: 'gold' }];
  const game = await story({
    intro: entry({ choose, ask: 'One' }, { choose, ask: 'Two', alwaysAsk: true }),
  }).start();
  expect(await readOn(game)).toEqual(['Two']);
});

test.each([
  [{ set: 'gold', from: { '/': [0, 0] } }, 'flag "gold" cannot hold NaN'],
  [{ perform: 'give', values: { give: 'hero' } }, 'no flag "items.{gold}"'],
  [{ perform: 'wait', values: { wait: 0.5 } }, '"wait" cannot be 0.5'],
])('a value that is wrong only in play stops %j at its line', async (step, message) => {
  const game = await story({ intro: entry(step) }).start();
  const error = await game.step(5).catch(String);
  expect(error).toMatch(/stages\/town\/square\.json:\d+:\d+: /);
  expect(error).toContain(message);
});

test('a formula that depends on itself is a fault', async () => {
  const events = { a: { value: { not: { formula: 'b' } } }, b: { value: { formula: 'a' } } };
  await expect(story(events).start()).rejects.toThrow('the value of "a" depends on itself');
});

test.each([
  [{ sya: 'Hi' }, 'unknown key "sya"; did you mean "say"?'],
  [{ say: 'You have {glod}' }, 'no flag "glod"; did you mean "gold"?'],
  [{ say: { en: 'Hi' } }, 'warning: missing translation: "ja"'],
  [{ say: { en: 'Hi', jp: 'やあ' } }, 'warning: no language "jp"'],
  [{ give: 'roep' }, 'no item "roep"; did you mean "rope"?'],
  [{ set: 'quest', to: 'takn' }, 'flag "quest" has no option "takn"; did you mean "taken"?'],
  [{ set: 'gold' }, 'needs one of "to", "add" and "from"'],
  [{ if: { flag: 'gold', is: 'lots' } }, 'flag "gold" holds a number, not "lots"'],
  [{ if: { atLeast: 1 } }, 'missing key "flag"'],
  [{ if: { flag: 'gold', atleast: 1 } }, 'unknown key "atleast"; did you mean "atLeast"?'],
  [{ if: { '>': ['glod', 1] } }, 'no flag "glod"; did you mean "gold"?'],
  [{ if: { '>': ['gold', 'hero'] } }, '">" needs a number here, not text'],
  [{ if: { '==': ['gold', true] } }, '"==" needs a number here, not true or false'],
  [{ if: { '==': ['quest', { text: 'takn' }] } }, 'warning: flag "quest" has no option "takn"'],
  [{ if: { not: { dise: 6 } } }, 'unknown key "dise"; did you mean "dice"?'],
  [{ if: { dice: [6, 6] } }, '"dice" takes 1 value, not 2'],
  [{ if: { dice: 6, not: 'gold' } }, 'each need an object of their own'],
  [{ if: { dice: null } }, 'found null'],
  [{ if: { visited: 'ohter' } }, 'no event "ohter"; did you mean "other"?'],
  [{ set: 'gold', from: 'hero' }, 'flag "gold" holds a number, not text'],
  [{ set: 'hero', add: 'gold' }, 'flag "hero" holds text, not a number'],
  [{ set: 'quest', from: { text: 'takn' } }, 'did you mean "taken"?'],
  [{ say: '{rol}', values: { roll: 1 } }, 'no flag "rol"'],
  [{ say: 'Hi', who: 'nobody' }, '"nobody"'],
  [{ jump: 'ohter' }, 'did you mean "other"?'],
  [{ once: 'hero' }, 'cannot be a "once" mark'],
  [{ pick: [{ do: [{ sya: 'Hi' }] }] }, 'did you mean "say"?'],
  [{ perform: 'gvie', values: {} }, 'did you mean "give"?'],
  [{ perform: 'give', values: { count: 'gold' } }, '"give" needs "give"'],
  [{ perform: 'give', with: { give: 'roep' }, values: { count: 'gold' } }, 'did you mean "rope"?'],
  [{ call: 'fight' }, 'missing key "label"'],
  [{ call: 'town', stage: 'sqare', label: 'a' }, 'no stage "sqare"; did you mean "square"?'],
  [{ goto: 'nowhere' }, 'this event has no label "nowhere"'],
  [{ label: 'taken' }, 'the label "taken" is already used'],
  [{ run: 'intro' }, 'would run itself without end'],
  [{ run: 'other' }, 'running it needs a "label" here too'],
])('check finds the fault in %j', async (step, message) => {
  const { project, host } = story({ other: { do: [{ label: 'taken' }] }, intro: entry(step) });
  await expect(
    loadScreen(project, host, createResources(host), { screen: 'town', stage: 'square' }, true),
  ).rejects.toThrow(message);
});

test('a missing translation does not stop the game', async () => {
  const game = await story({ intro: entry({ say: { en: 'Hi' } }) }).start({ flags: { language: 'ja' } });
  expect(await readOn(game)).toEqual(['Hi']);
});

test('a game with 8 party members, 150 items and 300 chests fits in the array', async () => {
  const rows = (prefix: string, count: number, row: object) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [prefix + i, row]));
  const member = (max: number) => table({ rowsOf: 'party' }, int({ min: 0, max }));
  const gear = () => table({ rowsOf: 'party' }, choice({ rowsOf: 'items' }));
  const flags = {
    ...town.flags,
    name: table({ rowsOf: 'party' }, text(8)),
    joined: table({ rowsOf: 'party' }, bool()),
    level: member(99),
    experience: member(9_999_999),
    health: member(9999),
    magic: member(999),
    attack: member(999),
    defence: member(999),
    speed: member(999),
    weapon: gear(),
    armour: gear(),
    charm: gear(),
  };
  const chests = rows('chest', 299, { once: true, do: [{ give: 'item0' }] });
  const files = {
    'stages/_data/party.json': JSON.stringify(rows('hero', 8, {})),
    'stages/_data/items.json': JSON.stringify(rows('item', 150, {})),
    'stages/town/world.json': JSON.stringify({
      events: { ...chests, npc: { once: true, do: [{ give: 'item149', count: 99 }] } },
    }),
  };
  const game = await memoryGame({ screens: { town: { ...town, flags } }, files }).start();
  await game.press('left');
  await game.step(3);
  expect(Object.keys(game.flags.once)).toHaveLength(300);
  expect(game.flags).toMatchObject({
    items: { item149: 99, item0: 0 },
    once: { 'town/world/npc': true, 'town/world/chest0': false },
  });
});
