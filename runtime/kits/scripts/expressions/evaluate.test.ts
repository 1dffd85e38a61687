import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Scalar } from '../../../flags/declare.ts';
import { createRandom } from '../../../math/random.ts';
import { evaluate } from './evaluate.ts';
import type { Expression } from './expression.ts';

const variables: Record<string, Scalar> = { attack: 12, armour: 5, name: 'Oda', isWet: true };
const environment = (seed = 1) => ({
  read: (name: string) => variables[name],
  random: createRandom(Int32Array.of(seed), 0),
});
const format = (text: string, value: number) => ({ format: [{ text }, value] });

test.each<[Expression, Scalar]>([
  [{ max: [1, { '-': [{ '*': ['attack', 1.5] }, 'armour', 1] }] }, 12],
  [{ '%': [-7, 3] }, -1],
  [{ '>': ['attack', 'armour'] }, true],
  [{ '==': ['name', { text: 'Oda' }] }, true],
  [{ '!=': ['isWet', true] }, false],
  [{ flag: 'attack' }, 12],
  [{ flag: 'attack', atLeast: 12, below: 13 }, true],
  [{ join: ['name', { text: ' ' }, 'isWet', { '+': [0.1, 0.2] }] }, 'Oda True0.3'],
  [{ round: 2.5 }, 2],
  [{ round: -3.5 }, -4],
  [{ round_places: [1.256, 2] }, 1.26],
  [{ inc: 1 }, 2],
  [{ inc: 1.2 }, 2],
  [{ dec: 1 }, 0],
  [{ dec: 1.2 }, 1],
  [{ decimal: -4.25 }, -0.25],
  [{ int: -4.75 }, -4],
  [{ number: { text: ' 1e3' } }, 1000],
  [{ number: true }, 1],
  [{ bool: { text: 'FALSE' } }, false],
  [{ bool: 2 }, true],
  [format('{{{0}}}', 1.5), '{1.5}'],
  [format('{0:F2}', -0.001), '0.00'],
  [format('{0:N0}', 1234567.8), '1,234,568'],
  [format('{0:D3}', -7), '-007'],
  [format('{0:P0}', 0.25), '25%'],
  [format('{0,6:00.0#}|', 1.5), '  01.5|'],
])('%j gives %j', (expression, value) => {
  expect(evaluate(expression, environment())).toBe(value);
});

test.each<[Expression, string]>([
  [{ number: { text: '' } }, '"" is not a number'],
  [{ bool: 'name' }, '"Oda" is not true or false'],
  [format('{0:Q}', 1), 'no number format "Q"'],
  [{ dise: 6 }, 'no function "dise"; did you mean "dice"?'],
])('%j is refused', (expression, message) => {
  expect(() => evaluate(expression, environment())).toThrow(message);
});

test("a caller's function takes the place of a built-in one, and is not called once the answer is known", () => {
  const calls: number[] = [];
  const functions = { dice: (sides: number) => calls.push(sides) };
  expect(evaluate({ any: [{ dice: 6 }, { dice: 8 }] }, { ...environment(), functions })).toBe(true);
  expect(calls).toEqual([6]);
});

test('a roll gives every value in its range, and no other', () => {
  const property = fc.property(fc.integer(), fc.integer({ min: -5, max: 5 }), (seed, low) => {
    const shared = environment(seed);
    const rolled = (roll: Expression) => new Set(Array.from({ length: 200 }, () => evaluate(roll, shared)));
    expect(rolled({ dice: 4 })).toEqual(new Set([1, 2, 3, 4]));
    expect(rolled({ random_range: [low, low + 2] })).toEqual(new Set([low, low + 1, low + 2]));
    expect([rolled({ chance: 0 }), rolled({ chance: 1 })]).toEqual([new Set([false]), new Set([true])]);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});
