// Splits a step that has computed parts into one case for each value that they can have.

import type { Scalar } from '../../../runtime/flags/declare.ts';
import { evaluate } from '../../../runtime/kits/scripts/expressions/evaluate.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import { all, flagsIn } from './conditions.ts';
import { type FlagSource, Undeclared } from './graph.ts';

const MOST_CASES = 256;

export interface Case {
  if: Expression;
  evaluate(expression: Expression): Scalar;
}

function valuesOf(flags: FlagSource, name: string): readonly Scalar[] | undefined {
  const { type, options, min = 0, max = Infinity } = flags.describe(name) ?? {};
  if (type === 'bool') return [false, true];
  const isSmall = type === 'int' && max - min < MOST_CASES;
  return isSmall ? Array.from({ length: max - min + 1 }, (_, i) => min + i) : options;
}

function random(): never {
  throw new Undeclared('a step has a field that is rolled; roll it into a variable first');
}

/** Undefined if there would be too many. */
export function casesOf(flags: FlagSource, expressions: readonly Expression[]): Case[] | undefined {
  let settings: [string, Scalar][][] = [[]];
  for (const name of flagsIn({ all: [...expressions] })) {
    const values = valuesOf(flags, name);
    if (!values || values.length * settings.length > MOST_CASES) return undefined;
    settings = settings.flatMap((setting) =>
      values.map((value): [string, Scalar][] => [...setting, [name, value]]),
    );
  }
  return settings.map((setting) => ({
    if: all(setting.map(([flag, is]) => ({ flag, is }))),
    evaluate: (expression) => evaluate(expression, { read: (name) => new Map(setting).get(name)!, random }),
  }));
}
