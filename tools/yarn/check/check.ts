// Looks up the names in a set of parsed files, and works out their types.

import type { Fault } from '../../../runtime/faults/fault.ts';
import type { Expression, Parts, Statement, YarnFile } from '../syntax/tree.ts';
import { statementsIn } from '../syntax/walk.ts';
import { ABOUT_NODES } from './built-ins.ts';
import { addEnum } from './enums.ts';
import { createFindings, placeOf } from './findings.ts';
import { expect, infer, type Inference, inferOperation } from './infer.ts';
import { gatherLineIds } from './line-ids.ts';
import type { Enum, Program, Surroundings, Type, YarnFunction } from './program.ts';
import { settle } from './settle.ts';
import { type Term, typeOfTerm } from './terms.ts';
import { gatherTitles, visitableNames } from './titles.ts';
import { checkSmartVariables, declare, finishVariables, smartOf } from './variables.ts';

function inferStatement(inference: Inference, file: YarnFile, statement: Statement): void {
  function inferTest(test: Expression | undefined): void {
    if (test) expect(inference, file, test, { type: 'bool' });
  }
  function inferParts(parts: Parts): void {
    for (const part of parts) if (typeof part !== 'string') infer(inference, file, part);
  }
  switch (statement.kind) {
    case 'line':
      inferParts(statement.whole);
      return inferTest(statement.condition?.test);
    case 'command':
      return inferParts(statement.text);
    case 'if':
      return statement.branches.forEach(({ test }) => inferTest(test));
    case 'once':
      return inferTest(statement.test);
    case 'call':
      return void infer(inference, file, statement.call);
    case 'jump':
    case 'detour':
      return expect(inference, file, statement.target, { type: 'string' });
    case 'set': {
      const { variable, operator, value } = statement;
      if (smartOf(inference.variables.get(variable.name)))
        inference.findings.refuse(
          placeOf(file, variable),
          `$${variable.name} cannot be set: it is a smart variable, worked out from its declaration`,
        );
      if (operator) inferOperation(inference, placeOf(file, statement), operator, variable, value);
      else expect(inference, file, value, infer(inference, file, variable));
    }
  }
}

/** A function's result that is only shown, or thrown away, may be anything. It counts as a string. */
function finalType(term: Term): Type {
  return typeOfTerm(term) ?? 'string';
}

function finishFunctions({ functions }: Inference): Map<string, YarnFunction> {
  const finished = new Map<string, YarnFunction>();
  for (const [name, { origin, place, term, parameters: terms }] of functions) {
    const parameters = terms.map((parameter) => (parameter === 'any' ? parameter : finalType(parameter)));
    finished.set(name, { origin, place, parameters, returns: finalType(term) });
  }
  return finished;
}

function inOrder(faults: Fault[], files: YarnFile[]): Fault[] {
  const order = new Map(files.map(({ file }, index) => [file, index]));
  return faults.toSorted(
    (a, b) => order.get(a.file)! - order.get(b.file)! || a.line - b.line || a.column - b.column,
  );
}

/** Never throws. If a file has faults of syntax, they are all that is reported, and nothing is looked up. */
export function check(files: YarnFile[], surroundings: Surroundings = {}): Program {
  const syntaxFaults = files.flatMap(({ faults }) => faults);
  const readable = syntaxFaults.length > 0 ? [] : files;
  const statements = readable.flatMap((file) =>
    file.nodes.flatMap(({ body }) => statementsIn(body)).map((statement) => ({ file, statement })),
  );
  const findings = createFindings();
  const titles = gatherTitles(readable, findings);
  const lines = gatherLineIds(
    statements.flatMap(({ file, statement: line }) => (line.kind === 'line' ? { file, line } : [])),
    findings,
  );

  const enums = new Map<string, Enum>();
  const inference: Inference = {
    findings,
    surroundings,
    enums,
    terms: new Map(),
    variables: new Map(),
    functions: new Map(),
    calls: [],
    members: [],
    sums: [],
    passed: [],
  };
  for (const { file, statement } of statements)
    if (statement.kind === 'enum') addEnum(enums, file, statement, findings);
  for (const { file, statement } of statements)
    if (statement.kind === 'declare') declare(inference, file, statement);
  for (const { file, statement } of statements)
    if (statement.kind === 'declare')
      expect(inference, file, statement.value, infer(inference, file, statement.variable));
  for (const { file, statement } of statements) inferStatement(inference, file, statement);
  for (const file of readable)
    for (const { test } of file.nodes.flatMap(({ when }) => when))
      if (test) expect(inference, file, test, { type: 'bool' });
  settle(inference);
  checkSmartVariables(inference);
  const variables = finishVariables(inference, findings.errors.length === 0);

  const targets = new Set([...titles.keys(), ...(surroundings.nodes ?? [])]);
  for (const { file, statement } of statements) {
    const target = statement.kind === 'jump' || statement.kind === 'detour' ? statement.target : undefined;
    if (target?.kind === 'literal' && typeof target.value === 'string' && !targets.has(target.value))
      findings.refuse(
        placeOf(file, target),
        findings.noSuch('node', target.value, () => targets),
      );
    if (statement.kind === 'line' && statement.whole[0] === '---')
      findings.warn(
        placeOf(file, statement),
        'this is shown as a line of dialogue; is "===" missing from the node above?',
      );
  }
  // Yarn counts a node that does not exist as never visited, so this is no reason to stop.
  const visitable = new Set([...targets, ...visitableNames(titles)]);
  for (const { file, call } of inference.calls) {
    const [name] = call.args;
    if (
      ABOUT_NODES.has(call.name) &&
      name?.kind === 'literal' &&
      typeof name.value === 'string' &&
      !visitable.has(name.value)
    )
      findings.warn(
        placeOf(file, name),
        findings.noSuch('node', name.value, () => visitable),
      );
  }

  const typeOf = (expression: Expression): Type => finalType(inference.terms.get(expression)!);
  return {
    files,
    faults: inOrder([...syntaxFaults, ...findings.errors, ...findings.warnings], files),
    titles,
    variables,
    enums,
    functions: finishFunctions(inference),
    lines,
    typeOf,
    valueOf: (member): number | string => (typeOf(member) as Enum).cases.get(member.name)!,
  };
}
