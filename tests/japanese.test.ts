// The voyage's screens in Japanese. `gameflag check` finds a gap in a marked text; only this finds one left unmarked.

import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { JAPANESE } from '../runtime/browser/words/japanese.ts';
import { Graphics } from '../runtime/drawing/graphics.ts';
import { isButton, splitAction } from '../runtime/input/player-actions.ts';
import { inLanguage } from '../runtime/text/localize.ts';
import { headlessDisplay } from '../tools/headless/node-host.ts';
import { steer } from './shooter-bot.ts';

const MINUTE = 3600;
/** Keys, which go by their actions' names here, and the initials on the board. */
const NAMES = /\w+@2|\b(confirm|cancel|menu|up|down|left|right|AAA)\b/g;

function spoken(game: TestGame): string {
  const g = new Graphics(640, 360, headlessDisplay);
  game.driver.draw(g, 1);
  return g.announcement;
}

/** Plays until `words` are on the screen, and fails on any English shown or spoken on the way. */
async function reach(game: TestGame, words: string, isSteered: boolean = false): Promise<void> {
  await game.until(() => {
    if (isSteered) game.hold(...(game.screen === 'anchor' ? steer(game) : []));
    // These tests are about words, so the bot's luck must not decide them.
    if (isSteered) game.flags.life = 5;
    if (game.frame % 10 !== 0) return false;
    const shown = game.texts().join(' ');
    expect(`${shown} ${spoken(game)}`.replaceAll(NAMES, '')).not.toMatch(/[a-z]{2}/i);
    return shown.includes(words);
  }, 3 * MINUTE);
}

test('a voyage shows and speaks no English, from the title to the result', { tags: 'slow' }, async () => {
  const game = await play({ screen: 'title', flags: { language: 'ja' } });
  await reach(game, '新しい航海');
  expect(spoken(game)).toContain('新しい航海');
  await game.press('confirm');
  await game.press('right');
  await reach(game, '「カニの港」をクリアすると');
  expect(spoken(game)).toContain('2. フグのサンゴ礁');
  await game.press('left');
  await game.press('confirm');
  await reach(game, '船を動かそう');
  expect(spoken(game)).toContain('船を動かそう');
  await reach(game, '船体ボーナス', true);
  await reach(game, 'メダル', true);
  expect(spoken(game)).toMatch(/島をクリア！.*スコア [\d,]+/);
  await game.step(30);
  await game.press('confirm');
  await game.press('left');
  await reach(game, 'クリア済み');
});

test('nor does a sinking, or the board that follows it', async () => {
  const game = await play({
    screen: 'select',
    flags: {
      language: 'ja',
      chosenIsle: '04-storm',
      'isleCleared.04-storm': true,
      'isleScores.04-storm': 900,
    },
  });
  await game.press('confirm');
  await reach(game, 'あきらめる');
  expect(spoken(game)).toContain('もう一度');
  await game.press('cancel');
  await reach(game, '沈没！');
  await game.step(200);
  await game.press('confirm');
  await reach(game, '1位にランクイン！');
  await game.press('down');
  await game.press('confirm');
  await reach(game, 'もどる');
  for (let letter = 0; letter < 3; letter++) await game.press('confirm');
  await game.press('confirm');
  await reach(game, 'つぎへ');
  expect(spoken(game)).toContain('1位、AAA');
});

test('nor do the last boss and the ending', { tags: 'slow' }, async () => {
  const game = await play({
    screen: 'select',
    flags: { language: 'ja', chosenIsle: '06-home', 'isleCleared.05-kraken': true },
  });
  await game.press('confirm');
  await reach(game, '海のぬし', true);
  await reach(game, 'メダル', true);
  await game.step(30);
  await game.press('confirm');
  await reach(game, '航海の合計');
  expect(spoken(game)).toContain('航海達成！');
});

test.each([
  ['result', 'スコア'],
  ['scores', 'まつりのスター'],
])('nor does the festival’s %s', async (screen, words) => {
  const game = await play({ screen, stage: 'festival', flags: { language: 'ja' } });
  await game.step(100);
  await reach(game, words);
});

test('every action has a name in Japanese, for the options', async () => {
  const { actions, actionNames, catalogs } = (await play()).driver.project;
  const nameOf = (action: string) =>
    action in actionNames
      ? inLanguage(actionNames[action], 'ja', catalogs!.of('ja'))
      : (JAPANESE[action] ?? action);
  expect(
    Object.keys(actions)
      .filter(isButton)
      .map((name) => nameOf(splitAction(name).action))
      .join(),
  ).not.toMatch(/[a-z]/i);
});

test('the shooter plays the same in both languages', async () => {
  const hashes = [];
  for (const language of ['en', 'ja']) {
    const game = await play({ screen: 'anchor', stage: '01-harbour', seed: 7, flags: { language } });
    await game.until(() => {
      game.hold(...steer(game));
      return game.frame === 1500;
    });
    // The hash covers every flag, and this is the one that is meant to differ.
    game.flags.language = 'en';
    hashes.push(game.hash());
  }
  expect(hashes[0]).toBe(hashes[1]);
});
