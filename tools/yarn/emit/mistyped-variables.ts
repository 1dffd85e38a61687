// Yarn makes a variable of any name that it meets, so a typo is a second variable and not an error.

import type { Fault } from '../../../runtime/faults/fault.ts';
import { closest } from '../../../runtime/faults/suggest.ts';
import type { Program } from '../check/program.ts';
import { MAX_FAULTS } from '../syntax/limits.ts';
import { faultAt } from '../check/findings.ts';
import { surveyOf } from './survey.ts';

/** Warns of each undeclared variable that is only read or only set, if another has nearly its name. */
export function mistypedVariables(programs: readonly Program[], flagNames: Iterable<string>): Fault[] {
  const variables = programs.flatMap((program) => [...program.variables.values()]);
  if (!variables.some(({ origin }) => origin === 'inferred')) return [];
  const surveys = programs.flatMap(({ files }) => files.map(surveyOf));
  const read = new Set(
    surveys.flatMap(({ expressions }) =>
      expressions.flatMap((each) => (each.kind === 'variable' ? each.name : [])),
    ),
  );
  const set = new Set(
    surveys.flatMap(({ statements }) =>
      statements.flatMap((each) => (each.kind === 'set' ? each.variable.name : [])),
    ),
  );
  const names = [...new Set([...variables.map(({ name }) => name), ...flagNames])];
  const suspects = variables.filter(
    ({ name, origin }) => origin === 'inferred' && !name.includes('.') && read.has(name) !== set.has(name),
  );
  return suspects.slice(0, MAX_FAULTS).flatMap(({ name, place }) => {
    // `$door1` and `$door2` are meant to differ.
    const stem = name.replaceAll(/\d+/g, '');
    const guess = closest(
      name,
      names.filter((other) => other.replaceAll(/\d+/g, '') !== stem),
    );
    const problem = read.has(name) ? 'read but never set' : 'set but never read';
    const message = `$${name} is ${problem}; did you mean "$${guess}"?`;
    return guess === undefined ? [] : { ...faultAt(place, message), isWarning: true };
  });
}
