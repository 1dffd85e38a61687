import { operandsOf } from '../syntax/expression.ts';
import type { Condition, Expression } from '../syntax/tree.ts';

function joinsIn(expression: Expression): number {
  const isJoin = expression.kind === 'binary' && ['&&', '||', '^'].includes(expression.operator);
  return operandsOf(expression).reduce((sum, operand) => sum + joinsIn(operand), Number(isJoin));
}

/** How specific a member of a group is: 1 for `once`, 1 for a test, and 1 for each `and`, `or` and `xor` in it. */
export function complexityOf(condition: Condition | undefined): number {
  return (condition?.once ? 1 : 0) + (condition?.test ? 1 + joinsIn(condition.test) : 0);
}
