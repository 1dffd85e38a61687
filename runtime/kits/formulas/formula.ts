// A formula is an expression in a stage or a table that a screen works out with values of its own, such as
// "$user.attack * 2". It is written as text, or in the JSON form that scripts use.

import * as z from 'zod';
import { memo } from '../../caching/memo.ts';
import type { Scalar } from '../../flags/declare.ts';
import { flagPaths, readFlag } from '../../flags/paths.ts';
import type { FlagView } from '../../flags/view.ts';
import { inspection, type Inspector } from '../../stages/inspection.ts';
import { evaluate } from '../scripts/expressions/evaluate.ts';
import { type Expression, typeOfValue, type ValueType } from '../scripts/expressions/expression.ts';
import { TYPE_WORDS } from '../scripts/expressions/inspect-types.ts';
import { checkFormula, type FormulaScope } from './check-formula.ts';
import { type ConvertedFormulas, FORMULAS_FILE, isConstant, isVariableName } from './converted-formulas.ts';

export type Formula = Expression;

/** The variables that a formula has besides flags. `rowsOf` lists the rows of one of the screen's tables. */
type Variables = (rowsOf: (table: string) => string[]) => Record<string, ValueType>;

/** The file has the formulas of the whole game, and `check` asks for it with each stage. */
const formulasByFile = new WeakMap<Uint8Array, ConvertedFormulas>();

/** The first call starts the download and gives nothing. `load-data.ts` checks again once it has ended. */
function parsed(text: string, { links }: Inspector): ConvertedFormulas[string] {
  const result = links.results.get(FORMULAS_FILE);
  if (!result) {
    links.results.set(FORMULAS_FILE, {});
    links.pending.push(
      links.resources.bytes(FORMULAS_FILE).then((bytes) =>
        links.results.set(FORMULAS_FILE, {
          data: memo(formulasByFile, bytes, () => JSON.parse(new TextDecoder().decode(bytes))),
        }),
      ),
    );
  }
  const formulas = (result?.data ?? {}) as ConvertedFormulas;
  return Object.hasOwn(formulas, text)
    ? formulas[text]
    : { problem: 'this build has no such formula; one written as text needs a new build' };
}

/** A large game has thousands of flags, and they are the same for every formula. */
const flagTypes = new WeakMap<FlagView, FormulaScope['flags']>();

function typesOfFlags(flags: FlagView): FormulaScope['flags'] {
  return memo(
    flagTypes,
    flags,
    () => new Map(flagPaths(flags).map((path) => [path, typeOfValue(readFlag(flags, path))])),
  );
}

/** The schema of a formula that gives a number, or true or false. */
export function formula(gives: 'number' | 'bool', variables: Variables = () => ({})): z.ZodType<Formula> {
  const typesByFile = new WeakMap<Inspector, FormulaScope['variables']>();

  function typesFor(inspector: Inspector): FormulaScope['variables'] {
    const rowsOf = (table: string): string[] => Object.keys(inspector.entriesOf(table));
    return memo(typesByFile, inspector, () => new Map(Object.entries(variables(rowsOf))));
  }

  const inspect = inspection<unknown>((written, report, inspector, payload): void => {
    if (typeof written === 'number' && gives === 'number') return;
    if (typeof written === 'string' && isConstant(written))
      return report([], 'this never changes, so write it as one number, without quotes');
    const isText = typeof written === 'string' && !isVariableName(written);
    const source = isText ? parsed(written, inspector) : { expression: written, problem: undefined };
    if (source.problem) return report([], source.problem);
    const { expression, type } = checkFormula(source.expression, [], {
      variables: typesFor(inspector),
      flags: typesOfFlags(inspector.flags),
      sigil: isText ? '$' : '',
      report: (path, message) => report(isText ? [] : path, message),
    });
    // As in a script, a number will do as a condition.
    if (type && type !== gives && type !== 'number')
      report([], `this must give ${TYPE_WORDS[gives]}, not ${TYPE_WORDS[type]}`);
    payload.value = expression;
  });
  const written = z.union([z.number(), z.string(), z.boolean(), z.record(z.string(), z.unknown())]);
  return written.check(inspect) as z.ZodType<Formula>;
}

/** `values` has one for each of the variables that the formula's schema names. */
export function evaluateFormula(
  expression: Formula,
  { flags, random }: { flags: object; random(): number },
  values: Readonly<Record<string, Scalar>> = {},
): Scalar {
  const read = (name: string): Scalar =>
    Object.hasOwn(values, name) ? values[name] : readFlag(flags as FlagView, name);
  return evaluate(expression, { read, random });
}
