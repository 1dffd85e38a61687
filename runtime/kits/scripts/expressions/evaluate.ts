// Works out an expression. It knows nothing of flags or scripts: the caller says what each name means.

import { unknownName } from '../../../faults/unknown-name.ts';
import type { Scalar } from '../../../flags/declare.ts';
import { BUILT_INS } from './built-ins.ts';
import {
  type Condition,
  EVENT_FUNCTIONS,
  type Expression,
  type FlagTest,
  isFlagTest,
  type Named,
  partsOf,
} from './expression.ts';

export type Functions = Readonly<Record<string, (...operands: never[]) => Scalar>>;

export interface Environment {
  read(variable: string): Scalar;
  /** From 0 up to, but not including, 1. */
  random(): number;
  /** One with the name of a built-in function takes its place. */
  functions?: Functions;
}

function testFlag({ flag, is, atLeast, below }: FlagTest, { read }: Environment): Scalar {
  const value = read(flag);
  if (is === undefined && atLeast === undefined && below === undefined) return value;
  return (
    (is === undefined || value === is) &&
    !(atLeast !== undefined && Number(value) < atLeast) &&
    !(below !== undefined && Number(value) >= below)
  );
}

/** Operands are worked out from left to right. `all` and `any` stop as soon as the answer is known. */
export function evaluate(expression: Expression, environment: Environment): Scalar {
  if (typeof expression === 'string') return environment.read(expression);
  if (typeof expression !== 'object') return expression;
  if (isFlagTest(expression)) return testFlag(expression, environment);
  const [name, operands] = partsOf(expression);
  if (name === 'text') return operands[0] as string;
  if (name === 'not') return !holds(operands[0], environment);
  if (name === 'all') return operands.every((each) => holds(each, environment));
  if (name === 'any') return operands.some((each) => holds(each, environment));
  const values = Object.hasOwn(EVENT_FUNCTIONS, name)
    ? operands.map((each) => nameFrom(each as Named, environment))
    : operands.map((each) => evaluate(each, environment));
  const { functions = {}, random } = environment;
  if (Object.hasOwn(functions, name)) return functions[name](...(values as never[]));
  if (Object.hasOwn(BUILT_INS, name)) return BUILT_INS[name].run(values as never, random);
  throw unknownName('function', name, Object.keys({ ...BUILT_INS, ...functions }));
}

export function holds(condition: Condition | undefined, environment: Environment): boolean {
  return condition === undefined || Boolean(evaluate(condition, environment));
}

export function nameFrom(named: Named, environment: Environment): string {
  return typeof named === 'string' ? named : String(evaluate(named, environment));
}
