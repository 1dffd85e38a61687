// What the runtime and the tools agree on about formulas written as text. The tools parse them all into one
// file, so that players download no parser.

import { CONVERTED_MARK } from '../../stages/converted.ts';
import type { Expression } from '../scripts/expressions/expression.ts';

export const FORMULAS_FILE = `stages/formulas${CONVERTED_MARK}.json`;

/** By the text as written. A build leaves out those with a `problem`. */
export type ConvertedFormulas = Record<string, { expression?: Expression; problem?: string }>;

/** A string such as `"user.attack"` is the JSON form of a variable, and needs no parser. */
export function isVariableName(text: string): boolean {
  return /^(?!(true|false)$)[\p{L}_][\p{L}\p{M}\p{N}_./-]*$/u.test(text);
}

/** Such as "4+2/3". It is no formula, or a build would ship one for every beat of a rhythm chart. */
export function isConstant(text: string): boolean {
  return /^[\d\s.+*/-]+$/.test(text);
}
