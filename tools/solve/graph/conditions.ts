// Builds expressions, and takes them apart.

import type { Scalar } from '../../../runtime/flags/declare.ts';
import {
  type Expression,
  isFlagTest,
  partsOf,
} from '../../../runtime/kits/scripts/expressions/expression.ts';

export const COMPARISONS: readonly string[] = ['<', '<=', '>', '>=', '==', '!='];

export function constant(value: Scalar): Expression {
  return typeof value === 'string' ? { text: value } : value;
}

export function not(condition: Expression): Expression {
  return typeof condition === 'boolean' ? !condition : { not: condition };
}

export function all(conditions: readonly (Expression | undefined)[]): Expression {
  const open = conditions.filter((each) => each !== undefined && each !== true) as Expression[];
  if (open.includes(false)) return false;
  return open.length > 1 ? { all: open } : (open[0] ?? true);
}

export function any(conditions: readonly Expression[]): Expression {
  const open = conditions.filter((each) => each !== false);
  if (open.includes(true)) return true;
  return open.length > 1 ? { any: open } : (open[0] ?? false);
}

/** Nothing for a constant or a flag. */
export function operationOf(expression: Expression): [name: string, operands: Expression[]] | undefined {
  if (typeof expression !== 'object' || isFlagTest(expression)) return undefined;
  const parts = partsOf(expression);
  return parts[0] === 'text' ? undefined : parts;
}

/** The operands of `not`, `all` or `any`. Nothing for any other expression. */
export function conditionsIn(expression: Expression): Expression[] | undefined {
  const [name = '', operands] = operationOf(expression) ?? [];
  return ['not', 'all', 'any'].includes(name) ? operands : undefined;
}

/** The same expression if no operand changes. */
export function mapOperands(expression: Expression, change: (operand: Expression) => Expression): Expression {
  const [name, operands] = operationOf(expression) ?? ['', []];
  const changed = operands.map(change);
  return changed.every((each, i) => each === operands[i]) ? expression : { [name]: changed };
}

export function flagsIn(expression: Expression | undefined, found: Set<string> = new Set()): Set<string> {
  if (typeof expression === 'string') return found.add(expression);
  if (typeof expression !== 'object') return found;
  if (isFlagTest(expression)) return found.add(expression.flag);
  for (const operand of operationOf(expression)?.[1] ?? []) flagsIn(operand, found);
  return found;
}
