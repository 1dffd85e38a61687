import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { play, type TestGame } from 'gameflag/testing';
import { describe, expect, test } from 'vitest';
import { RANDOM } from '../runtime/array/cells.ts';
import { takeCheckpoint, takeSnapshot } from '../runtime/runner/snapshot.ts';
import { readRecord, snapshotOf, writeRecord } from '../saves/record.ts';
import { questLog, type Quests } from '../screens/_shared/quests.ts';
import type { FieldStage } from '../screens/field/stage.ts';
import { checkProject } from '../tools/check/check-project.ts';
import { loadProject } from '../tools/project/load-project.ts';
import { fight, isAsking } from './battle-bot.ts';
import { beginStory, canWalk, heroTile, storyBot, TO_THE_CHOICE, TO_THE_PIER } from './story-bot.ts';
import { tempProject } from './temp-project.ts';

const AFTER_THE_CRABS = 'And stay off my pier!';
const ENDINGS = [
  { bargain: 'bell', lastAnswer: undefined, wayHome: ['bell-frame'], card: 'The Bell Comes Home' },
  {
    bargain: 'pearl',
    lastAnswer: 'Leave it, and take the pearl',
    wayHome: ['to-lighthouse', 'keeper'],
    card: 'The Quiet Light',
  },
];
const VETERANS = { hasErrand: true, 'inParty.mira': true, 'experience.pip': 900, 'experience.mira': 900 };

const save = ({ driver }: TestGame): string =>
  writeRecord(driver.project, takeSnapshot(driver), { place: '', playTime: 0, savedAt: 1 });

/** Nothing but the file survives: the array is wiped, and the screen starts again. */
async function load({ driver }: TestGame, file: string): Promise<void> {
  const record = readRecord(driver.project, 'save.json', new TextEncoder().encode(file));
  driver.gameflag.fill(0);
  await driver.load(snapshotOf(driver.project, record));
}

function afterEachFrame(game: TestGame, watch: () => void | Promise<void>): void {
  const step = game.step.bind(game);
  game.step = async (frames = 1): Promise<void> => {
    for (let frame = 0; frame < frames; frame++) {
      await step();
      await watch();
    }
  };
}

/** A load puts strollers back at their places, and their whims would then change the dice of the next battle. */
function pinChanceInTheField(game: TestGame): void {
  afterEachFrame(game, () => {
    const { x, y } = heroTile(game);
    if (game.screen === 'field') game.gameflag[RANDOM] = x * 1000 + y;
  });
}

/** A load types its line out again, so the bot is back on the map a few frames sooner or later. */
function withoutClocks({ flags }: TestGame): unknown {
  return Object.entries(structuredClone(flags)).filter(([name]) => !/^(patrol|timer|questNews)/.test(name));
}

/** Adds up all that the field has handed over. A load that undid a gift takes it off again. */
function countGifts(game: TestGame): Record<string, number> {
  const gifts: Record<string, number> = {};
  const purse = (): Record<string, number> => ({
    ...(game.flags.items as object),
    gold: game.flags.gold as number,
  });
  let before = { screen: game.screen, purse: purse() };
  afterEachFrame(game, () => {
    const now = { screen: game.screen, purse: purse() };
    for (const [name, count] of Object.entries(now.purse))
      if (before.screen === 'field' && count !== before.purse[name])
        gifts[name] = (gifts[name] ?? 0) + count - before.purse[name];
    before = now;
  });
  return gifts;
}

/** With the medal's pay, and less the inn's bill. The float and the prize are given and then taken. */
function expectEachRewardOnce(game: TestGame, gifts: Record<string, number>, bargain: string): void {
  const pay = { none: 0, bronze: 30, silver: 60, gold: 100 }[game.flags.medal as string]!;
  expect(gifts).toEqual({
    gold: 60 + 40 + 40 + pay - 5,
    potion: pay === 0 ? 5 : 4,
    'big-potion': 2,
    tonic: 2,
    'smelling-salts': 2,
    bomb: 3,
    'lucky-shell': 1,
    lantern: 1,
    'lost-float': 0,
    [bargain]: 0,
  });
}

describe.each(ENDINGS)('the $bargain ending', { tags: 'slow' }, ({ bargain, lastAnswer, wayHome, card }) => {
  async function playThrough(game: TestGame): Promise<void> {
    const gifts = countGifts(game);
    await beginStory(game);
    const isOver = (): boolean => game.flags.fogLifted === true && game.texts().includes('THE END');
    const bot = storyBot(game, { lastAnswer, until: isOver });
    await bot.settle();
    await bot.visit(...TO_THE_CHOICE, ...wayHome);
    expect(game.texts()).toContain(card);
    expectEachRewardOnce(game, gifts, bargain);
    expect(game.flags.quests).toMatchObject({ rats: 'done', float: 'done', waltz: 'none' });
    await game.until(() => game.texts().includes('Title'), 200);
    await storyBot(game).settle();
    expect(game.screen).toBe('title');
  }

  test('is reached from the title, and Continue then comes back to a hero who can walk', async () => {
    const game = await play({ seed: 1 });
    let last = takeCheckpoint(game.driver);
    game.driver.on('checkpoint', () => game.screen === 'field' && (last = takeCheckpoint(game.driver)));
    await playThrough(game);
    await game.driver.load(last);
    await game.step(60);
    expect(game.texts()).toContain('The fog has lifted. Enjoy the town!');
    expect(game.flags.quests).toMatchObject({ bell: 'done' });
    await storyBot(game).visit('bell-frame', 'to-lighthouse', 'keeper', 'lamp', 'to-town');
    expect([game.stage, canWalk(game)]).toEqual(['town', true]);
  });

  test(
    'ends with the same flags when it is saved and loaded on every line',
    { timeout: 400_000 },
    async () => {
      const game = await play({ seed: 1 });
      const loaded = await play();
      pinChanceInTheField(game);
      const scene = (each: TestGame): unknown => {
        const { events } = each.driver.visit!.data!.stage as FieldStage;
        // Someone who roams goes back to their place on a load, and a patrol ends the step that it is taking.
        const restless = new Set(
          Object.values(events).map(({ sprite, roams, patrol }) => (roams || patrol) && sprite),
        );
        const cast = Object.values(events).flatMap(({ sprite }) =>
          sprite && !restless.has(sprite) ? sprite : [],
        );
        return {
          flags: structuredClone(each.flags),
          cast: cast.map((name) => each.sprites(name)),
          music: each.music,
        };
      };
      let last = game.driver.checkpoint;
      let lines = 0;
      afterEachFrame(game, async () => {
        if (game.driver.checkpoint === last) return;
        last = game.driver.checkpoint;
        const step = takeSnapshot(game.driver).bookmarks?.at(-1)?.spot.steps.at(-1);
        if (game.screen !== 'field' || (step?.kind !== 'say' && step?.kind !== 'choose')) return;
        const file = save(game);
        await load(loaded, file);
        expect({ line: step.text, ...(scene(loaded) as object) }).toEqual({
          line: step.text,
          ...(scene(game) as object),
        });
        await load(game, file);
        expect(takeSnapshot(game.driver).bookmarks!.at(-1)!.spot.steps.at(-1)).toEqual(step);
        last = game.driver.checkpoint;
        lines++;
      });
      await playThrough(game);
      expect(lines).toBeGreaterThan(60);
      const straight = await play({ seed: 1 });
      pinChanceInTheField(straight);
      await playThrough(straight);
      expect(withoutClocks(game)).toEqual(withoutClocks(straight));
    },
  );

  test('is reached with a save and a fresh start at every checkpoint', { timeout: 400_000 }, async () => {
    const game = await play({ seed: 2 });
    let last = game.driver.checkpoint.join();
    let loads = 0;
    afterEachFrame(game, async () => {
      if (game.screen === 'title' || game.driver.checkpoint.join() === last) return;
      // A load after the closing card goes to a hero who can walk, and not on to the title.
      if (game.texts().includes('Title')) return;
      await load(game, save(game));
      last = game.driver.checkpoint.join();
      loads++;
    });
    await playThrough(game);
    expect(loads).toBeGreaterThan(500);
  });
});

async function inThePierBattle(): Promise<TestGame> {
  const game = await play({ screen: 'field', stage: 'town' });
  const bot = storyBot(game, { until: () => game.screen === 'battle' });
  await bot.settle();
  await bot.visit(...TO_THE_PIER);
  await game.until(() => isAsking(game));
  return game;
}

/** A copy of our game, with one file of the field edited. */
function editedGame(name: string, edit: (text: string) => string): string {
  const { root, write } = tempProject({ 'screens/title.ts': undefined });
  for (const part of ['game.ts', 'released.json', 'screens', 'stages', 'translations'])
    cpSync(part, path.join(root, part), { recursive: true });
  const file = `stages/field/${name}`;
  write({ [file]: edit(readFileSync(file, 'utf8')) });
  return root;
}

test(
  "a save in the cutscene's battle lands on the next line, though lines were added around it",
  { tags: 'slow' },
  async () => {
    const file = save(await inThePierBattle());
    const root = editedGame('town.yarn', (text) =>
      text
        .replace(/And stay off my pier.*/, '$&\nAdded after.')
        .replace('<<move hero to=mira', 'Added before.\n<<give bomb>>\n$&'),
    );
    const game = await play({ root });
    await load(game, file);
    expect([game.screen, game.stage]).toEqual(['battle', 'pier-crabs']);
    await fight(game);
    const { gold, items } = structuredClone(game.flags) as { gold: number; items: object };
    await game.step(60);
    expect(game.texts()).toContain(AFTER_THE_CRABS);
    await game.press('confirm');
    await game.step(60);
    expect(game.texts()).toContain('Added after.');
    await storyBot(game).settle();
    expect(game.flags).toMatchObject({
      gold: gold + 40,
      items: { ...items, bomb: 0 },
      inParty: { mira: true },
    });
  },
);

test('losing on the pier wakes Pip at the inn, and the second try gives no second gift', async () => {
  const game = await play({
    screen: 'field',
    stage: 'town',
    flags: { hasErrand: true, 'healthLost.pip': 33 },
  });
  await storyBot(game, { until: () => game.screen === 'battle' }).visit('pier-ambush');
  while (game.screen === 'battle') await game.press('confirm');
  const bot = storyBot(game);
  await bot.settle();
  expect(game.stage).toBe('inn');
  expect(game.flags).toMatchObject({ fainted: false, healthLost: { pip: 0 }, inParty: { mira: false } });
  await storyBot(game, { until: () => game.screen === 'battle' }).visit('to-town', 'pier-ambush');
  expect([game.screen, game.flags.items]).toMatchObject(['battle', { potion: 5 }]);
});

test.each([false, true])(
  'open a chest, fight, return: same tile, facing and chest (reload: %s)',
  async (reloads) => {
    const game = await play({ screen: 'field', stage: 'cave', flags: VETERANS });
    await storyBot(game).visit('chest-cave-b');
    await storyBot(game, { until: () => game.screen === 'battle' }).visit('chest-cave-a');
    expect(game.screen).toBe('battle');
    const stance = (): unknown => [heroTile(game), game.flags.heroFacing];
    const before = stance();
    await game.step(30);
    if (reloads) await load(game, save(game));
    await fight(game);
    await game.step(30);
    expect([game.stage, canWalk(game), stance()]).toEqual(['cave', true, before]);
    expect(game.flags.once).toMatchObject({
      'field/cave/chest-cave-b': true,
      'field/cave/chest-cave-a': false,
    });
  },
);

test("the grotto's sentry fights whoever he meets by his chest, once, and the harpoon can be taken in hand", async () => {
  const game = await play({ screen: 'field', stage: 'grotto', flags: VETERANS });
  const bot = storyBot(game);
  await bot.settle();
  await bot.visit('chest-grotto-b', 'chest-grotto-c');
  for (let tries = 0; !(game.flags.once as Record<string, boolean>)['field/grotto/sentry']; tries++) {
    expect(tries).toBeLessThan(30);
    await game.step(30);
    await bot.settle();
  }
  expect(game.flags.worn).toMatchObject({ 'pip.weapon': 'storm-harpoon' });
  expect(game.sprites('guard')).toHaveLength(1);
});

test('a save from before there were quests gets its log from what it has done', async () => {
  const game = await play();
  await load(game, readFileSync('tests/fixtures/saves/format-1/carried-gear.save', 'utf8'));
  expect(questLog({ flags: game.flags, tables: game.driver.visit!.data!.tables } as unknown as Quests))
    .toMatchInlineSnapshot(`
    [
      {
        "earlier": [
          "See the harbourmaster, in the hall to the north.",
          "The bell is gone. Look for clues on the pier.",
        ],
        "isDone": false,
        "key": "bell",
        "name": "The Stolen Bell",
        "text": "The thief is in the sea cave. Borrow a lantern.",
      },
    ]
  `);
});

test('a tap on the shopkeeper walks up to the counter and opens the shop', async () => {
  const game = await play({ screen: 'field', stage: 'shop' });
  game.point(304, 148, true);
  await game.until(() => game.screen === 'shop', 120);
  expect([heroTile(game), game.flags.heroFacing]).toEqual([{ x: 9, y: 6 }, 'up']);
});

test("a save as a door's event starts goes on through its sound, and through the door", async () => {
  const game = await play({ screen: 'field', stage: 'shop' });
  game.hold('down');
  await game.until(() => !canWalk(game), 120);
  expect(game.stage).toBe('shop');
  await load(game, save(game));
  expect(game.stage).toBe('town');
});

test('cancel opens the bag, which comes back to the same tile', async () => {
  const game = await play({ screen: 'field', stage: 'shop' });
  await game.press('up');
  await game.press('cancel');
  await game.until(() => game.screen === 'bag', 20);
  await game.press('cancel');
  await game.step(5);
  expect([game.stage, heroTile(game)]).toEqual(['shop', { x: 9, y: 7 }]);
});

test('a saved tile that is now a wall gives way to the start', async () => {
  const game = await play({ screen: 'field', stage: 'shop' });
  await game.press('left');
  await game.step(9);
  await game.driver.load({ gameflag: game.driver.checkpoint.slice() });
  expect(heroTile(game)).toEqual({ x: 8, y: 8 });
  Object.assign(game.flags, { heroColumn: 0, heroRow: 0 });
  await game.driver.load({ gameflag: game.gameflag.slice() });
  expect(heroTile(game)).toEqual({ x: 9, y: 8 });
});

test('a name that is not on the map is a fault before the game is played', { tags: 'slow' }, async () => {
  const root = editedGame('inn.json', (text) => {
    const stage = JSON.parse(text);
    stage.events.ghost = { do: [{ move: 'sailor', to: 'at-bedd' }] };
    return JSON.stringify(stage);
  });
  const faults = JSON.stringify(
    await checkProject(await loadProject(root), { only: ['stages/field/inn.json'] }),
  );
  expect(faults).toMatch(/no place on the map called \\"ghost/);
  expect(faults).toMatch(/no actor or place \\"at-bedd/);
});

test('the story says how to walk, talk and save, in the words of the device', async () => {
  const game = await play({ screen: 'field', stage: 'town' });
  await storyBot(game).settle();
  await game.step(60);
  expect(game.texts().join()).toMatch(
    /Walk with up left down right.*press confirm to talk.\n.*autosaves. menu/,
  );
  game.setDevice({ width: 390, height: 664, touch: true });
  expect(game.texts().join()).toMatch(/Tap a place to walk/);
  game.flags.hasErrand = true;
  expect(game.texts().join()).not.toMatch(/to walk/);
});
