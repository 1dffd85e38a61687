// Works out which texts each string variable can hold. One that only ever takes literals fits in a `choice`.

import type { Place, Program } from '../check/program.ts';
import type { Expression } from '../syntax/tree.ts';
import { literalText, surveyOf } from './survey.ts';

export interface StringValues {
  /** What it starts as and is set to, here or by way of other variables. */
  held: Set<string>;
  /** The literals that it is compared with. */
  compared: Map<string, Place>;
  /** Where it is given a text that is only known in play. */
  computedAt?: Place;
}

/** `optionsOf` gives the options of a `choice` flag that the game declares. */
export function stringValuesOf(
  programs: readonly Program[],
  isGiven: (name: string) => boolean,
  optionsOf: (name: string) => readonly string[] | undefined,
): Map<string, StringValues> {
  const all = new Map<string, StringValues>();
  /** For each variable, those that it is copied to. */
  const copies = new Map<StringValues, Set<StringValues>>();

  function valuesOf(name: string): StringValues {
    if (!all.has(name)) all.set(name, { held: new Set(), compared: new Map() });
    return all.get(name)!;
  }

  function assign(program: Program, target: StringValues, value: Expression, place: Place): void {
    const isConversion = value.kind === 'call' && value.name === 'string';
    const type = program.typeOf(isConversion ? value.args[0] : value);
    const smart = value.kind === 'variable' ? program.variables.get(value.name)?.smart : undefined;
    let texts: Iterable<unknown> | undefined;
    if (value.kind === 'literal') texts = [value.value];
    else if (typeof type === 'object') texts = type.cases.values();
    else if (smart) return assign(program, target, smart, place);
    else if (value.kind === 'variable' && isGiven(value.name)) texts = optionsOf(value.name);
    else if (value.kind === 'variable') {
      const source = valuesOf(value.name);
      return void copies.set(source, (copies.get(source) ?? new Set()).add(target));
    }
    if (!texts) target.computedAt ??= place;
    for (const text of texts ?? []) target.held.add(String(text));
  }

  for (const program of programs) {
    for (const { name, type, origin, initial, smart } of program.variables.values()) {
      if (smart || origin === 'given') continue;
      if (type === 'string') valuesOf(name).held.add(initial as string);
    }
    for (const file of program.files) {
      const { statements, expressions } = surveyOf(file);
      for (const statement of statements) {
        if (statement.kind !== 'set' || program.typeOf(statement.variable) !== 'string') continue;
        const place = { file, start: statement.start, end: statement.end };
        const target = valuesOf(statement.variable.name);
        if (statement.operator) target.computedAt ??= place;
        else assign(program, target, statement.value, place);
      }
      for (const test of expressions) {
        if (test.kind !== 'binary' || (test.operator !== '==' && test.operator !== '!=')) continue;
        const [variable, other] =
          test.left.kind === 'variable' ? [test.left, test.right] : [test.right, test.left];
        const text = literalText(other);
        if (variable.kind === 'variable' && text !== undefined)
          valuesOf(variable.name).compared.set(text, { file, start: other.start, end: other.end });
      }
    }
  }

  // A set is iterated to its very end, so a variable that gains a text is visited again.
  const changed = new Set(copies.keys());
  for (const source of changed) {
    changed.delete(source);
    for (const target of copies.get(source) ?? []) {
      const { size } = target.held;
      const isNowComputed = source.computedAt && !target.computedAt;
      for (const text of source.held) target.held.add(text);
      target.computedAt ??= source.computedAt;
      if (isNowComputed || target.held.size > size) changed.add(target);
    }
  }
  return all;
}
