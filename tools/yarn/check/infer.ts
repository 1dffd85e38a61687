// Gives each expression a term, and joins the terms that its operator ties together. What cannot be decided
// until every use has been seen is noted for `settle`.

import type { Expression, ExpressionOf, Operator, Value, YarnFile } from '../syntax/tree.ts';
import { BUILT_INS } from './built-ins.ts';
import { type Findings, placeOf } from './findings.ts';
import type { BasicType, Enum, Place, Surroundings, Type, Variable, YarnFunction } from './program.ts';
import { describeType, join, type Term, typeOfTerm } from './terms.ts';

export interface Use {
  term: Term;
  place: Place;
}

export interface VariableUse extends Use {
  origin: Variable['origin'];
  /** What its declaration gives it. */
  value?: Expression;
}

/** The term is that of the result. */
interface FunctionUse extends Use {
  origin: YarnFunction['origin'];
  parameters: (Term | 'any')[];
}

export interface Inference {
  findings: Findings;
  surroundings: Surroundings;
  enums: Map<string, Enum>;
  terms: Map<Expression, Term>;
  variables: Map<string, VariableUse>;
  functions: Map<string, FunctionUse>;
  calls: { call: ExpressionOf<'call'>; file: YarnFile }[];
  members: (Use & { name: string })[];
  sums: Use[];
  passed: (Use & { parameter: Term; isInferred: boolean })[];
}

export function given<Item>(record: Record<string, Item> | undefined, name: string): Item | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

export function typeOfValue(value: Value): BasicType {
  return typeof value === 'boolean' ? 'bool' : typeof value === 'number' ? 'number' : 'string';
}

export function mismatch(wanted: Term, found: Term): string {
  const [wantedType, foundType] = [typeOfTerm(wanted)!, typeOfTerm(found)!];
  const advice = wantedType === 'string' ? '; string(…) turns a value into one' : '';
  return `expected ${describeType(wantedType)}, but this is ${describeType(foundType)}${advice}`;
}

/** Infers `expression`, which must have the type of `wanted`. */
export function expect(inference: Inference, file: YarnFile, expression: Expression, wanted: Term): void {
  const found = infer(inference, file, expression);
  if (!join(wanted, found)) inference.findings.refuse(placeOf(file, expression), mismatch(wanted, found));
}

function inferVariable({ variables, surroundings }: Inference, name: string, place: Place): Term {
  if (!variables.has(name)) {
    const type = given(surroundings.variables, name);
    variables.set(name, { term: { type }, place, origin: type ? 'given' : 'inferred' });
  }
  return variables.get(name)!.term;
}

function inferMember(
  { enums, members, findings }: Inference,
  { enumName, name }: ExpressionOf<'member'>,
  place: Place,
): Term {
  const term = { type: enumName ? enums.get(enumName) : undefined };
  if (enumName && !term.type)
    findings.refuse(
      place,
      findings.noSuch('enum', enumName, () => enums.keys()),
    );
  else members.push({ term, place, name });
  return term;
}

function firstCall(
  { surroundings, findings }: Inference,
  { name, args }: ExpressionOf<'call'>,
  place: Place,
): FunctionUse {
  const signature = BUILT_INS.get(name) ?? given(surroundings.functions, name);
  if (signature) {
    const parameters = signature.parameters.map((type) => (type === 'any' ? type : { type }));
    return {
      origin: BUILT_INS.has(name) ? 'builtIn' : 'given',
      parameters,
      term: { type: signature.returns },
      place,
    };
  }
  if (surroundings.refusesUnknownFunctions) {
    const known = (): string[] => [...Object.keys(surroundings.functions ?? {}), ...BUILT_INS.keys()];
    findings.refuse(place, findings.noSuch('function', name, known));
  }
  return { origin: 'inferred', parameters: args.map(() => ({})), term: {}, place };
}

function inferCall(inference: Inference, call: ExpressionOf<'call'>, place: Place): Term {
  const { file } = place;
  const called = inference.functions.get(call.name) ?? firstCall(inference, call, place);
  inference.functions.set(call.name, called);
  inference.calls.push({ call, file });
  const { length } = called.parameters;
  const isInferred = called.origin === 'inferred';
  if (call.args.length !== length) {
    const takes = `${isInferred ? 'was first called with' : 'takes'} ${length} ${length === 1 ? 'value' : 'values'}`;
    inference.findings.refuse(place, `${call.name} ${takes}, but here it has ${call.args.length}`);
  }
  for (const [index, argument] of call.args.entries()) {
    const term = infer(inference, file, argument);
    const parameter = called.parameters[index] ?? 'any';
    if (parameter !== 'any')
      inference.passed.push({ term, place: placeOf(file, argument), parameter, isInferred });
  }
  return called.term;
}

export function inferOperation(
  inference: Inference,
  place: Place,
  operator: Operator,
  left: Expression,
  right: Expression,
): Term {
  const isLogical = operator === '&&' || operator === '||' || operator === '^';
  const takesSeveralTypes = operator === '+' || operator === '==' || operator === '!=';
  const type: Type | undefined = isLogical ? 'bool' : takesSeveralTypes ? undefined : 'number';
  const operands: Term = { type };
  expect(inference, place.file, left, operands);
  expect(inference, place.file, right, operands);
  if (operator === '+') inference.sums.push({ term: operands, place });
  return '+-*/%'.includes(operator) ? operands : { type: 'bool' };
}

function termOf(inference: Inference, expression: Expression, place: Place): Term {
  switch (expression.kind) {
    case 'literal':
      return { type: typeOfValue(expression.value) };
    case 'variable':
      return inferVariable(inference, expression.name, place);
    case 'member':
      return inferMember(inference, expression, place);
    case 'call':
      return inferCall(inference, expression, place);
    case 'unary': {
      const term: Term = { type: expression.operator === '-' ? 'number' : 'bool' };
      expect(inference, place.file, expression.operand, term);
      return term;
    }
    case 'binary':
      return inferOperation(inference, place, expression.operator, expression.left, expression.right);
  }
}

export function infer(inference: Inference, file: YarnFile, expression: Expression): Term {
  const term = termOf(inference, expression, placeOf(file, expression));
  inference.terms.set(expression, term);
  return term;
}
