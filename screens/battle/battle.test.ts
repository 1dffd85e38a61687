import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { fight, isAsking, order, tap } from '../../tests/battle-bot.ts';
import { UNTIL_CURED } from '../_shared/rpg/flags.ts';

type Flags = Record<string, number | boolean | string>;

const SEEDS = [1, 2, 3];
const GEAR = { 'worn.pip.weapon': 'iron-hook', 'worn.pip.body': 'oilskin', 'items.potion': 5 };

const experienceFor = (level: number): number => 10 * level * (level - 1);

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
  ['cellar-rats', pair(1)],
  ['cave-bats', pair(2)],
  ['cave-crabs', pair(2)],
  ['cave-jellies', pair(2)],
  ['grotto-urchins', pair(3)],
  ['grotto-mixed', pair(3)],
  ['grotto-guard', pair(3)],
  ['moray', { ...pair(4), ...GEAR }],
  ['moray', { ...pair(4), 'items.potion': 4, 'items.big-potion': 2 }],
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

/** Presses on until the next question, and returns every text that was on show meanwhile. */
async function watch(game: TestGame): Promise<string[]> {
  const seen = new Set<string>();
  await game.until(() => {
    game.texts().forEach((text) => seen.add(text));
    return isAsking(game) || game.texts().some((text) => text.startsWith('Victory'));
  }, 2000);
  return [...seen];
}

test('the first fight teaches a skill, then the guard, then potions', async () => {
  const game = await enter('pier-crabs');
  expect(game.texts().join()).toContain('Crack that shell with a skill!');
  await order(game, 'Skills', 'Anchor Drop', 'Pier Crab A');
  expect(await watch(game)).toEqual(expect.arrayContaining(['Weak!', 'Pier Crab A is beaten!']));
  expect(game.texts().join()).toContain('Mind that claw! Guard!');
  const hurt = await enter('pier-crabs', { 'healthLost.pip': 25 });
  expect(hurt.texts().join()).toContain('There are potions under Items!');
});

test('a pointer alone wins it, by clicking on the crabs', async () => {
  const game = await enter('pier-crabs', { fled: true });
  const [, second] = game.sprites('crab').toSorted((a, b) => a.x - b.x);
  await click(game, 60, 270);
  await click(game, 200, 267);
  await click(game, second.x, second.y - 30);
  expect(await watch(game)).toContain('Pier Crab B is beaten!');
  for (let clicks = 0; game.screen === 'battle' && clicks < 400; clicks++)
    await (game.texts().includes('Back') ? click(game, 200, 267) : click(game, 60, 270));
  expect(game.flags).toMatchObject({ won: true, fled: false, gold: 16, experience: { pip: 10, mira: 10 } });
});

test.each([
  ['cave-crabs', 'Breaker', ['Resisted', 'Soaked']],
  ['grotto-urchins', 'Breaker', ['Immune', 'Urchin A: Soaked!']],
  ['cave-jellies', 'Breaker', ['Absorbed']],
  ['grotto-urchins', 'Lullaby', ['Immune', 'Urchin B shrugs it off. (Asleep)']],
])('in %s, %s shows %j', async (stage, skill, shown) => {
  const game = await enter(stage, pair(4));
  await order(game, 'Skills', skill);
  expect(await watch(game)).toEqual(expect.arrayContaining(shown));
});

test('a swoop can miss', async () => {
  const game = await enter('cave-bats', pair(9));
  const seen = new Set<string>();
  for (let turn = 0; turn < 20 && !seen.has('Miss'); turn++) {
    await order(game, 'Guard');
    (await watch(game)).forEach((text) => seen.add(text));
  }
  expect(seen).toContain('Miss');
});

test('poison shows on a member, hurts each turn, and outlasts the fight as a rally does not', async () => {
  const game = await enter('pier-crabs', {
    ...pair(9),
    'statuses.mira.poison': UNTIL_CURED,
    'statuses.pip.rallied': 3,
  });
  expect(game.texts()).toEqual(expect.arrayContaining(['Poisoned', 'Rallied']));
  await order(game, 'Guard');
  expect(await watch(game)).toContain('Mira takes 7 damage. (Poisoned)');
  await fight(game);
  expect(game.flags.statuses).toMatchObject({ 'mira.poison': UNTIL_CURED, 'pip.rallied': 0 });
});

test.each([
  [['Flee'], {}, 'There is no running from this fight.'],
  [['Items'], { 'items.potion': 0 }, 'Nothing in the bag is of use here.'],
  [['Items', 'Potion'], {}, 'Nobody is hurt.'],
  [['Skills', 'Anchor Drop'], { 'pointsSpent.pip': 4 }, 'Not enough SP.'],
])('%j is refused, with its reason', async ([command, ...rows], flags, reason) => {
  const game = await enter('pier-crabs', flags);
  await order(game, command, ...rows);
  expect(game.texts()).toEqual(expect.arrayContaining([reason, 'Attack']));
});

test('a finger that taps a refused button is told why', async () => {
  const game = await play({
    screen: 'battle',
    stage: 'pier-crabs',
    device: { width: 390, height: 664, touch: true },
  });
  await game.step(120);
  await click(game, 180, 580);
  expect(game.texts()).toContain('There is no running from this fight.');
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
    await (isAsking(game) ? order(game, 'Skills', 'Anchor Drop') : tap(game, 'confirm'));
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

test('the boss turns furious at half her health', async () => {
  const game = await enter('moray', pair(12));
  const seen = new Set<string>();
  while (game.screen === 'battle') {
    game.texts().forEach((text) => seen.add(text));
    await tap(game, 'confirm');
  }
  expect(seen).toContain('Old Mother Moray thrashes in fury!');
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

test('the line on show follows a change of language, in the banner and in the log', async () => {
  const game = await enter('pier-crabs', pair(9));
  expect(game.texts()).toContain('What will Mira do?');
  game.flags.language = 'ja';
  expect(game.texts()).toContain('ミラはどうする？');
  game.flags.language = 'en';
  for (let presses = 0; presses < 200 && !game.texts().join().includes('Victory'); presses++)
    await tap(game, 'confirm');
  expect(game.texts().join()).toMatch(/Victory! You gain \d+ experience/);
  game.flags.language = 'ja';
  expect(game.texts().join()).toMatch(/勝利！ 経験値\d+/);
});
