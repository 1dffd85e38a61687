// Parses the formulas that stages and tables write as text. Only a screen's schema knows which strings are
// formulas, so every string is tried, and the schema looks its own up.

import {
  type ConvertedFormulas,
  isConstant,
  isVariableName,
} from '../../runtime/kits/formulas/converted-formulas.ts';
import type { Expression } from '../../runtime/kits/scripts/expressions/expression.ts';
import { memo } from '../../runtime/caching/memo.ts';
import { parseExpression } from '../yarn/syntax/expression.ts';
import type { Expression as Parsed } from '../yarn/syntax/tree.ts';

const OPERATOR_NAMES: Record<string, string> = { '&&': 'all', '||': 'any', '^': '!=' };

function asJson(parsed: Parsed): Expression {
  switch (parsed.kind) {
    case 'literal':
      return typeof parsed.value === 'string' ? { text: parsed.value } : parsed.value;
    case 'variable':
      return parsed.name;
    case 'member':
      throw new Error(
        `a variable starts with $; did you mean "$${[parsed.enumName ?? [], parsed.name].flat().join('.')}"?`,
      );
    case 'unary':
      return parsed.operator === '!' ? { not: asJson(parsed.operand) } : { '-': [0, asJson(parsed.operand)] };
    case 'binary':
      return {
        [OPERATOR_NAMES[parsed.operator] ?? parsed.operator]: [parsed.left, parsed.right].map(asJson),
      };
    case 'call':
      return { [parsed.name]: parsed.args.map(asJson) };
  }
}

function convert(text: string): ConvertedFormulas[string] {
  const { expression, faults } = parseExpression(text);
  if (!expression)
    return { problem: `at character ${faults[0].column} of this formula: ${faults[0].message}` };
  try {
    return { expression: asJson(expression) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}

const byFile = new WeakMap<object, [string, ConvertedFormulas[string]][]>();

function formulasIn(file: unknown): [string, ConvertedFormulas[string]][] {
  const texts = [...new Set(stringsIn(file))].filter((text) => !isVariableName(text) && !isConstant(text));
  return texts.map((text) => [text, convert(text)]);
}

/** `files` is the unchecked JSON of every stage and table. */
export function convertFormulas(files: unknown[]): ConvertedFormulas {
  return Object.fromEntries(files.flatMap((file) => memo(byFile, Object(file), () => formulasIn(file))));
}
