import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryGame } from '../../../tests/memory-game.ts';
import { DESKTOP, PAUSE, tapAt, UPRIGHT_PHONE, WIDE_PHONE } from '../../../tests/pointer-play.ts';
import type { TestGame } from '../../../tools/testing/test-game.ts';
import { createList, defineScreen } from '../../index.ts';
import { createViewport, viewportBits } from '../../input/viewport.ts';
import { HOST } from '../../array/cells.ts';
import { layOutList } from './list-layout.ts';
import type { ListOptions } from './list.ts';

/** By touch, four rows fit: their middles are at 25, 68, 111 and 154. With a mouse they are at 13, 35 and so on. */
const AREA = { x: 0, y: 0, width: 200, height: 180 };

async function open(device: typeof DESKTOP, letters: string, options: Partial<ListOptions> = {}) {
  const state = { rows: [...letters], chosen: [] as string[], isOpen: true, onChoice: () => {} };
  const menu = defineScreen({
    upright: true,
    main(context) {
      const list = createList(context, {
        area: AREA,
        rows: () => state.rows.map((label) => ({ label })),
        ...options,
      });
      return {
        update() {
          const chosen = state.isOpen ? list.update() : undefined;
          if (chosen === undefined) return;
          state.chosen.push(chosen === 'cancel' ? chosen : state.rows[chosen]);
          state.onChoice();
        },
        draw: list.draw,
      };
    },
  });
  const game = await memoryGame({ screens: { menu }, game: { upright: { width: 360, height: 612 } } }).start({
    device,
  });
  await game.step(PAUSE);
  return { game, state, chosen: state.chosen };
}

/** With `rest`, the finger stops before it lifts, so that the list does not glide on. */
async function drag(game: TestGame, from: number, to: number, rest: number) {
  for (let step = 0; step <= 4; step++) {
    game.point(100, from + ((to - from) * step) / 4, true);
    await game.step();
  }
  await game.step(rest);
  game.point(100, to, false);
  await game.step();
}

describe('by touch', () => {
  test('a row is chosen when the finger lifts, anywhere in its 44 pixels or just outside the box', async () => {
    const { game, chosen } = await open(WIDE_PHONE, 'abcd');
    game.point(100, 48, true);
    await game.step(5);
    expect(chosen).toEqual([]);
    for (const [x, y] of [
      [100, 48],
      [100, 88],
      [210, 111],
      [100, 190],
      [230, 111],
    ])
      await tapAt(game, x, y);
    expect(chosen).toEqual(['b', 'b', 'c', 'd']);
  });

  test('a drag scrolls and chooses nothing, and the way back stays in sight', async () => {
    const { game, chosen } = await open(WIDE_PHONE, 'abcdefgh', { back: 'Back' });
    expect(game.texts()).toEqual(['a', 'b', 'c', 'Back']);
    await drag(game, 120, 34, 10);
    await game.step(PAUSE);
    expect([game.texts(), chosen]).toEqual([['c', 'd', 'e', 'Back'], []]);
    await tapAt(game, 100, 25);
    await tapAt(game, 100, 154);
    expect(chosen).toEqual(['c', 'cancel']);
  });

  test('a flung list glides on, and a finger that catches it chooses nothing', async () => {
    const { game, chosen } = await open(WIDE_PHONE, 'abcdefghijklmnopqrstuvwxyz');
    await drag(game, 120, 34, 0);
    await game.step(5);
    await tapAt(game, 100, 68);
    // The drag alone would have left "c" at the top.
    expect(game.texts()[0]).toBe('d');
    expect(chosen).toEqual([]);
  });

  test('with preview, each row takes a first tap, even the one that starts with the cursor', async () => {
    const { game, chosen } = await open(WIDE_PHONE, 'abc', { preview: true, back: 'Back' });
    for (const y of [25, 68, 25]) await tapAt(game, 100, y);
    expect(chosen).toEqual([]);
    for (const y of [25, 25, 154]) await tapAt(game, 100, y);
    expect(chosen).toEqual(['a', 'a', 'cancel']);
  });

  test('a turn of the phone spoils a tap that is under way, and one that comes with it', async () => {
    const { game, chosen } = await open(WIDE_PHONE, 'abcd');
    game.point(100, 68, true);
    await game.step(2);
    game.setDevice(UPRIGHT_PHONE);
    await tapAt(game, 100, 68, 2);
    await tapAt(game, 100, 68);
    expect(chosen).toEqual([]);
    await tapAt(game, 100, 68);
    expect(chosen).toEqual(['b']);
  });

  test('any area on any phone gives rows for fingers, inside the picture', () => {
    const [side, place] = [fc.integer({ min: 320, max: 1000 }), fc.integer({ min: 0, max: 170 })];
    const rows = fc.record({ count: fc.nat(30), hasBack: fc.boolean() });
    const property = fc.property(side, side, place, place, rows, (width, height, y, extra, shape) => {
      const cells = new Int32Array(512);
      cells[HOST] = viewportBits({ width, height }, true);
      const viewport = createViewport(cells, { width: 640, height: 360 }, undefined);
      const { box, view, back, rowHeight, maxScroll } = layOutList(
        { ...AREA, y, height: 20 + extra },
        shape,
        viewport,
      );
      expect(rowHeight * Math.min(width / 640, height / 360)).toBeGreaterThanOrEqual(44 - 1e-9);
      expect(Math.min(box.y, 360 - box.y - box.height, view.y - box.y)).toBeGreaterThanOrEqual(0);
      expect(view.height + maxScroll).toBeGreaterThanOrEqual(shape.count * rowHeight);
      expect(view.height).toBeGreaterThanOrEqual(Math.min(shape.count, 1.5) * rowHeight);
      expect((back ?? view).y + (back ?? view).height).toBeLessThanOrEqual(box.y + box.height);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('no choice by accident', () => {
  test.each([4, 12, 26])(
    'a double click %i frames apart does not choose the row that slides in',
    async (gap) => {
      const { game, state, chosen } = await open(DESKTOP, 'abc');
      state.onChoice = () => state.rows.shift();
      await tapAt(game, 100, 20, gap - 2);
      await tapAt(game, 100, 20, 30);
      expect(chosen).toEqual(['a']);
      await tapAt(game, 100, 20);
      expect(chosen).toEqual(['a', 'b']);
    },
  );

  test('a row that stays, or only changes its label, may be clicked as fast as the player likes', async () => {
    const { game, state, chosen } = await open(DESKTOP, 'abc');
    state.onChoice = () => (state.rows[0] += '+');
    for (let clicks = 0; clicks < 3; clicks++) await tapAt(game, 100, 20, 2);
    expect(chosen).toEqual(['a', 'a+', 'a++']);
  });

  test('a list may bob and still be clicked, but not jump', async () => {
    const area = { ...AREA };
    const { game, chosen } = await open(DESKTOP, 'abc', { area: () => area });
    for (const move of [2, 22]) {
      area.y += move;
      await tapAt(game, 100, 46);
    }
    expect(chosen).toEqual(['b']);
  });

  async function reopened() {
    const opened = await open(DESKTOP, 'abc');
    opened.state.isOpen = false;
    await opened.game.step(PAUSE);
    opened.state.isOpen = true;
    return opened;
  }

  test('a mashed key is refused by a list that has just appeared, but not for ever', async () => {
    const { game, chosen } = await reopened();
    let frames = 0;
    for (; chosen.length === 0 && frames < 200; frames += 10) {
      await game.press('confirm');
      await game.step(9);
    }
    expect(frames).toBe(70);
  });

  test('cancel works at once, and so does confirm after the cursor has moved', async () => {
    const { game, chosen } = await reopened();
    for (const action of ['confirm', 'cancel', 'down', 'confirm']) await game.press(action);
    expect(chosen).toEqual(['cancel', 'b']);
  });

  test('keys may run ahead into a list that was opened from another, but a click may not', async () => {
    const depth = { keys: 0, clicks: 0 };
    for (const means of ['keys', 'clicks'] as const) {
      const menu = defineScreen({
        main(context) {
          const next = () => createList(context, { area: AREA, rows: () => [{ label: 'On' }] });
          let list = next();
          return {
            update() {
              if (list.update() !== 0) return;
              depth[means]++;
              list = next();
            },
          };
        },
      });
      const game = await memoryGame({ screens: { menu } }).start({ device: DESKTOP });
      await game.step(PAUSE);
      for (let presses = 0; presses < 3; presses++)
        await (means === 'keys' ? game.press('confirm') : tapAt(game, 100, 20, 4));
    }
    expect(depth).toEqual({ keys: 3, clicks: 1 });
  });
});
