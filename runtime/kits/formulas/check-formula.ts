// Checks the names and types of a formula, whose variables are a screen's own as well as the flags.

import { noSuch } from '../../faults/suggest.ts';
import type { Path } from '../../stages/wording.ts';
import { BUILT_INS } from '../scripts/expressions/built-ins.ts';
import { type Expression, typeOfValue, type ValueType } from '../scripts/expressions/expression.ts';
import { TYPE_WORDS } from '../scripts/expressions/inspect-types.ts';

export interface FormulaScope {
  variables: ReadonlyMap<string, ValueType>;
  /** By path. A variable hides a flag of its name. */
  flags: ReadonlyMap<string, ValueType>;
  /** What a variable starts with in a message: `$` for a formula that was written as text. */
  sigil: string;
  report(path: Path, message: string): void;
}

/** It has no type if it has a fault. */
interface Checked {
  expression: Expression;
  type?: ValueType;
}

const LOGIC = {
  not: { parameters: ['any'], returns: 'bool', repeats: false },
  all: { parameters: ['any'], returns: 'bool', repeats: true },
  any: { parameters: ['any'], returns: 'bool', repeats: true },
} as const;
const SIGNATURES = new Map(Object.entries({ ...BUILT_INS, ...LOGIC }));

function refuse(scope: FormulaScope, path: Path, message: string): Checked {
  scope.report(path, message);
  return { expression: 0 };
}

/** As in Yarn, `$items.iron_hook` reads `items.iron-hook`, where a hyphen would be a minus. */
const asWord = (name: string): string => name.replaceAll('-', '_');

function checkVariable(typed: string, path: Path, scope: FormulaScope): Checked {
  const { variables, flags, sigil } = scope;
  const typeOf = (name: string): ValueType | undefined => variables.get(name) ?? flags.get(name);
  const names = (): string[] => [...flags.keys(), ...variables.keys()];
  const name = typeOf(typed) ? typed : names().find((each) => asWord(each) === typed);
  if (name !== undefined) return { expression: name, type: typeOf(name) };
  const known = names().map((each) => (sigil ? sigil + asWord(each) : each));
  return refuse(scope, path, noSuch('variable', sigil + typed, known));
}

function checkFlagTest(
  { flag, ...tests }: Record<string, unknown>,
  path: Path,
  scope: FormulaScope,
): Checked {
  const { expression, type } = checkVariable(String(flag), [...path, 'flag'], scope);
  for (const [key, value] of Object.entries(tests)) {
    const wanted = key === 'is' ? type : 'number';
    if (!['is', 'atLeast', 'below'].includes(key))
      scope.report([...path, key], noSuch('key', key, ['is', 'atLeast', 'below']));
    else if (type && (type !== wanted || typeOfValue(value as number) !== wanted))
      scope.report(
        [...path, key],
        `"${flag}" is ${TYPE_WORDS[type]}, so "${key}" cannot be ${JSON.stringify(value)}`,
      );
  }
  return {
    expression: { flag: expression as string, ...tests },
    type: Object.keys(tests).length > 0 ? 'bool' : type,
  };
}

function checkOperation(name: string, given: unknown, path: Path, scope: FormulaScope): Checked {
  const signature = SIGNATURES.get(name);
  if (!signature) return refuse(scope, path, noSuch('function', name, SIGNATURES.keys()));
  const { parameters, repeats, returns } = signature;
  const pathOf = (i: number): Path => (Array.isArray(given) ? [...path, i] : path);
  const operands = (Array.isArray(given) ? given : [given]).map((each, i) =>
    checkFormula(each, pathOf(i), scope),
  );
  const { length } = parameters;
  if (repeats ? operands.length < length : operands.length !== length) {
    const wanted = `${repeats ? 'at least ' : ''}${length} ${length === 1 ? 'value' : 'values'}`;
    return refuse(scope, path, `"${name}" takes ${wanted}, not ${operands.length}`);
  }
  for (const [i, { type }] of operands.entries()) {
    const wanted = (['==', '!='].includes(name) && operands[0].type) || parameters[Math.min(i, length - 1)];
    if (type && wanted !== 'any' && type !== wanted)
      scope.report(pathOf(i), `"${name}" needs ${TYPE_WORDS[wanted]} here, not ${TYPE_WORDS[type]}`);
  }
  return { expression: { [name]: operands.map(({ expression }) => expression) }, type: returns };
}

/** Gives the formula back with each variable under its real name. */
export function checkFormula(value: unknown, path: Path, scope: FormulaScope): Checked {
  if (typeof value === 'string') return checkVariable(value, path, scope);
  if (typeof value === 'number' || typeof value === 'boolean')
    return { expression: value, type: typeOfValue(value) };
  const fields: Record<string, unknown> = Array.isArray(value) ? {} : Object(value);
  if ('flag' in fields) return checkFlagTest(fields, path, scope);
  const [name, other] = Object.keys(fields);
  if (name === undefined || other !== undefined)
    return refuse(scope, path, 'expected one operator with its values, as in { "+": [1, 2] }');
  if (name === 'text') return { expression: { text: String(fields.text) }, type: 'string' };
  return checkOperation(name, fields[name], [...path, name], scope);
}
