// A node's statements as steps.

import type { Branch, Candidate, Step } from '../../../runtime/kits/scripts/steps.ts';
import { complexityOf } from '../check/complexity.ts';
import type { Line, Span, Statement, StatementOf } from '../syntax/tree.ts';
import { emitCommand } from './commands.ts';
import { type Emitter, placed, refuse } from './emitter.ts';
import { caseNamed, constantOf, emitExpression, emitName } from './expressions.ts';
import { emitLine } from './lines.ts';

/** Each `elseif` is an `if` inside an `else`. A chain that would go deeper than this is one `pick` instead. */
const MAX_CHAIN_DEPTH = 16;
/** Steps that Yarn's own statements need, and that an older screen may have taken for a command of its own. */
const RESERVED_STEPS = ['jump', 'detour', 'return', 'once', 'pick', 'evaluate'];

function guardOf(emitter: Emitter, line: Line): Omit<Branch, 'do'> {
  const { test } = line.condition ?? {};
  return { if: test && emitExpression(emitter, test), once: emitter.marks.once.get(line) };
}

function emitSay(emitter: Emitter, line: Line): Step {
  const { text, ...fields } = emitLine(emitter, line);
  return placed(emitter, line, { say: text, ...fields });
}

function guarded({ if: test, once }: Omit<Branch, 'do'>, steps: Step[], otherwise: Step[] = []): Step {
  return { ...(once !== undefined && { once }), if: test, do: steps, else: otherwise } as Step;
}

function emitOptions(emitter: Emitter, { items }: StatementOf<'options'>, question?: Line): Step {
  const choose = items.map(({ line, body }) => {
    const option = { ...emitLine(emitter, line), ...guardOf(emitter, line), do: emitBlock(emitter, body) };
    return placed(emitter, line, option, { if: line.condition });
  });
  if (!question) return { choose };
  const { text, ...fields } = emitLine(emitter, question);
  const mayHaveNone = items.every(({ line }) => line.condition);
  return { choose, ask: text, ...fields, alwaysAsk: mayHaveNone || undefined };
}

function emitLineGroup(emitter: Emitter, { items }: StatementOf<'lineGroup'>): Step {
  const pick = items.map(({ line, body }): Candidate => {
    const candidate = {
      ...guardOf(emitter, line),
      seen: emitter.marks.seen.get(line),
      priority: complexityOf(line.condition) || undefined,
      do: [emitSay(emitter, line), ...emitBlock(emitter, body)],
    };
    return placed(emitter, line, candidate, { if: line.condition });
  });
  return { pick };
}

function emitIf(outer: Emitter, { branches, otherwise = [] }: StatementOf<'if'>): Step {
  const emitter = { ...outer, depth: (outer.depth ?? 0) + branches.length };
  const emitted = branches.map(({ test, body }) =>
    placed(emitter, test, { if: emitExpression(emitter, test), do: emitBlock(emitter, body) }),
  );
  const last = emitBlock(emitter, otherwise);
  if (emitter.depth > MAX_CHAIN_DEPTH) return { pick: [...emitted, { do: last }], by: 'first' };
  return emitted.reduceRight((rest, branch): Step[] => [Object.assign(branch, { else: rest })], last)[0];
}

function emitSet(emitter: Emitter, { variable, operator, value }: StatementOf<'set'>): Step {
  const { path: set, namesCasesOf } = emitter.stored.get(variable.name)!;
  const constant = constantOf(emitter, value);
  const emitted = emitExpression(emitter, value);
  if (namesCasesOf) {
    const to = constant === undefined ? undefined : caseNamed(namesCasesOf, constant);
    if (to !== undefined) return { set, to };
    const pick = [...namesCasesOf.cases].map(([name, raw]) => ({
      if: { '==': [emitted, raw] },
      do: [{ set, to: name }],
    }));
    return { pick, by: 'first' };
  }
  if (!operator) return constant === undefined ? { set, from: emitted } : { set, to: constant };
  if (emitter.program.typeOf(variable) === 'string') return { set, from: { join: [set, emitted] } };
  if (operator === '+') return { set, add: emitted };
  if (operator === '-' && typeof constant === 'number') return { set, add: -constant };
  return { set, from: { [operator]: [set, emitted] } };
}

function emitStatement(emitter: Emitter, statement: Statement, question?: Line): Step | undefined {
  const at = (step: Step, fields?: Record<string, Span | undefined>): Step => {
    const [name] = Object.keys(step);
    if (RESERVED_STEPS.includes(name) && Object.hasOwn(emitter.target?.commands ?? {}, name))
      refuse(
        emitter,
        statement,
        () => `this needs the built-in step "${name}", but the screen has a command of that name`,
      );
    return placed(emitter, statement, step, fields);
  };
  switch (statement.kind) {
    case 'line': {
      const { condition } = statement;
      const say = emitSay(emitter, statement);
      return condition ? at(guarded(guardOf(emitter, statement), [say]), { if: condition }) : say;
    }
    case 'options':
      return placed(emitter, question ?? statement.items[0].line, emitOptions(emitter, statement, question));
    case 'lineGroup':
      return at(emitLineGroup(emitter, statement));
    case 'if':
      return at(emitIf(emitter, statement), { if: statement.branches[0].test });
    case 'once': {
      const { test, body, otherwise = [] } = statement;
      const guard = { if: test && emitExpression(emitter, test), once: emitter.marks.once.get(statement) };
      return at(guarded(guard, emitBlock(emitter, body), emitBlock(emitter, otherwise)), { if: test });
    }
    case 'set':
      return at(emitSet(emitter, statement), { to: statement.value });
    case 'call':
      return at({ evaluate: emitExpression(emitter, statement.call) });
    case 'jump':
      return at({ jump: emitName(emitter, statement.target) });
    case 'detour':
      return at({ detour: emitName(emitter, statement.target) });
    case 'return':
      return at({ return: true });
    case 'stop':
      return at({ stop: true });
    case 'command':
      return emitCommand(emitter, statement);
    default:
      return undefined;
  }
}

/** A plain line just before options is their question, so that it stays on show while the player chooses. */
export function emitBlock(emitter: Emitter, statements: Statement[]): Step[] {
  function questionAt(at: number): Line | undefined {
    const line = statements[at];
    return line?.kind === 'line' && !line.condition && statements[at + 1]?.kind === 'options'
      ? line
      : undefined;
  }
  return statements.flatMap((statement, at) =>
    questionAt(at) ? [] : (emitStatement(emitter, statement, questionAt(at - 1)) ?? []),
  );
}
