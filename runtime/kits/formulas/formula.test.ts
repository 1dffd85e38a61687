import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { memoryGame } from '../../../tests/memory-game.ts';
import { bool, int, table } from '../../flags/declare.ts';
import { defineScreen } from '../../screen/define-screen.ts';
import { evaluateFormula, formula } from './formula.ts';

/** With `power` at 3, `gold` at 10 and two of `iron-key`. */
async function valueOf(written: unknown, gives: 'number' | 'bool' = 'number'): Promise<unknown> {
  let value: unknown;
  const screen = defineScreen({
    flags: { gold: int({ default: 10 }), met: bool(), items: table(['iron-key'], int({ default: 2 })) },
    stage: z.object({ hit: formula(gives, () => ({ power: 'number', 力: 'number' })) }),
    main: (context) => void (value = evaluateFormula(context.stage.hit, context, { power: 3, 力: 4 })),
  });
  const files = { 'stages/fight/one.json': `\ufeff{\r\n"hit": ${JSON.stringify(written)}\r\n}` };
  await memoryGame({ screens: { fight: screen }, files }).start();
  return value;
}

test.each([
  [7, 7],
  ['power', 3],
  ['$power', 3],
  ['$力 * 2', 8],
  ['1 + $power * 2 - -$gold % 4', 9],
  ['max(1, ($gold - $power) / 2)', 3.5],
  ['$items.iron_key + 1', 3],
  [{ '*': ['power', 'items.iron-key', { flag: 'gold' }] }, 60],
])('%j comes to %d', async (written, value) => {
  expect(await valueOf(written)).toBe(value);
});

test.each([
  ['true', true],
  ['$gold >= 10 and not $met', true],
  ['$met or $power > 3', false],
  [{ all: [{ flag: 'power', atLeast: 3 }, { not: 'met' }] }, true],
])('the condition %j is %s', async (written, value) => {
  expect(await valueOf(written, 'bool')).toBe(value);
});

test.each([
  ['$powr * 2', 'one.json:2:8: no variable "$powr"; did you mean "$power"?'],
  ['$items.iron_kye', 'did you mean "$items.iron_key"?'],
  ['power * 2', 'did you mean $power'],
  ['items.rope * 2', 'a variable starts with $; did you mean "$items.rope"?'],
  ['flor($gold)', 'no function "flor"; did you mean "floor"?'],
  ['min($gold)', '"min" takes at least 2 values, not 1'],
  ['$gold * (2 + ', 'one.json:2:8: at character 14 of this formula: expected a value'],
  ['3 + 4', 'write it as one number'],
  ['', 'expected a value'],
  ['$met + 1', '"+" needs a number here, not true or false'],
  ['$gold > 1', 'this must give a number, not true or false'],
  ['constructor(1)', 'no function "constructor"'],
  ['__proto__', 'no variable "__proto__"'],
  [`${'('.repeat(500)}1${')'.repeat(500)}`, 'levels'],
  [{ '+': [1, 'powr'] }, 'one.json:2:16: no variable "powr"; did you mean "power"?'],
  [{ '+': [1, 2], '-': [1, 2] }, 'expected one operator'],
  [{ '+': [1, null] }, 'expected one operator'],
  [{ number: { flag: 'met', atLeast: 1 } }, '"met" is true or false, so "atLeast" cannot be 1'],
])('%j is refused', async (written, message) => {
  await expect(valueOf(written)).rejects.toThrow(message);
});

test('arithmetic written as text means what it does on paper', async () => {
  const term = fc.tuple(fc.constantFrom(1, -1), fc.nat(9), fc.nat(9));
  const property = fc.asyncProperty(fc.array(term, { maxLength: 6 }), async (terms) => {
    const text = terms.map(([sign, a, b]) => `${sign < 0 ? '-' : '+'} ${a} * (${b} - $power)`).join(' ');
    const sum = terms.reduce((total, [sign, a, b]) => total + sign * a * (b - 3), 10);
    expect(await valueOf(`$gold ${text}`)).toBe(sum);
  });
  await fc.assert(property, { seed: 15, numRuns: 25 });
});
