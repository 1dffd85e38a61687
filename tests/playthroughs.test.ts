// Random mixes of new games, loads, tabs, failures and retries, on the real driver, autosaver and slots. The
// model knows only how far each playthrough has got.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAY_TIME } from '../runtime/array/cells.ts';
import { Autosaver } from '../runtime/browser/saving/autosave.ts';
import { slotToContinue } from '../runtime/browser/saving/continue-slot.ts';
import { Driver } from '../runtime/driver/driver.ts';
import { viewFlags } from '../runtime/flags/view.ts';
import { defineScreen, int } from '../runtime/index.ts';
import { createChannels, TYPED } from '../runtime/input/channels.ts';
import type { Summary } from '../runtime/runner/save-store.ts';
import { type Snapshot, takeSnapshot } from '../runtime/runner/snapshot.ts';
import { MOST_PLAYTHROUGHS } from '../saves/autosave-room.ts';
import { memoryShelf, type Shelf } from '../saves/shelf.ts';
import { createStore } from '../saves/store.ts';
import { startArray } from '../tools/headless/start-array.ts';
import { memoryGame } from './memory-game.ts';

const SIDE_MODE = 1;

/** One browser. Each new game is numbered by the test, in its flag `story`. */
function createWorld() {
  const world = { time: 0, stories: SIDE_MODE, isDiskFull: false, isOffline: false, told: [] as Summary[] };
  const flags = { story: int(), coins: int() };
  const main = (isFight: boolean) =>
    defineScreen({
      flags,
      assets: isFight ? { hit: 'hit.wav' } : {},
      main({ flags: own, input, jump, checkpoint, stageName }) {
        own.story ||= stageName === 'side' ? SIDE_MODE : ++world.stories;
        if (!isFight) checkpoint();
        return {
          update() {
            if (input.typed() === 'm') own.coins++;
            if (input.typed() === 'm' && !isFight) checkpoint();
            if (input.typed() === 'j') jump(isFight ? 'camp' : 'fight');
            if (input.typed() === 't') jump('title');
            if (input.typed() === '!') throw new Error('a bug');
          },
        };
      },
    });
  const title = defineScreen({
    saves: false,
    main: ({ input, newGame }) => ({
      update() {
        if (input.typed() === 'n') newGame('camp', 'main');
        if (input.typed() === 's') newGame('camp', 'side', { sideMode: true });
      },
    }),
  });
  const { project, host } = memoryGame({
    screens: { title, camp: main(false), fight: main(true) },
    files: { 'stages/camp/main.json': '{}', 'stages/camp/side.json': '{}', 'screens/fight/hit.wav': '' },
  });
  const disk = memoryShelf();
  const read = (file: string) => (world.isOffline ? Promise.reject(new Error('offline')) : host.read(file));

  async function openTab() {
    let isClosed = false;
    const shelf: Shelf = {
      ...disk,
      putAtOnce: (key, value) => void (world.isDiskFull || disk.putAtOnce(key, value)),
      async change(keys, decide) {
        if (world.isDiskFull || isClosed) throw new Error('not written');
        return disk.change(keys, decide);
      },
    };
    const store = createStore(project, shelf);
    const slots = await store.slots();
    const driver = new Driver(project, { ...host, read });
    driver.on('failure', () => {});
    await driver.load({ gameflag: startArray(project, {}) });
    const summarize = ({ gameflag, replay }: Snapshot): Summary => ({
      place: String(viewFlags(gameflag, project.flags).story),
      playTime: gameflag[PLAY_TIME] + (replay?.ticks ?? 0),
      savedAt: ++world.time,
    });
    const autosaver = new Autosaver({
      driver,
      store,
      summarize,
      now: () => world.time * 1000,
      isAllowed: () => true,
      onSaved: async ({ removed }) => void (removed && world.told.push(removed)),
      onError() {},
    });
    const channels = createChannels(Object.keys(project.actions).length);
    return {
      driver,
      slots,
      autosaver,
      summarize,
      async type(letters: string) {
        for (const letter of letters) {
          channels[TYPED] = letter === ' ' ? 0 : letter.codePointAt(0)!;
          await driver.play({ next: () => channels }, 1);
          world.time++;
          autosaver.consider('playing');
        }
      },
      async pause() {
        autosaver.consider('pausing');
        await autosaver.settled();
      },
      /** No write that waits for its turn gets one. */
      async close() {
        autosaver.consider('closing');
        isClosed = true;
        await autosaver.settled();
      },
    };
  }

  /** What a fresh tab finds. */
  const list = async () => (await createStore(project, disk).slots()).list();
  return Object.assign(world, { openTab, list });
}

const tabNumber = fc.nat(2);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('play'), tabNumber, fc.integer({ min: 1, max: 25 })) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('load'), tabNumber, fc.nat()) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('load offline'), tabNumber, fc.nat()) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('new game'), tabNumber, fc.nat(3)) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('save'), tabNumber, fc.nat(1)) },
  ...['jump', 'jump', 'crash', 'retry', 'retry', 'reload', 'network', 'disk', 'delete'].map((name) => ({
    weight: 1,
    arbitrary: fc.tuple(fc.constant(name), tabNumber, fc.nat()),
  })),
);

test(
  "no playthrough's furthest point is lost, unless the player removed it or was told",
  { tags: 'slow' },
  async () => {
    const seen = { checked: 0, furthest: 0, failedLoads: 0 };
    async function playOut(steps: [string, number, number][]) {
      const world = createWorld();
      const tabs = [await world.openTab(), await world.openTab(), await world.openTab()];
      for (const tab of tabs.slice(1)) await tab.type('n');
      /** By story: the most play time at which the player has left it, with something new to save. */
      const furthest = new Map<string, number>();

      for (const [name, which, number] of steps) {
        const tab = tabs[which];
        const { driver, slots } = tab;
        if (name === 'play' && !driver.failure && driver.visit!.screen !== 'title') {
          await tab.type(`${' '.repeat(number)}m`);
          const reached = tab.summarize(takeSnapshot(driver));
          if (number % 4 === 0) await tab.close().then(async () => (tabs[which] = await world.openTab()));
          else await tab.pause();
          if (!world.isDiskFull)
            furthest.set(reached.place, Math.max(furthest.get(reached.place) ?? 0, reached.playTime));
        }
        const filled = (await slots.list()).filter((slot) => slot.canLoad);
        const chosen = filled[number % filled.length];
        if (name === 'load offline') world.isOffline = true;
        if (name.startsWith('load') && chosen && !(await driver.load(await slots.load(chosen.id))))
          seen.failedLoads++;
        if (name === 'load offline') world.isOffline = false;
        if (name === 'new game') await tab.type(number === 0 ? 'ts' : 'tn');
        if (name === 'jump') await tab.type('j');
        if (name === 'crash') await tab.type('!');
        if (name === 'retry' && driver.failure) await driver.retry();
        if (name === 'reload') await tab.close().then(async () => (tabs[which] = await world.openTab()));
        if (name === 'network') world.isOffline = !world.isOffline;
        if (name === 'disk') world.isDiskFull = !world.isDiskFull;
        if (name === 'save' && !world.isDiskFull && !driver.failure && driver.visit!.screen !== 'title') {
          const slot = (await slots.list()).find(({ id }) => id === String(number + 1))!;
          await slots.save(
            slot,
            tab.autosaver.branch,
            takeSnapshot(driver),
            tab.summarize(takeSnapshot(driver)),
          );
        }
        if (name === 'delete' && chosen && !world.isDiskFull) {
          await slots.remove(chosen);
          if (chosen.kind !== 'numbered') furthest.delete(chosen.summary!.place);
        }
        await tab.autosaver.settled();

        const stored = await world.list();
        const autosaves = stored.filter((slot) => slot.canLoad && slot.kind !== 'numbered');
        for (const [story, playTime] of furthest) {
          const times = autosaves.flatMap(({ summary }) =>
            summary!.place === story ? summary!.playTime : [],
          );
          expect(Math.max(...times), `story ${story} after "${name}"`).toBeGreaterThanOrEqual(playTime);
          seen.checked++;
        }
        seen.furthest += Number(autosaves.some((slot) => slot.kind === 'furthest'));
        if (stored.some(({ summary }) => summary && summary.place !== String(SIDE_MODE)))
          expect(slotToContinue(stored)!.summary!.place).not.toBe(String(SIDE_MODE));
      }
    }
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40 }), playOut), {
      seed: 12,
      numRuns: Number(process.env.RUNS ?? 40),
    });
    // The runs do reach the cases that matter.
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(5);
  },
);

const placesIn = async (world: ReturnType<typeof createWorld>) =>
  (await world.list())
    .flatMap(({ kind, summary }) => (summary ? `${kind} ${summary.place} at ${summary.playTime}` : []))
    .toSorted();

test('loading a longer game from a slot three times in one tab leaves the story in another', async () => {
  const world = createWorld();
  const [story, voyage] = [await world.openTab(), await world.openTab()];
  await voyage.type(`n${'m'.repeat(50)}`);
  const snapshot = takeSnapshot(voyage.driver);
  const slot = (await voyage.slots.list()).find(({ id }) => id === '1')!;
  await voyage.slots.save(slot, voyage.autosaver.branch, snapshot, voyage.summarize(snapshot));
  await voyage.pause();
  await story.type('nmm');
  await story.pause();
  for (const letters of ['mmm', 'm', 'mm']) {
    await voyage.driver.load(await voyage.slots.load('1'));
    await voyage.type(letters);
    await voyage.pause();
  }
  expect(await placesIn(world)).toEqual([
    'furthest 2 at 53',
    'latest 2 at 52',
    'latest 3 at 2',
    'numbered 2 at 50',
  ]);
});

test('a visit that changes nothing takes no place, and a side mode never takes Continue', async () => {
  const world = createWorld();
  const tab = await world.openTab();
  await tab.type('nmmmt');
  for (const visit of ['s t', 's      t', 'n   t']) await tab.type(visit);
  await tab.pause();
  expect(await placesIn(world)).toEqual(['latest 2 at 3']);

  for (const visit of ['smmmmmmt', 'smt', 'smmt']) await tab.type(visit);
  await tab.pause();
  expect(await placesIn(world)).toEqual(['furthest 1 at 6', 'latest 1 at 2', 'latest 2 at 3']);
  expect(slotToContinue(await world.list())!.summary!.place).toBe('2');
});

test('a load that is only looked at replaces nothing', async () => {
  const world = createWorld();
  const tab = await world.openTab();
  await tab.type('nmj m ');
  await tab.pause();
  const before = await world.list();
  await tab.driver.load(await tab.slots.load(slotToContinue(before)!.id));
  await tab.type(' '.repeat(40));
  await tab.close();
  expect(await world.list()).toEqual(before);
});

test(
  'past the limit the shortest of the older playthroughs goes, the player is told, and Undo has it',
  { tags: 'slow' },
  async () => {
    const world = createWorld();
    const tab = await world.openTab();
    for (let game = 0; game <= MOST_PLAYTHROUGHS; game++) {
      expect(world.told).toEqual([]);
      // The fifth is short, and the last ones are shorter still.
      await tab.type(`n${'m'.repeat(game === 4 ? 2 : game > MOST_PLAYTHROUGHS - 5 ? 1 : 3)}t`);
      await tab.pause();
    }
    expect(world.told).toMatchObject([{ place: '6', playTime: 2 }]);
    expect(await placesIn(world)).toHaveLength(MOST_PLAYTHROUGHS);
    await tab.slots.undo((await tab.slots.list()).find((slot) => slot.deleted)!);
    expect(await placesIn(world)).toContain('latest 6 at 2');
  },
);
