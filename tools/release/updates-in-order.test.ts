import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { LABEL, STACK } from '../../runtime/array/cells.ts';
import {
  choice,
  createDialogue,
  createScripts,
  defineScreen,
  defineScripts,
  type Flag,
  int,
  screenId,
  table,
} from '../../runtime/index.ts';
import type { Project } from '../../runtime/project/project.ts';
import { takeSnapshot } from '../../runtime/runner/snapshot.ts';
import type { Game } from '../../runtime/screen/define-game.ts';
import { mergePlayer } from '../../saves/player-record.ts';
import { writeRecord } from '../../saves/record.ts';
import { updatePlayer } from '../../saves/update-player.ts';
import { fileOf, opened, SUMMARY, valuesOf } from '../../tests/fixtures/saves/versions.ts';
import { Releases } from '../../tests/histories/releases.ts';
import type { MemoryGameOptions } from '../../tests/memory-game.ts';
import { startArray } from '../headless/start-array.ts';

const grammar = defineScripts({ commands: {} });

/** `stages` has each stage's events, by `screen/stage`. */
function game(
  flags: Record<string, Flag<unknown>>,
  settings: Partial<Game> = {},
  stages: Record<string, object> = { 'field/cave': {} },
): MemoryGameOptions {
  const screen = defineScreen({
    flags: { ...grammar.flags, ...flags },
    stage: z.object({ events: grammar.events }),
    main: (context) =>
      createScripts(grammar, context, { ...context.stage, dialogue: createDialogue(context), commands: {} }),
  });
  const places = Object.keys(stages);
  return {
    screens: Object.fromEntries(places.map((place) => [place.split('/')[0], screen])),
    files: Object.fromEntries(
      places.map((place) => [`stages/${place}.json`, JSON.stringify({ events: stages[place] })]),
    ),
    game: settings,
  };
}

const empty = (...places: string[]) => Object.fromEntries(places.map((place) => [place, {}]));
const loaded = (project: Project, file: string) => valuesOf(project, opened(project, file));
const best = (keep = false) => ({ best: table({ stagesOf: 'field' }, int({ keep })) });

/** Releases each version in turn, and returns the flags of the first one's save in the last. */
function through(flags: Record<string, any>, first: MemoryGameOptions, ...later: MemoryGameOptions[]) {
  const releases = new Releases();
  const file = fileOf(releases.release(first), { flags });
  return loaded(later.map((each) => releases.release(each)).at(-1)!, file);
}

function faultsAfter(...versions: MemoryGameOptions[]): string {
  const releases = new Releases();
  for (const each of versions.slice(0, -1)) releases.release(each);
  return releases.faults(versions.at(-1)!).join('\n');
}

describe('a forgotten rename', () => {
  const first = game({ gold: int(), hp: int(), bag: table(['map'], int()) });
  const after = (flags: object, migration: (flags: any) => unknown) =>
    faultsAfter(first, game({ hp: int(), ...flags }, { migrations: { 1: migration } }));
  const coins = { coins: int(), bag: table(['map'], int()) };

  test.each([
    ['an unrelated migration', (flags: any) => (flags.hp *= 2)],
    ['a migration of the old name', (flags: any) => (flags.gold *= 2)],
    ['a migration of the new name', (flags: any) => (flags.coins = (flags.coins ?? 0) + 1)],
  ])('is reported beside %s', (_, migration) => {
    expect(after(coins, migration)).toContain('renames: { "gold": "coins" }');
  });

  test('of a key is reported beside a migration', () => {
    const chart = { gold: int(), bag: table(['chart'], int()) };
    expect(after(chart, (flags) => (flags.hp *= 2))).toContain('renames: { "bag.map": "chart" }');
  });

  test('is not suspected where the migration moves the value, or fills the new flag', () => {
    expect(after(coins, (flags) => (flags.coins = flags.gold * 10))).toBe('');
    expect(after(coins, (flags) => flags.hp > 5 && (flags.hp += flags.gold))).toBe('');
    expect(after(coins, (flags) => (flags.coins = flags.hp))).toBe('');
  });
});

describe('a once event stays used up', () => {
  const chest = (name: string) => ({ [name]: { once: true, do: [{ say: 'Gold!' }] } });
  const first = game({}, {}, { 'field/cave': chest('chest') });
  const redirects = { 'field/cave': 'field/grotto' };
  const used = { 'once.field/cave/chest': true };
  const last = (renames: Game['renames']) =>
    game({}, { redirects, renames }, { 'field/grotto': chest('box') });

  test.each([{ 'once.field/grotto/chest': 'field/grotto/box' }, { 'field/grotto/event:chest': 'box' }])(
    'if its stage is renamed, and then it is, by %o',
    (renames: any) => {
      const second = game({}, { redirects }, { 'field/grotto': chest('chest') });
      expect(through(used, first, second, last(renames)).once).toEqual({ 'field/grotto/box': true });
      expect(through(used, first, last(renames)).once).toEqual({ 'field/grotto/box': true });
    },
  );

  test('if it is renamed, and then its stage is', () => {
    const renames = { 'once.field/cave/chest': 'field/cave/box' };
    const second = game({}, { renames }, { 'field/cave': chest('box') });
    expect(through(used, first, second, last(renames)).once).toEqual({ 'field/grotto/box': true });
  });
});

describe('a stage that is merged into another does not take its score', () => {
  const versions = (keep: boolean) => [
    game(best(keep), {}, empty('field/cave', 'field/sea')),
    game(best(keep), { redirects: { 'field/sea': 'field/cave' } }),
    game(
      best(keep),
      { redirects: { 'field/sea': 'field/cave', 'field/cave': 'field/grotto' } },
      empty('field/grotto'),
    ),
  ];
  const scores = { 'best.cave': 70, 'best.sea': 5 };

  test('when that one is renamed, in a later release or the same', () => {
    const [first, second, third] = versions(false);
    expect(through(scores, first, second, third).best).toEqual({ grotto: 70 });
    expect(through(scores, first, third).best).toEqual({ grotto: 70 });
  });

  test('in the player’s record, even if the other has none', () => {
    const releases = new Releases();
    const [first, , third] = versions(true).map((each) => releases.release(each));
    const kept = (flags: Record<string, number>) =>
      updatePlayer(third, mergePlayer(first, {}, { flags })).flags;
    expect([kept(scores), kept({ 'best.sea': 5 })]).toEqual([{ 'best.grotto': 70 }, {}]);
  });

  test('and check asks which is which, if both lead to one new stage', () => {
    const redirects = { 'field/sea': 'field/grotto', 'field/cave': 'field/grotto' };
    expect(faultsAfter(versions(false)[0], game(best(), { redirects }, empty('field/grotto')))).toContain(
      'both "best.cave" and "best.sea"',
    );
  });
});

test('a redirect moves only its own screen’s table and choice', () => {
  const flags = { ...best(), other: table({ stagesOf: 'mine' }, int()), last: choice({ stagesOf: 'mine' }) };
  const redirects = { 'field/cave': 'field/a', 'mine/cave': 'mine/b' };
  expect(
    through(
      { 'best.cave': 1, 'other.cave': 2 },
      game(flags, {}, empty('field/cave', 'mine/cave')),
      game(flags, { redirects }, empty('field/a', 'field/b', 'mine/a', 'mine/b')),
    ),
  ).toMatchObject({ best: { a: 1, b: 0 }, other: { a: 0, b: 2 }, last: 'b' });
});

describe('a migration', () => {
  const flags = (coins: string, map: string, sword: string) => ({
    [coins]: int(),
    bag: table([map], int()),
    weapon: choice(['stick', sword]),
  });
  const [before, after] = [flags('coins', 'map', 'sword'), flags('cash', 'chart', 'sabre')];
  const renames = { coins: 'cash', 'bag.map': 'chart', 'weapon.sword': 'sabre' };
  const asWritten = (f: any) => f.weapon === 'sword' && (f.coins *= 10) && (f.bag.map += 1);
  const rewritten = (f: any) => f.weapon === 'sabre' && (f.cash *= 10) && (f.bag.chart += 1);

  test.each([asWritten, rewritten])(
    'works after later renames, whether or not it was edited too: %#',
    (today) => {
      expect(
        through(
          { coins: 9, weapon: 'sword' },
          game(before),
          game(before, { migrations: { 1: asWritten } }),
          game(after, { renames, migrations: { 1: today } }),
        ),
      ).toMatchObject({ cash: 90, bag: { chart: 1 }, weapon: 'sabre' });
    },
  );

  test('works on a flag that is renamed before it is released', () => {
    const migrations = { 1: (f: any) => (f.coins *= 10) };
    expect(through({ coins: 9 }, game(before), game(after, { renames, migrations })).cash).toBe(90);
  });

  test('finds a flag that an earlier release added, and is refused one that its own adds', () => {
    const lives = { lives: int({ default: 3 }) };
    const last = game(lives, { migrations: { 1: (f) => (f.lives += 1) } });
    expect(through({}, game({}), game(lives), last).lives).toBe(4);
    expect(faultsAfter(game({}), last)).toContain('makes "lives" NaN');
  });
});

describe('a released entry', () => {
  const [first, second] = [
    game({ gold: int() }),
    game({ coins: int(), gems: int() }, { renames: { gold: 'coins' } }),
  ];

  test('may be deleted, and its old name used again', () => {
    expect(
      through({ gold: 9 }, first, second, game({ coins: int(), gems: int(), gold: int() })),
    ).toMatchObject({
      coins: 9,
      gold: 0,
    });
  });

  test('may be corrected', () => {
    const third = game({ coins: int(), gems: int() }, { renames: { gold: 'gems' } });
    expect(through({ gold: 9 }, first, second, third)).toMatchObject({ coins: 0, gems: 9 });
  });

  test('that dropped a name keeps it from being used again', () => {
    expect(faultsAfter(first, game({}, { renames: { gold: null } }), first)).toContain(
      'a release dropped "gold"',
    );
  });
});

test('a save by an unreleased build loads, with names that no release had', () => {
  const releases = new Releases();
  releases.release(game({ gold: int(), ...best() }));
  const draft = game(
    { draft: int(), ...best() },
    { renames: { gold: 'draft' }, redirects: { 'field/cave': 'field/draft' } },
    empty('field/draft'),
  );
  const file = fileOf(releases.build(draft).project, { flags: { draft: 9, 'best.draft': 7 } });
  const settings = {
    renames: { gold: 'draft', draft: 'coins' },
    redirects: { 'field/cave': 'field/draft', 'field/draft': 'field/grotto' },
  };
  const today = releases.release(game({ coins: int(), ...best() }, settings, empty('field/grotto')));
  expect(loaded(today, file)).toMatchObject({ coins: 9, best: { grotto: 7 } });
});

test('a stage that is renamed along with its screen needs its own redirect, but a stand-in does not', () => {
  const first = game({}, {}, empty('field/cave', 'field/sea'));
  // Another screen's stage of the same name says nothing of this one.
  const settings = { redirects: { field: 'land', 'mine/sea': 'land/cave' } };
  expect(faultsAfter(first, game({}, settings, empty('land/cave', 'land/bay')))).toContain(
    'redirects: { "field/sea": "land/bay" }',
  );
  expect(faultsAfter(first, game({}, settings, empty('land/cave')))).toContain('"field/sea": "land/cave"');
  expect(faultsAfter(first, game({}, settings, empty('land/one', 'land/two')))).toBe('');
});

describe('renumbering', () => {
  const levels = (redirects: Game['redirects'], ...numbers: number[]) =>
    game({}, { redirects }, empty(...numbers.map((number) => `field/${number}`)));

  test('is refused, to insert a stage or to remove one', () => {
    expect(
      faultsAfter(levels({}, 1, 2, 3), levels({ 'field/2': 'field/3', 'field/3': 'field/4' }, 1, 2, 3, 4)),
    ).toContain('saves in "field/2" would land in "field/4"');
    expect(
      faultsAfter(levels({}, 1, 2, 3, 4), levels({ 'field/3': 'field/2', 'field/4': 'field/3' }, 1, 2, 3)),
    ).toContain('saves in "field/4" would land in "field/2"');
  });

  test('is not suspected of stages that are retired but keep their files', () => {
    expect(
      faultsAfter(levels({}, 1, 2, 3), levels({ 'field/1': 'field/2', 'field/2': 'field/3' }, 1, 2, 3)),
    ).toBe('');
  });
});

describe('entry events, in a game that was first released with 0.1.0', () => {
  const entries = (renames: Game['renames'], ...names: string[]) => {
    const events = names.map((name) => [name, { on: 'entry', do: [{ set: 'gold', add: 1 }] }]);
    return game({ gold: int() }, { renames }, { 'field/cave': Object.fromEntries(events) });
  };
  function upgraded() {
    const releases = new Releases();
    const first = releases.release(entries({}, 'a', 'b'), true);
    releases.release(entries({}, 'a', 'b'));
    return { releases, first };
  }

  test.each([
    [['c', 'b'], 'renames: { "field/cave/event:a": "c" }'],
    [['b', 'a'], 'Put them back in this order: "a", "b"'],
    [['b'], '"a": { "on": "entry", "do": [] }'],
  ])('cannot silently become %o', (names, line) => {
    expect(upgraded().releases.faults(entries({}, ...names))).toEqual([expect.stringContaining(line)]);
    // Later saves follow these edits by themselves.
    expect(faultsAfter(entries({}, 'a', 'b'), entries({}, ...names))).toBe('');
  });

  test('each pay once after a declared rename', async () => {
    const { releases, first } = upgraded();
    const gameflag = startArray(first, {}).with(LABEL, screenId('start:a'));
    const renamed = entries({ 'field/cave/event:a': 'c' }, 'c', 'b');
    expect(releases.faults(renamed)).toEqual([]);
    const today = releases.build(renamed);
    const played = await today.start();
    await played.driver.load(opened(today.project, writeRecord(first, { gameflag }, SUMMARY)));
    await played.step(10);
    expect(played.flags.gold).toBe(2);
  });
});

test('a stage that is merged into a renamed one need not have its labels there', () => {
  const labelled = (label: string) => ({ talk: { do: [{ label }] } });
  const redirects = { 'field/sea': 'field/cave', 'field/cave': 'field/grotto' };
  const first = game({}, {}, { 'field/cave': labelled('won'), 'field/sea': labelled('sunk') });
  const last = (label: string) => game({}, { redirects }, { 'field/grotto': labelled(label) });
  expect(faultsAfter(first, last('won'))).toBe('');
  expect(faultsAfter(first, last('beaten'))).toMatch(/^[^\n]*label "won"[^\n]*$/);
});

describe('a caller whose stage and label are renamed', () => {
  const version = (stage: string, outer: string, label: string, settings: Partial<Game> = {}) => {
    const events = {
      start: { on: 'entry', do: [{ run: 'fight', label: outer }] },
      fight: {
        do: [
          { call: 'battle', label },
          { set: 'gold', add: 5 },
        ],
      },
    };
    const source = game({ gold: int() }, settings, { [`field/${stage}`]: events });
    source.screens.battle = defineScreen({
      main: ({ back, input }) => ({ update: () => void (input.pressed('confirm') && back()) }),
    });
    return source;
  };
  const first = version('cave', 'met', 'won');
  const redirects = { 'field/cave': 'field/grotto' };

  test('is refused until the rename is declared', () => {
    expect(faultsAfter(first, version('grotto', 'met', 'beaten', { redirects }))).toMatch(
      /^[^\n]*renames: { "field\/grotto\/label:won": "beaten" }[^\n]*$/,
    );
    const renames = { 'field/grotto/label:won': 'baeten' };
    expect(faultsAfter(first, version('grotto', 'met', 'beaten', { redirects, renames }))).toContain(
      'did you mean "beaten"',
    );
  });

  test.each(['with', 'without'])('then gives its reward, to a save %s bookmarks', async (kind) => {
    const releases = new Releases();
    const project = releases.release(first);
    const old = await releases.build(first).start();
    await old.step(30);
    expect(old.screen).toBe('battle');
    const { gameflag, bookmarks } = takeSnapshot(old.driver);
    const file = writeRecord(
      project,
      { gameflag, bookmarks: kind === 'with' ? bookmarks : undefined },
      SUMMARY,
    );

    const renames = { 'field/cave/label:won': 'beaten', 'field/grotto/label:met': 'seen' };
    const second = version('grotto', 'seen', 'beaten', { redirects, renames });
    releases.release(second);
    const today = releases.build(second);
    const snapshot = opened(today.project, file);
    expect(snapshot.gameflag[STACK + 3]).toBe(screenId('seen/beaten'));
    const played = await today.start();
    await played.driver.load(snapshot);
    expect(played.screen).toBe('battle');
    await played.press('confirm');
    await played.step(30);
    expect([played.stage, played.flags.gold]).toEqual(['grotto', 5]);
  });
});
