import { expect, test } from 'vitest';
import { memoryGame } from '../../tests/memory-game.ts';
import { int } from '../flags/declare.ts';
import { defineScreen } from '../screen/define-screen.ts';
import { dateFlags, dateOf } from './date.ts';

const UPRIGHT_PHONE = { width: 390, height: 664, touch: true };
const WIDE_PHONE = { width: 667, height: 375, touch: true };

const screen = (upright: boolean) =>
  defineScreen({
    upright,
    flags: { swept: int() },
    main({ viewport, flags, input, jump }) {
      const first = viewport.width;
      return {
        update() {
          flags.swept += viewport.width;
          if (input.pressed('confirm')) jump('wide');
        },
        draw(g) {
          const { width, height, isTouch, minTarget, minText } = viewport;
          g.text(
            `${first} ${g.width}x${g.height} ${width}x${height} ${isTouch} ${minTarget} ${minText}`,
            0,
            0,
          );
        },
      };
    },
  });
const game = memoryGame({
  screens: { both: screen(true), wide: screen(false) },
  game: { upright: { width: 360, height: 600 } },
});

test('a screen that opts in follows the phone, from main on, and one that does not stays wide', async () => {
  const played = await game.start({ device: UPRIGHT_PHONE });
  expect(played.texts()).toEqual(['360 360x600 360x600 true 41 13']);
  played.setDevice(WIDE_PHONE);
  expect(played.texts()).toEqual(['360 640x360 640x360 true 43 14']);
  played.setDevice({ width: 800, height: 1200 });
  expect(played.texts()).toEqual(['360 360x600 360x600 false 0 0']);
  played.setDevice(UPRIGHT_PHONE);
  await played.press('confirm');
  expect(played.texts()).toEqual(['640 640x360 640x360 true 73 23']);
  expect((await game.start()).texts()).toEqual(['640 640x360 640x360 false 0 0']);
});

test('a save replays each turn of the phone', async () => {
  const played = await game.start({ device: UPRIGHT_PHONE });
  await played.step(2);
  played.setDevice(WIDE_PHONE);
  await played.step(3);
  played.setDevice(UPRIGHT_PHONE);
  await played.saveAndLoad();
  expect([played.setback, played.flags.swept]).toEqual([undefined, 2 * 360 + 3 * 640]);
});

test("the date is the player's own, is there in main, and is replayed", async () => {
  const idle = defineScreen({
    flags: { ...dateFlags(), gold: int(), lastSeen: int() },
    main({ flags }) {
      flags.lastSeen = dateOf(flags).seconds;
      return {
        update() {
          flags.gold += dateOf(flags).seconds - flags.lastSeen;
          flags.lastSeen = dateOf(flags).seconds;
        },
      };
    },
  });
  const played = await memoryGame({ screens: { idle } }).start({ date: new Date(2028, 1, 29, 23, 59) });
  const today = () => dateOf(played.flags as never);
  const { days } = today();
  expect(today()).toMatchObject({ year: 2028, month: 2, day: 29, weekday: 2, hour: 23, minute: 59 });
  played.setDate(new Date(2028, 2, 1, 0, 1));
  await played.step();
  await played.saveAndLoad();
  expect([played.flags.gold, today().days - days, played.setback]).toEqual([120, 1, undefined]);
  expect(dateOf({ $seconds: 0, $zone: -300 })).toMatchObject({ days: -1, year: 2019, day: 31, hour: 19 });
});
