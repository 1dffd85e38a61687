import { expect, test } from 'vitest';
import { memoryGame } from '../../../tests/memory-game.ts';
import { DESKTOP, PAUSE, tapAt, WIDE_PHONE } from '../../../tests/pointer-play.ts';
import { type Button, createButtons, createList, defineScreen } from '../../index.ts';

const square = (x: number, side = 50) => ({ x, y: 100, width: side, height: side });

/** A list stands from x = 400 on. */
async function open(device: typeof DESKTOP, all: Button<string>[]) {
  const [chosen, pointed]: unknown[][] = [[], []];
  const menu = defineScreen({
    main(context) {
      const buttons = createButtons(context, () => all);
      const list = createList(context, { area: square(400, 60), rows: () => [{ label: 'Row' }] });
      return {
        update() {
          chosen.push(...[buttons.update(), list.update()].filter((each) => each !== undefined));
          if (buttons.pointed) pointed.push(buttons.pointed);
        },
        draw: buttons.draw,
      };
    },
  });
  const game = await memoryGame({ screens: { menu } }).start({ device });
  await game.step(PAUSE);
  return { game, chosen, pointed };
}

test('a near miss by a finger goes to the nearest button or list, and to only one', async () => {
  const { game, chosen, pointed } = await open(WIDE_PHONE, [
    { id: 'left', area: square(280) },
    { id: 'right', area: square(340) },
  ]);
  for (const x of [250, 268, 332, 338, 392, 398, 402]) await tapAt(game, x, 125);
  expect([chosen, pointed]).toEqual([['left', 'left', 'right', 'right', 0, 0], []]);
});

test('a small button is as large as a finger on touch, and its own size for a mouse', async () => {
  for (const [device, expected] of [
    [WIDE_PHONE, ['dot']],
    [DESKTOP, []],
  ] as const) {
    const { game, chosen } = await open(device, [{ id: 'dot', area: square(100, 4) }]);
    await tapAt(game, 132, 102);
    expect(chosen).toEqual(expected);
  }
});

test('a finger that slides away chooses nothing', async () => {
  const { game, chosen } = await open(WIDE_PHONE, [{ id: 'go', area: square(100) }]);
  game.point(125, 125, true);
  await game.step(2);
  await tapAt(game, 125, 200);
  expect(chosen).toEqual([]);
});

test('a button has a label, a key and a mouse, unless it is disabled', async () => {
  const { game, chosen, pointed } = await open(DESKTOP, [
    { id: 'go', label: 'Go', action: 'up', area: square(100) },
    { id: 'off', action: 'down', disabled: true, area: square(200) },
  ]);
  for (const x of [125, 225]) await tapAt(game, x, 125);
  for (const action of ['up', 'down']) await game.press(action);
  expect([game.texts(), chosen, pointed]).toEqual([['Go'], ['go', 'go'], ['go', 'off']]);
});

test('a button that has just appeared or jumped is refused, while its neighbour and one that drifts are not', async () => {
  const all = [
    { id: 'drifts', area: square(0) },
    { id: 'jumps', area: square(100) },
  ];
  const { game, chosen } = await open(DESKTOP, all);
  all[0].area.x += 3;
  all[1].area.x += 100;
  all.push({ id: 'new', area: square(300) });
  for (const x of [25, 225, 325]) await tapAt(game, x, 125, 1);
  expect(chosen).toEqual(['drifts']);
  await game.step(PAUSE);
  for (const x of [225, 325]) await tapAt(game, x, 125, 1);
  expect(chosen).toEqual(['drifts', 'jumps', 'new']);
});
