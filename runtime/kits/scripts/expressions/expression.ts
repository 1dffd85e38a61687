// An expression is data: `{ ">": ["gold", { "dice": 6 }] }`. Nothing in a stage is ever evaluated as code.

import type { Scalar } from '../../../flags/declare.ts';

/** With none of the three tests, it gives the variable's own value. */
export type FlagTest = { flag: string; is?: Scalar; atLeast?: number; below?: number };

/** One key, which is an operator or a function, with its operands. A single operand needs no list. */
export type Operation = { [name: string]: Expression | Expression[] };

export type Computed =
  | FlagTest
  | { text: string }
  | { not: Expression }
  | { all: Expression[] }
  | { any: Expression[] }
  | Operation;

/** A bare string is the name of a variable, which in a script is a flag. */
export type Expression = number | boolean | string | Computed;

/** It holds unless it gives false, 0 or an empty text. */
export type Condition = Expression;

/** A name as written, or an expression that gives one. */
export type Named = string | Computed;

export type ValueType = 'number' | 'string' | 'bool';

export interface Signature {
  parameters: readonly (ValueType | 'any')[];
  returns: ValueType;
}

export type Signatures = Readonly<Record<string, Signature>>;

interface ValuesByType {
  number: number;
  string: string;
  bool: boolean;
  any: Scalar;
}

type ValuesOf<Types extends Signature['parameters']> = {
  -readonly [At in keyof Types]: ValuesByType[Types[At]];
};

/** The code that goes with these signatures. */
export type Implementations<Functions extends Signatures> = {
  [Name in keyof Functions]: (
    ...operands: ValuesOf<Functions[Name]['parameters']>
  ) => ValuesByType[Functions[Name]['returns']];
};

/** The keys that are part of the grammar, and so cannot name a function. */
export const KEYWORDS: readonly string[] = ['flag', 'is', 'atLeast', 'below', 'text', 'not', 'all', 'any'];

/** The functions that scripts add, and what each returns. Each takes the name of an event, as a `Named`. */
export const EVENT_FUNCTIONS = {
  visited: 'bool',
  visited_count: 'number',
  has_any_content: 'bool',
  formula: undefined,
} as const;

export function isFlagTest(expression: Computed): expression is FlagTest {
  return 'flag' in expression;
}

/** The key of any expression but a `FlagTest`, and its operands as a list. */
export function partsOf(expression: Computed): [name: string, operands: Expression[]] {
  const [name, operands] = Object.entries(expression)[0] ?? ['', []];
  return [name, Array.isArray(operands) ? operands : [operands]];
}

export function typeOfValue(value: Scalar): ValueType {
  return typeof value === 'boolean' ? 'bool' : (typeof value as ValueType);
}
