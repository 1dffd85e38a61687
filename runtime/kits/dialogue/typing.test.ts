import { expect, onTestFinished, test, vi } from 'vitest';
import { Onlooker, talk, type TalkOptions } from '../../../tests/dialogue-game.ts';
import { memoryGame } from '../../../tests/memory-game.ts';
import { HOST } from '../../array/cells.ts';
import { defineScreen } from '../../index.ts';
import { textOptionBits } from '../../input/text-options.ts';

const say = (text: string, options?: TalkOptions) =>
  talk((box) => box.say(text, {}, { markup: text.includes('[') }), options);

async function framesToType(text: string, options?: TalkOptions, playerSpeed?: string): Promise<number> {
  const game = await say(text, options);
  game.gameflag[HOST] |= textOptionBits(playerSpeed);
  let frames = 0;
  for (await game.step(); game.driver.visit!.shownLine!.state === 'typing'; frames++) await game.step();
  return frames;
}

async function typed(text: string, ems?: number, reducedMotion?: boolean): Promise<Onlooker> {
  const game = await say(text);
  await game.step(200);
  return new Onlooker(game, ems, reducedMotion);
}

test.each([
  ['Ahoy', 4],
  ['出航 🐙', 7],
  ['[b]Ah[/b][pause=500/]oy', 34],
  ['All the way up the screen. '.repeat(40), 1080],
])('typing %# takes a frame for a narrow unit and two for a wide one', async (text, frames) => {
  expect(await framesToType(text)).toBe(frames);
});

test("the player's speed multiplies the author's, and a pause lasts as long at any author's speed", async () => {
  const options = { style: { speed: 30 } };
  const frames = (speed: string) => framesToType('Ah[pause=500/]oy', options, speed);
  expect([await frames('normal'), await frames('fast'), await frames('instant')]).toEqual([38, 19, 0]);
});

test("the player's text size makes the text larger", async () => {
  const game = await say('Ahoy');
  game.gameflag[HOST] |= textOptionBits('normal', 'largest');
  await game.step();
  expect(new Onlooker(game).texts[0].size).toBe(24);
});

test("timing does not depend on the browser's plural rules or segmenter", async () => {
  const text = '[plural value=1 one="An oar" other="A great many oars"/] 灯台のあかり';
  const usual = await framesToType(text);
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(Intl.PluralRules.prototype, 'select').mockReturnValue('other');
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  expect(await framesToType(text)).toBe(usual);
  expect(segment).not.toHaveBeenCalled();
});

test('an Arabic word is painted whole, and typed and coloured from the right', async () => {
  const game = await say('س[color=#00f]في[/color]نة');
  await game.step(4);
  const g = new Onlooker(game);
  expect(g.painted).toMatchObject([{ text: 'سفينة', isRightToLeft: true }]);
  expect(g.glyphs).toEqual([
    { x: 594, color: 0x0000ff },
    { x: 602, color: 0x0000ff },
    { x: 610, color: 0xffffff },
  ]);
});

test('bold inside an Arabic word keeps the joins that the word has, and adds none', async () => {
  const { painted } = await typed('يع[b]ر[/b]ف');
  expect(painted.map(({ text }) => text).toReversed()).toEqual(['يع\u200d', '\u200dر', 'ف']);
});

test('Hebrew lines share a right edge, even one that begins with a Latin name', async () => {
  const text = 'כל הלילה חיכינו\nMira הגיעה בסירה.';
  const box = await typed(text);
  expect(box.texts[0].x + box.texts[0].width).toBe(618);
  expect(box.painted).toContainEqual(expect.objectContaining({ text: '.', isRightToLeft: true }));

  const screen = defineScreen({
    main: () => ({ draw: (g) => g.text('חיכינו כל הלילה Mira הגיעה', 0, 0, { width: 128 }) }),
  });
  const plain = new Onlooker(await memoryGame({ screens: { screen } }).start());
  expect(plain.painted.map(({ isRightToLeft }) => isRightToLeft)).toEqual([true, true]);
  expect(plain.glyphs[1].x - plain.glyphs[0].x).toBe(5 * 8);
});

test('ruby is centred over its word, which makes room for it', async () => {
  const { glyphs } = await typed('[ruby=うけたま]承[/ruby]る', 1);
  // Each is drawn a margin to the left of its place: 4 pixels for text, and 2 for ruby.
  expect(glyphs.map(({ x }) => x)).toEqual([30 - 4, 54 - 4, 22 - 2, 30 - 2, 38 - 2, 46 - 2]);
});

test('a word longer than a line is cut with a hyphen', async () => {
  const { painted } = await typed('Donaudampfschifffahrtsgesellschaft'.repeat(3));
  expect(painted.map(({ text }) => text)).toContain('-');
});

test('text shakes, unless the player has asked for less motion', async () => {
  const still = (await typed('knock knock')).glyphs;
  expect((await typed('[shake]knock knock[/shake]')).glyphs).not.toEqual(still);
  expect((await typed('[shake]knock knock[/shake]', 0.5, true)).glyphs).toEqual(still);
});

test('the cursor starts on an answer that can be chosen, and a greyed one is refused', async () => {
  const game = await talk((box) =>
    box.choose(undefined, ['Pay', 'Swim'], {}, { answers: [{ disabled: true }] }),
  );
  await game.step();
  const line = game.driver.visit!.shownLine!;
  for (const action of ['up', 'confirm', 'down']) await game.press(action);
  expect(game.flags.result).toBe(-1);
  await game.press('confirm');
  expect([game.flags.result, line.chosen, game.driver.visit!.shownLine]).toEqual([1, 1, undefined]);
});
