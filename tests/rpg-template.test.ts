// `gameflag new --template rpg`, and the game that docs/rpg.md makes of it.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { filesUnder } from '../tools/project/files.ts';
import { packageRoot } from '../tools/project/own-package.ts';
import { order } from './battle-bot.ts';
import { PAUSE } from './pointer-play.ts';
import { fightBy, follow, GUIDE_STEPS, playGuideGame, startNewGame } from './rpg-project.ts';
import { gameflagIn } from './run-cli.ts';
import { storyBot } from './story-bot.ts';
import { tempProject } from './temp-project.ts';

const CLEAN = 'Found no faults and no warnings.';
const OUR_NAMES = /\b(pip|mira|moray|kraken|brine|gullhaven|harbour|chandler|potion|anchors?\b|crab)/i;

async function newRpg(): Promise<string> {
  const { root } = tempProject();
  expect((await gameflagIn(root, 'new', 'game', '--template', 'rpg')).err).toBe('');
  return path.join(root, 'game');
}

const fight = fightBy((game: TestGame) => {
  const { healthLost, pointsSpent, items } = game.flags as Record<string, Record<string, number>>;
  const texts = game.texts().join('\n');
  const [hero, name] = texts.includes('What will Wren') ? ['wren', 'Wren'] : ['fennel', 'Fennel'];
  if (texts.includes('Guard!')) return order(game, 'Guard');
  if (healthLost[hero] > 20 && items.bun > 0) return order(game, 'Items', 'Sticky Bun', name);
  if (hero === 'fennel' && pointsSpent.fennel <= 12) return order(game, 'Skills', 'Toast');
  if (hero === 'wren' && pointsSpent.wren <= 3) return order(game, 'Skills', 'Knead');
  return order(game, 'Attack');
});

test('the template has our very screens, none of our story, and no fault', { tags: 'slow' }, async () => {
  const root = await newRpg();
  const read = (folder: string, file: string) => readFileSync(path.join(folder, file));
  const screens = filesUnder(root, 'screens');
  expect(screens).toContain('screens/battle/index.ts');
  expect(screens.filter((file) => !read(root, file).equals(read(packageRoot, file)))).toEqual([]);

  const files = [...screens, ...filesUnder(root, 'stages'), 'game.ts', 'index.html', 'README.md'];
  const textOf = (file: string) => (/\.(png|ogg|wav)$/.test(file) ? '' : read(root, file));
  expect(
    files.flatMap((file) => OUR_NAMES.exec(`${file} ${textOf(file)}`)?.[0].concat(` in ${file}`) ?? []),
  ).toEqual([]);
  expect((await gameflagIn(root, 'check')).out).toBe(CLEAN);
});

test('check finds the slips that would stop the game at a map or a shop', { tags: 'slow' }, async () => {
  const root = await newRpg();
  const edit = (table: string, from: string, to: string) => {
    const file = path.join(root, `stages/_data/${table}.json`);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  };
  edit('people', '"wren": { "name"', '"robin": { "name"');
  edit('items', '"price": 6,', '');
  const { out, err } = await gameflagIn(root, 'check');
  expect(out + err).toMatch(/party\.json:\d+:\d+: warning: .*people\.json needs a row "wren"/);
  expect(out + err).toMatch(/pedlar\.json:\d+:\d+: "bun" has no "price"/);
  expect(out + err).toContain('Found 1 fault and 1 warning.');
});

test('the template is played from its title to its ending', { tags: 'slow' }, async () => {
  const game = await play({ root: await newRpg(), seed: 1 });
  await startNewGame(game);
  const bot = storyBot(game, { fight, until: () => game.texts().includes('Warm All Winter') });
  await bot.settle();
  await storyBot(game, { until: () => game.screen === 'shop' }).visit('pedlar');
  // Buy, the fourth of the goods, and have Wren wear it.
  for (const action of ['confirm', 'down', 'down', 'down', 'confirm', 'confirm']) {
    await game.step(PAUSE);
    await game.press(action);
  }
  await bot.settle();
  await bot.visit(
    'basket',
    'fennel',
    'to-cave',
    'basket-a',
    'basket-b',
    'snowpuff',
    'campfire',
    'lair',
    'baker',
  );
  expect(game.texts()).toContain('Warm All Winter');
  expect(game.flags).toMatchObject({
    quests: { oven: 'done' },
    inParty: { fennel: true },
    items: { ember: 0 },
    worn: { 'wren.hand': 'frying-pan' },
  });
});

test(
  'each step of the guide leaves a game with no fault, and the last can be won',
  { tags: 'slow' },
  async () => {
    const root = await newRpg();
    for (const step of GUIDE_STEPS) {
      if (follow(step, root))
        expect((await gameflagIn(root, 'check')).out, step.split('\n')[0]).toContain('Found no faults');
      for (const [, words] of step.matchAll(/^npx gameflag (battle .*)/gm))
        expect((await gameflagIn(root, ...words.split(' '))).err, words).toBe('');
    }
    await playGuideGame(await play({ root, seed: 1 }));
  },
);
