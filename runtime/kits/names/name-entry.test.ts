import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryGame } from '../../../tests/memory-game.ts';
import { headlessDisplay } from '../../../tools/headless/node-host.ts';
import type { Start } from '../../../tools/headless/start-array.ts';
import { Graphics } from '../../drawing/graphics.ts';
import { createNameEntry, defineScreen, text } from '../../index.ts';
import { nextEdit } from '../../text/text-field.ts';
import type { NameEntryOptions } from './name-entry.ts';
import { tidyName } from './tidy-name.ts';

const FAMILY = '👨‍👩‍👧';
const area = { x: 0, y: 0, width: 332, height: 220 };

function ask(options: Partial<NameEntryOptions> = {}, start: Start = {}) {
  const title = defineScreen({
    flags: { name: text(6), outcome: text(6) },
    main(context) {
      const entry = createNameEntry(context, { area, length: 6, label: 'Name', ...options });
      return {
        update() {
          context.flags.outcome = entry.update() ?? context.flags.outcome;
          context.flags.name = entry.value;
        },
        draw: entry.draw,
      };
    },
  });
  return memoryGame({ screens: { title } }).start(start);
}

test('the z of "Liz" does not confirm, and Enter does', async () => {
  const game = await ask({ value: 'Ann' });
  await game.type('Li');
  game.hold('confirm');
  await game.type('z');
  await game.step(30);
  expect(game.flags).toMatchObject({ name: 'Liz', outcome: '' });
  await game.type('\n');
  expect(game.flags).toMatchObject({ name: 'Liz', outcome: 'done' });
});

test('a save in the middle of a name carries on from there', async () => {
  const game = await ask();
  await game.type('りずx\b');
  await game.saveAndLoad();
  await game.type('!');
  expect([game.setback, game.flags.name]).toEqual([undefined, 'りず!']);
});

test('a name of spaces alone cannot be finished', async () => {
  const game = await ask();
  await game.type('  \n');
  expect(game.flags.outcome).toBe('');
});

test('a gamepad picks letters, erases a whole emoji, and finishes', async () => {
  const game = await ask({ letters: `AB${FAMILY}`, length: 7 });
  for (const action of ['right', 'confirm', 'right', 'confirm']) await game.press(action);
  expect(game.flags.name).toBe(`B${FAMILY}`);
  for (const action of ['cancel', 'left', 'left', 'confirm', 'up', 'confirm']) await game.press(action);
  expect(game.flags).toMatchObject({ name: 'BA', outcome: 'done' });
});

test.each([
  [{ cancel: 'Back' }, 'cancel'],
  [{}, ''],
])('with %o, cancel on an untouched name gives "%s"', async (options, outcome) => {
  const game = await ask({ value: 'Ann', ...options });
  await game.press('cancel');
  expect(game.flags.outcome).toBe(outcome);
});

test('a finger gets no grid, and a tap meant for what was there before finishes nothing', async () => {
  const game = await ask({ value: 'Ann' }, { device: { width: 667, height: 375, touch: true } });
  expect(game.texts()).toEqual(['Ann', 'OK']);
  for (const outcome of ['', 'done']) {
    for (const isDown of [true, false]) {
      game.point(160, 190, isDown);
      await game.step(isDown ? 2 : 30);
    }
    expect(game.flags.outcome).toBe(outcome);
  }
});

test.each([
  [`ab${FAMILY}`, 'ab'],
  [`a${FAMILY}b`, `a${FAMILY}`],
  ['abcde🇯🇵', 'abcde'],
  ['Amélie'.normalize('NFD'), 'Amélie'],
  ['\uFEFF  L\ti\u202Ez\r\n', 'Liz'],
  ['x'.repeat(1e6), 'xxxxxx'],
])('text is cut between characters, and loses what cannot be shown (%#)', (pasted, name) => {
  expect(tidyName(pasted, { length: 6 })).toBe(name);
});

test('whatever the real input holds, typing its edits brings the name to it', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom(...`aßΐ \u0301${FAMILY}`),
  );
  const anyText = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(anyText, anyText, fc.boolean(), async (value, held, upperCase) => {
      const game = await ask({ value, upperCase });
      const g = new Graphics(640, 360, headlessDisplay);
      game.driver.draw(g);
      const field = g.textField!;
      const wanted = field.tidy(held);
      for (let edits = 0; edits < 12 && field.value !== wanted; edits++)
        await game.type(nextEdit(field, wanted));
      await game.step();
      expect(game.flags.name).toBe(wanted.trim());
    }),
    { seed: 13, numRuns: 100 },
  );
});
