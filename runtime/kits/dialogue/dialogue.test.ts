import { expect, test } from 'vitest';
import * as z from 'zod';
import { Onlooker } from '../../../tests/dialogue-game.ts';
import { memoryGame } from '../../../tests/memory-game.ts';
import { inspectLayout } from '../../../tests/phones/layout-faults.ts';
import { LayoutGraphics } from '../../../tests/phones/layout-graphics.ts';
import { DESKTOP, PAUSE, tapAt, UPRIGHT_PHONE, WIDE_PHONE } from '../../../tests/pointer-play.ts';
import type { TestGame } from '../../../tools/testing/test-game.ts';
import { createDialogue, defineScreen, dialogueStyle, int, sequence } from '../../index.ts';

const QUESTION = 'The tide is turning, and the bell is heavy. '.repeat(3);
const ANSWERS = [
  'Take the bell',
  'Leave it where it lies, row home before dark, and never speak of this to anyone at the end',
];
const JAPANESE = ['鐘を持ち帰る', '鐘はここに置いたまま、暗くなる前に舟をこいで帰り、だれにも話さない'];

function open(device: typeof DESKTOP, { answers = ANSWERS, upright = true, atTop = false } = {}) {
  const talk = defineScreen({
    upright,
    flags: { answer: int({ default: -1 }) },
    main(context) {
      const dialogue = createDialogue(context);
      const script = sequence(function* () {
        yield* dialogue.say('Well, well.');
        context.flags.answer = yield* dialogue.choose(QUESTION, answers, { name: 'Crab' });
      });
      return { update: () => script.update(), draw: (g) => dialogue.draw(g, atTop) };
    },
  });
  return memoryGame({ screens: { talk }, game: { upright: { width: 360, height: 612 } } }).start({ device });
}

async function reachAnswers(game: TestGame) {
  await game.step(PAUSE);
  await game.press('confirm');
  await game.step(QUESTION.length + PAUSE + 2);
}

function look(game: TestGame, room: typeof DESKTOP) {
  const g = new LayoutGraphics(1, String);
  game.driver.draw(g);
  return { ...inspectLayout(g.drawn, g, room, { upright: true }), drawn: g.drawn };
}

test('no amount of mashing gives an answer, but a press after a pause does', async () => {
  const game = await open(DESKTOP);
  for (let presses = 0; presses < 40; presses++) {
    await game.press('confirm');
    await game.step(9);
  }
  expect([game.flags.answer, game.texts()]).toEqual([-1, expect.arrayContaining(ANSWERS)]);
  await game.step(PAUSE);
  await game.press('confirm');
  expect(game.flags.answer).toBe(0);
});

test.each([
  { answers: ANSWERS },
  { answers: JAPANESE },
  { answers: ['Yes', 'No', 'Perhaps', 'Later', 'Never'], atTop: true },
  { answers: ANSWERS, upright: false },
])('a long question and its answers stay whole and in reach as the phone turns: %j', async (options) => {
  const game = await open(WIDE_PHONE, options);
  await reachAnswers(game);
  for (const device of [WIDE_PHONE, UPRIGHT_PHONE]) {
    game.setDevice(device);
    await game.step();
    expect(look(game, device).faults).toEqual([]);
  }
});

test('a tap on the end of the second answer chooses it, after a turn in mid-line', async () => {
  const game = await open(UPRIGHT_PHONE);
  await game.step(3);
  game.setDevice(WIDE_PHONE);
  await reachAnswers(game);
  const { x, y, width } = look(game, WIDE_PHONE).drawn.findLast(({ text }) => text)!.area;
  await tapAt(game, x + width, y + 8);
  expect(game.flags.answer).toBe(1);
});

function startStyled(box: object) {
  const talk = defineScreen({
    stage: z.object({ box: dialogueStyle() }),
    main(context) {
      const dialogue = createDialogue(context, context.stage.box);
      const script = sequence(() => dialogue.say('A'));
      return { update: () => script.update(), draw: (g) => dialogue.draw(g) };
    },
  });
  return memoryGame({ screens: { talk }, files: { 'stages/talk/a.json': JSON.stringify({ box }) } }).start();
}

test("a stage sets the box's place, size and font, and a mistake there is named", async () => {
  const area = { x: 40, y: 20, width: 300, height: 100 };
  const game = await startStyled({ area, textSize: 20, font: 'Georgia' });
  await game.step();
  expect(new Onlooker(game)).toMatchObject({
    boxes: [area],
    texts: [{ size: 20 }],
    painted: [{ family: 'Georgia' }],
  });
  await expect(startStyled({ textsize: 20 })).rejects.toThrow(/a\.json:1:9.*did you mean "textSize"/);
});
