// Checks that each operand, and each value given to a flag, is of the right type.

import { noSuch } from '../../../faults/suggest.ts';
import type { Scalar } from '../../../flags/declare.ts';
import type { ResolvedFlag } from '../../../flags/layout.ts';
import type { Inspector, Report } from '../../../stages/inspection.ts';
import { BUILT_INS, type BuiltIn } from './built-ins.ts';
import {
  type Computed,
  EVENT_FUNCTIONS,
  type Expression,
  isFlagTest,
  partsOf,
  type Signatures,
  typeOfValue,
  type ValueType,
} from './expression.ts';

const FLAG_TYPES: Record<ResolvedFlag['type'], ValueType> = {
  int: 'number',
  number: 'number',
  bool: 'bool',
  choice: 'string',
  text: 'string',
};

export const TYPE_WORDS: Record<ValueType, string> = {
  number: 'a number',
  bool: 'true or false',
  string: 'text',
};

const FLAG_TESTS = ['is', 'atLeast', 'below'];

function flagAt(path: string, { project }: Inspector): ResolvedFlag | undefined {
  const [name] = path.split('.');
  return Object.hasOwn(project.flags, name) ? project.flags[name] : undefined;
}

/** The flag that an expression does nothing but read. */
function flagReadBy(expression: Expression): string | undefined {
  if (typeof expression !== 'object') return typeof expression === 'string' ? expression : undefined;
  return isFlagTest(expression) && Object.keys(expression).length === 1 ? expression.flag : undefined;
}

function signatureOf(name: string, functions: Signatures): Omit<BuiltIn, 'run'> | undefined {
  return Object.hasOwn(functions, name) ? functions[name] : BUILT_INS[name];
}

/** Nothing if the type is not known: that of a `formula`, or of an expression that has a fault of its own. */
export function typeOf(
  expression: Expression,
  functions: Signatures,
  inspector: Inspector,
): ValueType | undefined {
  const path = flagReadBy(expression);
  const flag = path === undefined ? undefined : flagAt(path, inspector);
  if (path !== undefined) return flag && FLAG_TYPES[flag.type];
  if (typeof expression !== 'object') return typeOfValue(expression);
  const [name] = partsOf(expression);
  if (name === 'text') return 'string';
  if (['flag', 'not', 'all', 'any'].includes(name)) return 'bool';
  return signatureOf(name, functions)?.returns ?? EVENT_FUNCTIONS[name as keyof typeof EVENT_FUNCTIONS];
}

/** Reports each of these fields whose value the flag could never hold. */
export function inspectValues(
  path: string,
  fields: Record<string, Scalar | undefined>,
  report: Report,
  inspector: Inspector,
): void {
  const flag = flagAt(path, inspector);
  for (const [field, value] of Object.entries(fields)) {
    if (!flag || value === undefined) continue;
    const words = flag.type === 'choice' ? 'a name' : TYPE_WORDS[FLAG_TYPES[flag.type]];
    if (typeOfValue(value) !== FLAG_TYPES[flag.type])
      report([field], `flag "${path}" holds ${words}, not ${JSON.stringify(value)}`);
    else if (flag.options?.includes(value as string) === false)
      report([field], `flag "${path}" has ${noSuch('option', value as string, flag.options)}`);
  }
}

/** Warns of a choice that is compared with a name that it can never be. */
function inspectOption([a, b]: Expression[], name: string, report: Report, inspector: Inspector): void {
  const path = flagReadBy(a);
  const options = path === undefined ? undefined : flagAt(path, inspector)?.options;
  const text = typeof b === 'object' && 'text' in b ? (b.text as string) : undefined;
  if (text !== undefined && options?.includes(text) === false)
    report([name, 1], `flag "${path}" has ${noSuch('option', text, options)}`, true);
}

function inspectOperands(
  expression: Computed,
  functions: Signatures,
  report: Report,
  inspector: Inspector,
): void {
  const [name, operands] = partsOf(expression);
  const { parameters, repeats } = signatureOf(name, functions) ?? {};
  if (!parameters) return;
  const { length } = parameters;
  if (repeats ? operands.length < length : operands.length !== length) {
    const wanted = `${repeats ? 'at least ' : ''}${length} ${length === 1 ? 'value' : 'values'}`;
    return report([name], `"${name}" takes ${wanted}, not ${operands.length}`);
  }
  const types = operands.map((each) => typeOf(each, functions, inspector));
  const isComparison = name === '==' || name === '!=';
  const isList = Array.isArray(Object.values(expression)[0]);
  for (const [i, type] of types.entries()) {
    const wanted = (isComparison && types[0]) || parameters[Math.min(i, length - 1)];
    if (type && wanted !== 'any' && type !== wanted)
      report(
        isList ? [name, i] : [name],
        `"${name}" needs ${TYPE_WORDS[wanted]} here, not ${TYPE_WORDS[type]}`,
      );
  }
  if (isComparison) inspectOption(operands, name, report, inspector);
}

/** Checks one object of an expression. Those inside it are checked on their own. */
export function inspectComputed(
  expression: Computed,
  functions: Signatures,
  report: Report,
  inspector: Inspector,
): void {
  const keys = Object.keys(expression);
  const [name, other] = keys.filter((key) => !FLAG_TESTS.includes(key));
  if (other !== undefined) report([other], `"${name}" and "${other}" each need an object of their own`);
  else if (isFlagTest(expression)) {
    const { flag, ...tests } = expression;
    inspectValues(flag, tests, report, inspector);
  } else if (keys.length !== 1 || name === undefined) report([], 'missing key "flag"');
  else inspectOperands(expression, functions, report, inspector);
}
