// Yarn's expressions as a stage's. Where a stage has a short form, such as `atLeast`, that is the one used, so
// that a script moved from JSON to Yarn is still the script that saves know.

import type {
  Computed,
  Expression as Emitted,
} from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Enum } from '../check/program.ts';
import { ABOUT_NODES } from '../check/built-ins.ts';
import type { Expression, ExpressionOf, Parts, Value } from '../syntax/tree.ts';
import { type Emitter, storedAs } from './emitter.ts';
import { literalText } from './survey.ts';

/** The event that holds a smart variable's formula. No node can have such a name. */
export function formulaName(variable: string): string {
  return `$${variable}`;
}

export function constantOf({ program }: Emitter, expression: Expression): Value | undefined {
  if (expression.kind === 'member') return program.valueOf(expression);
  return expression.kind === 'literal' ? expression.value : undefined;
}

export function caseNamed({ cases }: Enum, value: Value): string | undefined {
  return [...cases].find(([, raw]) => raw === value)?.[0];
}

function read(emitter: Emitter, name: string): Emitted {
  const variable = storedAs(emitter, name);
  if (!variable) return { formula: formulaName(name) };
  const { path, namesCasesOf } = variable;
  if (!namesCasesOf) return path;
  const terms = [...namesCasesOf.cases].map(([is, raw]) => ({ '*': [{ number: { flag: path, is } }, raw] }));
  return { '+': [0, ...terms] };
}

function flagTest(emitter: Emitter, { operator, left, right }: ExpressionOf<'binary'>): Emitted | undefined {
  const variable = left.kind === 'variable' ? storedAs(emitter, left.name) : undefined;
  const value = constantOf(emitter, right);
  if (!variable || value === undefined) return undefined;
  const { path: flag, namesCasesOf } = variable;
  const is = namesCasesOf ? caseNamed(namesCasesOf, value) : value;
  if (is === undefined) return undefined;
  if (operator === '==') return { flag, is };
  if (operator === '!=') return { not: { flag, is } };
  if (typeof is !== 'number') return undefined;
  if (operator === '>=') return { flag, atLeast: is };
  return operator === '<' ? { flag, below: is } : undefined;
}

/** `a and b and c` as one list. */
function chainOf(expression: Expression, operator: string): Expression[] {
  return expression.kind === 'binary' && expression.operator === operator
    ? [...chainOf(expression.left, operator), expression.right]
    : [expression];
}

function emitBinary(emitter: Emitter, binary: ExpressionOf<'binary'>): Emitted {
  const { operator, left, right } = binary;
  const isChain = ['&&', '||', '+'].includes(operator);
  const operands = (): Emitted[] =>
    (isChain ? chainOf(binary, operator) : [left, right]).map((each) => emitExpression(emitter, each));
  if (operator === '&&') return { all: operands() };
  if (operator === '||') return { any: operands() };
  if (operator === '^') return { '!=': operands() };
  if (operator === '+' && emitter.program.typeOf(binary) === 'string') return { join: operands() };
  return flagTest(emitter, binary) ?? { [operator]: operands() };
}

export function emitExpression(emitter: Emitter, expression: Expression): Emitted {
  switch (expression.kind) {
    case 'literal':
    case 'member': {
      const value = constantOf(emitter, expression)!;
      return typeof value === 'string' ? { text: value } : value;
    }
    case 'variable':
      return read(emitter, expression.name);
    case 'unary': {
      const operand = emitExpression(emitter, expression.operand);
      return expression.operator === '!' ? { not: operand } : { '-': [0, operand] };
    }
    case 'binary':
      return emitBinary(emitter, expression);
    case 'call': {
      const { name, args } = expression;
      // Written as `{ text }`, a node that does not exist is never visited, as in Yarn, and is not a fault.
      if (ABOUT_NODES.has(name)) return { [name]: emitComputed(emitter, args[0]) };
      return { [name]: args.map((each) => emitExpression(emitter, each)) };
    }
  }
}

/** For a place where a bare string would be a name, and not a flag to read. */
export function emitComputed(emitter: Emitter, expression: Expression): Computed {
  const emitted = emitExpression(emitter, expression);
  return typeof emitted === 'string' ? { flag: emitted } : (emitted as Computed);
}

export function emitName(emitter: Emitter, expression: Expression): string | Computed {
  return literalText(expression) ?? emitComputed(emitter, expression);
}

export function emitJoined(emitter: Emitter, parts: Parts): Computed {
  return {
    join: parts.map((part) => (typeof part === 'string' ? { text: part } : emitExpression(emitter, part))),
  };
}
