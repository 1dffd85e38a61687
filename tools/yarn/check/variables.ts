import { closest } from '../../../runtime/faults/suggest.ts';
import { operandsOf } from '../syntax/expression.ts';
import { MAX_EXPRESSION_DEPTH, MAX_SMART_TERMS } from '../syntax/limits.ts';
import type { Expression, StatementOf, Value, YarnFile } from '../syntax/tree.ts';
import { basicTypeNamed } from './enums.ts';
import { describePlace, placeOf } from './findings.ts';
import { given, type Inference, typeOfValue, type VariableUse } from './infer.ts';
import type { Type, Variable } from './program.ts';
import { describeType, rawTypeOf, typeOfTerm } from './terms.ts';

/** The expression of a smart variable: one that is declared as anything but a plain value. */
export function smartOf(use: VariableUse | undefined): Expression | undefined {
  return use?.value?.kind === 'literal' || use?.value?.kind === 'member' ? undefined : use?.value;
}

/** Done for every declaration first, so that a clash of types is blamed on the use. */
export function declare(
  { variables, enums, findings }: Inference,
  file: YarnFile,
  statement: StatementOf<'declare'>,
): void {
  const { variable, value, type: written } = statement;
  const place = placeOf(file, variable);
  const first = variables.get(variable.name);
  if (first)
    return findings.refuse(place, `$${variable.name} is already declared, at ${describePlace(first.place)}`);
  let type = written && (enums.get(written.name) ?? basicTypeNamed(written.name));
  if (written && !type) {
    const known = (): string[] => ['number', 'string', 'bool', ...enums.keys()];
    findings.refuse(placeOf(file, written), findings.noSuch('type', written.name, known));
  }
  if (value.kind === 'literal') type ??= typeOfValue(value.value);
  variables.set(variable.name, { origin: 'declared', term: { type }, place, value });
}

/** Refuses a smart variable that reads itself, or that is too large once those it reads are written out. */
export function checkSmartVariables({ variables, findings }: Inference): void {
  for (const [name, use] of variables) {
    let terms = 0;
    function problemIn(expression: Expression | undefined, depth: number): string | undefined {
      if (!expression) return undefined;
      if (++terms > MAX_SMART_TERMS || depth > MAX_EXPRESSION_DEPTH)
        return `has more than ${MAX_SMART_TERMS} terms or ${MAX_EXPRESSION_DEPTH} levels with the smart variables that it reads, or those form a loop`;
      if (expression.kind === 'variable')
        return expression.name === name
          ? 'is worked out from itself'
          : problemIn(smartOf(variables.get(expression.name)), depth + 1);
      return operandsOf(expression).reduce<string | undefined>(
        (found, operand) => found ?? problemIn(operand, depth + 1),
        undefined,
      );
    }
    const problem = problemIn(smartOf(use), 0);
    if (problem) return findings.refuse(use.place, `the smart variable $${name} ${problem}`);
  }
}

function initialOf(type: Type, value: Expression | undefined): Value {
  if (value?.kind === 'literal') return value.value;
  if (typeof type === 'string') return { number: 0, string: '', bool: false }[type];
  return (value?.kind === 'member' ? type.cases.get(value.name) : type.cases.values().next().value) ?? 0;
}

/** With `isSound` false, an earlier fault may be why a type is unknown, so that is not reported as well. */
export function finishVariables(
  { variables, surroundings, findings }: Inference,
  isSound: boolean,
): Map<string, Variable> {
  const finished = new Map<string, Variable>();
  let hasSuggested = false;
  for (const [name, use] of variables) {
    const { origin, place, value } = use;
    const type = typeOfTerm(use.term);
    const flagType = given(surroundings.variables, name);
    if (type)
      finished.set(name, { name, type, origin, place, initial: initialOf(type, value), smart: smartOf(use) });
    if (type && flagType && rawTypeOf(type) !== flagType)
      findings.refuse(
        place,
        `$${name} is ${describeType(type)} here, but the game's flag of that name is ${describeType(flagType)}`,
      );
    if (type || !isSound) continue;
    const others = hasSuggested ? [] : [...variables.keys(), ...Object.keys(surroundings.variables ?? {})];
    const guess = closest(
      name.slice(0, 60),
      others.filter((other) => other !== name),
    );
    hasSuggested = true;
    const advice = guess ? `did you mean "$${guess}"?` : `declare it, as in <<declare $${name} = 0>>`;
    findings.refuse(place, `nothing says what type $${name} has; ${advice}`);
  }
  return finished;
}
