// `gameflag solve` on our game and on the templates, as they are and with faults planted in them.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { play } from 'gameflag/testing';
import { describe, expect, test } from 'vitest';
import { takeSnapshot } from '../runtime/runner/snapshot.ts';
import { snapshotOf } from '../saves/record.ts';
import { readSaveFile, writeSaveFile } from '../tools/headless/save-file.ts';
import { packageRoot } from '../tools/project/own-package.ts';
import { writeGeneratedRpg } from './generated-rpg.ts';
import { writeTemplate } from './large-project.ts';
import { startNewGame } from './rpg-project.ts';
import { gameflagIn } from './run-cli.ts';
import { canWalk, storyBot } from './story-bot.ts';
import { tempProject } from './temp-project.ts';

const ITEMS = 'stages/_data/items.json';
const VILLAGE = 'stages/field/village.yarn';
const CAVE = 'stages/field/cave.yarn';
const STORY = 'stages/novel/story.yarn';

function edit(root, file, from, to) {
  const text = readFileSync(path.join(root, file), 'utf8');
  expect(text).toMatch(from);
  writeFileSync(
    path.join(root, file),
    text.replace(from, () => to),
  );
}

async function gameWith(template, ...edits) {
  const root = path.join(tempProject().root, 'game');
  if (template !== 'ours') await writeTemplate(root, template);
  else
    for (const part of ['game.ts', 'screens', 'stages'])
      cpSync(path.join(packageRoot, part), path.join(root, part), { recursive: true });
  for (const each of edits) edit(root, ...each);
  return root;
}

async function solve(root, ...args) {
  const { code, out } = await gameflagIn(root, 'solve', '--json', ...args);
  return { code, ...JSON.parse(out) };
}

const SOLD_EMBER = [ITEMS, '"name": "Old Ember",', '"name": "Old Ember", "price": 2,'];
const ONE_GUIDE = [
  'stages/field/village.json',
  '"if": { "not": "inParty.fennel" }, "do": "Fennel"',
  '"once": true, "do": "Fennel"',
];

describe('solve', { tags: ['slow'], timeout: 180_000 }, () => {
  test.each([
    ['rpg', ['Warm All Winter', 'The First Loaf']],
    ['novel', ['present', 'clear', 'vacancy']],
  ])('the %s template is proved, with every ending and every line', async (template, names) => {
    const report = await solve(await gameWith(template));
    expect(report).toMatchObject({ code: 0, verdict: 'proved', deadEnds: [], unreached: [] });
    expect(report.doubt).toBeUndefined();
    expect(report.endings.map(({ name, walkthrough }) => walkthrough && name)).toEqual(names);
  });

  test.each([
    ['a key item that can be sold', 'rpg', /^sell ember/, [SOLD_EMBER]],
    [
      'a fare that can be spent',
      'rpg',
      /^buy /,
      [[VILLAGE, '<<if $inParty.fennel>>', '<<if $inParty.fennel and $gold >= 40>>']],
    ],
    [
      'a friend who leaves for good',
      'rpg',
      /^talk to baker/,
      [ONE_GUIDE, [VILLAGE, '<<detour Rest>>', '<<leave fennel>>']],
    ],
    [
      'a drop that may not come',
      'rpg',
      /^chance rolls 1/,
      [[CAVE, '<<give ember>>', '<<if dice(6) > 1>>\n<<give ember>>\n<<endif>>']],
    ],
    [
      'a boss who is used up by a defeat',
      'rpg',
      /^lose the battle dragon/,
      [
        [
          CAVE,
          /after-dragon>>\s+<<if not \$won>>\s+<<faint>>/,
          'after-dragon>>\n<<if not $won>>\n<<transfer village start>>',
        ],
      ],
    ],
    [
      'a guard who never moves',
      'rpg',
      /^start a new game/,
      [['stages/field/cave.json', '"creature", "once": true', '"creature"']],
    ],
    [
      'an arrival inside the walls',
      'rpg',
      /^step on to-village/,
      [['stages/field/maps/village.tmx', 'name="from-cave" x="384" y="96"', 'name="from-cave" x="0" y="0"']],
    ],
    [
      'a question with no way on',
      'novel',
      /^answer/,
      [[STORY, '<<if visited("Logbooks")>>', '<<if $has_plum>>']],
    ],
    ['a forgotten jump', 'novel', /^answer "I've found a vacancy/, [[STORY, '<<jump Vacancy>>', 'Silence.']]],
    [
      'a choice that sets no flag',
      'ours',
      /^answer "Leave it/,
      [['stages/field/lair.yarn', '<<set $bargain to "pearl">>', '']],
    ],
  ])('finds %s, and writes a save that opens there', async (_, template, step, edits) => {
    const root = await gameWith(template, ...edits);
    const { code, deadEnds } = await solve(root);
    expect([code, deadEnds[0]?.lostAfter.text]).toEqual([1, expect.stringMatching(step)]);
    const { save } = deadEnds[0];
    const game = await play({ root });
    await game.driver.load(readSaveFile(game.driver.project, root, save, snapshotOf));
    expect(game.screen).toBe(template === 'novel' ? 'novel' : 'field');
    if (template !== 'ours')
      expect(await solve(root, '--save', save)).toMatchObject({
        verdict: 'stuck',
        deadEnds: [{ steps: [] }],
      });
  });

  test('a dead end on a map replays through the real game', async () => {
    const root = await gameWith('rpg', ONE_GUIDE, [VILLAGE, '<<detour Rest>>', '<<leave fennel>>']);
    const [{ steps, save }] = (await solve(root)).deadEnds;
    const game = await play({ root });
    await startNewGame(game);
    const bot = storyBot(game);
    await bot.settle();
    await bot.visit(...steps.slice(1).map(({ text }) => /^talk to (\S+)/.exec(text)[1]));
    const loaded = await play({ root });
    await loaded.driver.load(readSaveFile(loaded.driver.project, root, save, snapshotOf));
    await storyBot(loaded).settle();
    const saved = loaded.flags;
    for (const name of ['once', 'inParty', 'items', 'gold', 'quests'])
      expect(JSON.stringify(game.flags[name])).toBe(JSON.stringify(saved[name]));
    await bot.visit('to-cave');
    expect([game.stage, canWalk(game)]).toEqual(['village', true]);
  });

  test('a save is judged by itself: in a scene, in a battle, and after an update', async () => {
    const root = await gameWith('rpg');
    await gameflagIn(
      root,
      'run',
      '--screen',
      'field',
      '--stage',
      'village',
      '--frames',
      '90',
      '--save',
      'opening.json',
    );
    expect(await solve(root, '--save', 'opening.json')).toMatchObject({ verdict: 'proved' });
    const game = await play({ root, screen: 'field', stage: 'cave', flags: { 'inParty.fennel': true } });
    await storyBot(game, { until: () => game.screen === 'battle' }).visit('snowpuff');
    await game.step(30);
    writeSaveFile(game.driver.project, path.join(root, 'battle.json'), takeSnapshot(game.driver), '');
    const { endings } = await solve(root, '--save', 'battle.json');
    expect(endings[0].walkthrough.steps[0].text).toMatch(/ the battle snowpuffs$/);
    edit(root, ...SOLD_EMBER);
    expect(await solve(root, '--save', 'battle.json')).toMatchObject({ verdict: 'stuck' });
  });

  test('a generated RPG is proved, and its late fault is found', async () => {
    for (const [hasFault, lostAfter] of [[false], [true, 'sell token-4']]) {
      const root = path.join(tempProject().root, 'game');
      await writeGeneratedRpg(root, 5, hasFault);
      const { code, deadEnds, unreached } = await solve(root);
      expect([code, deadEnds[0]?.lostAfter.text, unreached.map(({ text }) => text)]).toEqual([
        Number(hasFault),
        lostAfter,
        ['ember'],
      ]);
    }
  });

  test.each([
    [
      'an undeclared screen',
      ['screens/shop/index.ts', '  outcomes,\n', ''],
      /screen "shop" does not declare/,
    ],
    ['an undeclared command', ['screens/field/outcomes/outcomes.ts', "'heal', ", ''], /its command "heal"/],
    [
      'a gate on a flag that is not followed',
      [VILLAGE, '<<if $items.ember > 0>>', '<<if $experience.wren > 9>>'],
      /depends on "experience.wren"/,
    ],
  ])('is unknown with %s', async (_, change, reason) => {
    expect(await solve(await gameWith('rpg', change))).toMatchObject({
      code: 2,
      doubt: { reason: expect.stringMatching(reason) },
    });
  });

  test('a flag that is not followed may decide what is said', async () => {
    const root = await gameWith('rpg', [
      VILLAGE,
      '<<detour Rest>>',
      'How strong you are! <<if $experience.wren > 9>>\n<<detour Rest>>',
    ]);
    expect(await solve(root)).toMatchObject({ verdict: 'proved', unreached: [] });
  });

  test.each([
    ['flags.coins++; back();', undefined],
    ['flags.coins--; back();', 'it changed "coins" from 0 to -1'],
    ['flags.isOpen = true; back();', 'it changed "isOpen" from false to true'],
    ["jump('well');", 'it went to "well"'],
  ])('playtest compares %s with what is declared', async (code, deed) => {
    const { root } = tempProject({
      'screens/well.ts': `import { defineScreen } from 'gameflag';\nexport default defineScreen({ main: () => ({}) });`,
      'screens/title.ts': `import { bool, defineScreen, int } from 'gameflag';
        export default defineScreen({
          flags: { coins: int(), isOpen: bool() },
          outcomes: () => ({ play: [{ set: 'coins', add: 1 }, { back: true }] }),
          main: ({ flags, input, back, jump }) => ({ update() { if (input.pressed('confirm')) { ${code} } } }),
        });`,
    });
    const { out } = await gameflagIn(root, 'playtest', '--frames', '600');
    expect(/^screens\/title\.ts:4:.*may be wrong: (.*)/m.exec(out)?.[1]).toBe(deed);
  });
});
