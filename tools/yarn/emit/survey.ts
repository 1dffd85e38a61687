// Lists what a parsed file holds, for the decisions that are made before any step is emitted.

import { operandsOf } from '../syntax/expression.ts';
import type { Expression, Parts, Statement, YarnFile } from '../syntax/tree.ts';
import { statementsIn } from '../syntax/walk.ts';

export interface Survey {
  statements: Statement[];
  /** At every depth. The variable that a statement sets or declares is not among them. */
  expressions: Expression[];
  /** Each variable that the file reads, sets or declares. */
  variables: string[];
}

const surveys = new WeakMap<YarnFile, Survey>();

export function expressionsAmong(parts: Parts): Expression[] {
  return parts.filter((part) => typeof part !== 'string');
}

function outermostIn(statement: Statement): (Expression | undefined)[] {
  switch (statement.kind) {
    case 'line':
      return [...expressionsAmong(statement.whole), statement.condition?.test];
    case 'command':
      return expressionsAmong(statement.text);
    case 'if':
      return statement.branches.map(({ test }) => test);
    case 'once':
      return [statement.test];
    case 'set':
    case 'declare':
      return [statement.value];
    case 'call':
      return [statement.call];
    case 'jump':
    case 'detour':
      return [statement.target];
    default:
      return [];
  }
}

function withOperands(expression: Expression | undefined): Expression[] {
  return expression ? [expression, ...operandsOf(expression).flatMap(withOperands)] : [];
}

export function surveyOf(file: YarnFile): Survey {
  if (!surveys.has(file)) {
    const statements = file.nodes.flatMap(({ body }) => statementsIn(body));
    const tests = file.nodes.flatMap(({ when }) => when.map(({ test }) => test));
    const expressions = [...statements.flatMap(outermostIn), ...tests].flatMap(withOperands);
    const written = statements.flatMap((each) => ('variable' in each ? each.variable : []));
    const variables = [...expressions, ...written].flatMap((each) =>
      each.kind === 'variable' ? each.name : [],
    );
    surveys.set(file, { statements, expressions, variables });
  }
  return surveys.get(file)!;
}

export function literalText(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' && typeof expression.value === 'string'
    ? expression.value
    : undefined;
}

export function variablesIn(file: YarnFile): string[] {
  return surveyOf(file).variables;
}
