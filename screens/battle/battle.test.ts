import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { fight, isAsking, order, tap } from '../../tests/battle-bot.ts';
import { experienceFor } from '../_shared/party.ts';

type Flags = Record<string, number | boolean | string>;

const SEEDS = [1, 2, 3, 4, 5];
const GEAR = { 'items.iron-hook': 1, 'items.oilskin': 1, 'items.potion': 5 };

function pair(level: number): Flags {
  const experience = experienceFor(level);
  return { 'inParty.mira': true, 'experience.pip': experience, 'experience.mira': experience };
}

async function enter(stage: string, flags: Flags = {}, seed = 1): Promise<TestGame> {
  const game = await play({ screen: 'battle', stage, flags, seed });
  await game.until(() => isAsking(game), 900);
  return game;
}

async function click(game: TestGame, x: number, y: number): Promise<void> {
  game.point(x, y, true);
  await game.step(1);
  game.point(x, y, false);
  await game.step(1);
}

test.each([
  ['pier-crabs', {}],
  ['cellar-rats', {}],
  ['cave-bats', pair(2)],
  ['cave-crabs', pair(2)],
  ['cave-jellies', pair(2)],
  ['grotto-urchins', pair(3)],
  ['grotto-mixed', pair(3)],
  ['grotto-guard', pair(3)],
  ['moray', { ...pair(4), ...GEAR }],
  ['moray', { ...pair(4), 'items.big-potion': 1 }],
])('a careful player wins %s at the level meant for it', { timeout: 30_000 }, async (stage, flags) => {
  for (const seed of SEEDS) {
    const game = await enter(stage, flags, seed);
    await fight(game);
    expect(game.flags, `seed ${seed}`).toMatchObject({ won: true, fled: false });
  }
});

test(
  'the boss beats a party of level 1, and leaves it down for the caller',
  { timeout: 30_000 },
  async () => {
    for (const seed of SEEDS) {
      const game = await enter('moray', { ...pair(1), won: true }, seed);
      await fight(game);
      expect(game.flags).toMatchObject({
        won: false,
        fled: false,
        gold: 0,
        healthLost: { pip: 34, mira: 28 },
      });
    }
  },
);

// The shortest way to her brings a party to level 4, and opening every chest to level 5.
test.each([4, 5])(
  'at level %i, even with gear, the boss beats a party that only attacks',
  { timeout: 30_000 },
  async (level) => {
    for (const seed of SEEDS) {
      const game = await enter('moray', { ...pair(level), ...GEAR, 'items.lucky-shell': 1 }, seed);
      while (game.screen === 'battle') await tap(game, 'confirm');
      expect(game.flags.won, `seed ${seed}`).toBe(false);
    }
  },
);

test('confirm alone wins the first fight, which has no way out', async () => {
  const game = await enter('pier-crabs', { fled: true });
  expect(game.texts()).not.toContain('Flee');
  while (game.screen === 'battle') await tap(game, 'confirm');
  expect(game.flags).toMatchObject({ won: true, fled: false, gold: 16, experience: { pip: 10, mira: 10 } });
});

test('a pointer alone wins it too, by clicking on the crabs', async () => {
  const game = await enter('pier-crabs');
  await click(game, 60, 268);
  await click(game, 234, 170);
  await game.step(60);
  await game.until(() => isAsking(game), 900);
  await click(game, 60, 268);
  expect(game.texts().filter((text) => text.endsWith('/12'))).toEqual([
    '12/12',
    expect.not.stringMatching('12/'),
  ]);
  while (game.screen === 'battle') await click(game, game.texts().includes('Back') ? 200 : 60, 268);
  expect(game.flags.won).toBe(true);
});

test('a potion heals and is used up, but not if the player backs out', async () => {
  const game = await enter('pier-crabs', { 'healthLost.pip': 31 });
  await order(game, 'Items', 'Back');
  await tap(game, 'cancel');
  expect(game.flags).toMatchObject({ items: { potion: 3 } });

  const other = await enter('pier-crabs', { 'healthLost.pip': 31 });
  await order(other, 'Items', 'Potion', 'Pip');
  await other.step(20);
  expect(other.flags).toMatchObject({ items: { potion: 2 }, healthLost: { pip: 1 } });
});

test('smelling salts wake a fallen friend', async () => {
  const game = await enter('cave-crabs', { ...pair(2), 'healthLost.mira': 99, 'items.smelling-salts': 1 });
  await order(game, 'Items', 'Smelling Salts', 'Mira');
  await game.step(20);
  expect(game.texts()).toContain('30/35');
});

test('fleeing earns nothing, and tells the caller', async () => {
  const game = await enter('cave-crabs', { ...pair(3), won: true });
  while (game.screen === 'battle') await (isAsking(game) ? order(game, 'Flee') : game.step(5));
  expect(game.flags).toMatchObject({ won: false, fled: true, gold: 0 });
});

test('a new level brings a skill and full health', async () => {
  const game = await enter('pier-crabs', { 'experience.pip': 15 });
  const seen = new Set<string>();
  while (game.screen === 'battle') {
    game.texts().forEach((text) => seen.add(text));
    await tap(game, 'confirm');
  }
  expect([...seen]).toEqual(expect.arrayContaining(['Pip reaches level 2!', 'Pip learns Cast Net!']));
  expect(game.flags).toMatchObject({ healthLost: { pip: 0 } });
});

test('the boss warns of her great blow, and guarding takes most of it away', async () => {
  const lostBy = async (command: string): Promise<number> => {
    const game = await enter('moray', { 'experience.pip': experienceFor(9) });
    const lost = (): number => (game.flags.healthLost as Record<string, number>).pip;
    const turn = async (choice: string): Promise<void> => {
      await order(game, choice);
      await game.until(() => isAsking(game), 900);
    };
    while (!game.texts().includes('Old Mother Moray draws in the tide. Guard!')) await turn('Attack');
    const before = lost();
    await turn(command);
    return lost() - before;
  };
  expect(await lostBy('Guard')).toBeLessThan((await lostBy('Attack')) / 2);
});

test('the boss turns furious once, at half her health', async () => {
  const game = await enter('moray', pair(12));
  const banners = [''];
  while (game.screen === 'battle') {
    banners.push(game.texts().find((text) => text.includes('fury')) ?? '');
    await tap(game, 'confirm');
  }
  expect(banners.filter((text, at) => text && !banners[at - 1])).toEqual([
    'Old Mother Moray thrashes in fury!',
  ]);
});

test.each([{ 'healthLost.pip': 999 }, { 'inParty.pip': false }])(
  'with nobody standing it is lost at once: %o',
  async (flags) => {
    const game = await play({ screen: 'battle', stage: 'cave-bats', flags: { ...flags, won: true } });
    await fight(game);
    expect(game.flags.won).toBe(false);
  },
);

test('it speaks Japanese', async () => {
  const game = await play({ screen: 'battle', stage: 'pier-crabs', flags: { language: 'ja' } });
  await game.step(80);
  expect(game.texts()).toEqual(expect.arrayContaining(['ピップはどうする？', 'たたかう']));
});

test('the line on show follows a change of language, in the banner and in the box', async () => {
  const game = await enter('pier-crabs', pair(9));
  expect(game.texts()).toContain('What will Mira do?');
  game.flags.language = 'ja';
  expect(game.texts()).toContain('ミラはどうする？');
  game.flags.language = 'en';
  for (let presses = 0; presses < 200 && game.texts().includes('HP'); presses++) await tap(game, 'confirm');
  await game.step(120);
  expect(game.texts().join()).toMatch(/Victory! You gain \d+ experience/);
  game.flags.language = 'ja';
  expect(game.texts().join()).toMatch(/勝利！ 経験値\d+/);
});
