// Warnings for module-level state that is changed without being named: through a shallow copy, an
// argument or a callback, or by a method that keeps a position, as a regular expression's `test` does.
// `module-state.ts` has the plain cases, which are faults.

import type { Fault } from '../../runtime/faults/fault.ts';
import type { Located } from '../source/definitions.ts';
import type { Origin, Tracer } from '../source/origins.ts';
import { enclosing, runsOnLoad } from '../source/scope.ts';
import { keyOf, type Node, type Source, stringOf, textOf, writtenBy } from '../source/source.ts';
import { COLLECTION, COLLECTION_MUTATOR, isPlainModuleState, objectsChangedBy } from './module-state.ts';

/** The origins that are reached through a module-level name while the game plays. */
function sharedOrigins(trace: Tracer, expression: Located): Required<Origin>[] {
  return trace(expression).filter(
    (origin): origin is Required<Origin> => !!origin.moduleName && !runsOnLoad(origin.moduleName.node),
  );
}

/** Whether the code gives this property, or one above it, a new value, as in `hero.pos = { ...hero.pos }`. */
function isReplaced(source: Source, object: Node, assignedTexts: ReadonlySet<string>): boolean {
  if (object.type !== 'MemberExpression') return false;
  return assignedTexts.has(textOf(source, object)) || isReplaced(source, object.object, assignedTexts);
}

function changeMessage({ source, node }: Located): string {
  const { file, line } = source.fault(node, '');
  const name = textOf(source, node);
  return `this changes the module-level "${name}" (used at ${file}:${line}), which would outlive a jump and be missing from a save; use structuredClone(${name}) there, since a spread copies only the top level`;
}

/** The objects that a node changes, beyond those that `objectsChangedBy` can tell from the node alone. */
function alsoChangedBy(trace: Tracer, source: Source, node: Node): Node[] {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
  if (/\brandom\.shuffle$/.test(textOf(source, node.callee))) return node.arguments.slice(0, 1);
  const { object } = node.callee;
  const isCollection = (origin: Origin): boolean =>
    origin.isExact &&
    origin.node.type === 'NewExpression' &&
    COLLECTION.test(textOf(origin.source, origin.node));
  return COLLECTION_MUTATOR.test(keyOf(node.callee) ?? '') &&
    trace({ source, node: object }).some(isCollection)
    ? [object]
    : [];
}

function regExpFlags({ source, node, isExact }: Origin): string {
  if (!isExact) return '';
  if (node.type === 'Literal' && 'regex' in node) return node.regex.flags;
  const isCall = node.type === 'NewExpression' || node.type === 'CallExpression';
  return isCall && textOf(source, node.callee) === 'RegExp' ? (stringOf(node.arguments[1]) ?? '') : '';
}

/** `while ((match = WORD.exec(text)))` ends with no match, which puts `lastIndex` back to 0. */
function runsUntilNoMatch(source: Source, call: Node): boolean {
  const loop = enclosing(call, (each) => each.type.endsWith('Statement'));
  if (loop?.type !== 'WhileStatement') return false;
  return !/\b(break|return)\b/.test(textOf(source, loop.body));
}

function positionMessage(trace: Tracer, source: Source, call: Node): string | undefined {
  if (call.type !== 'CallExpression' || call.callee.type !== 'MemberExpression') return undefined;
  const { object } = call.callee;
  const method = keyOf(call.callee) ?? '';
  const sharedBehind = (node: Node | undefined): Origin[] =>
    node ? sharedOrigins(trace, { source, node }) : [];
  const regExpMessage = (flag: string): string =>
    `this module-level regular expression has the "${flag}" flag, so it remembers where it last matched, even after a jump; remove the flag, or make it inside main`;

  if (/^(test|exec)$/.test(method)) {
    const flag = /[gy]/.exec(sharedBehind(object).map(regExpFlags).join(''))?.[0];
    return flag && !runsUntilNoMatch(source, call) ? regExpMessage(flag) : undefined;
  }
  if (/^(match|replace)$/.test(method)) {
    // With "g", these two start from 0 and end at 0.
    const isSticky = sharedBehind(call.arguments[0]).some((origin) => /^[^g]*y/.test(regExpFlags(origin)));
    return isSticky ? regExpMessage('y') : undefined;
  }
  const isIterator = ({ node, isExact }: Origin): boolean => isExact && node.type === 'CallExpression';
  return method === 'next' && sharedBehind(object).some(isIterator)
    ? 'this module-level iterator remembers how far it has got, even after a jump; make it inside main'
    : undefined;
}

export function checkIndirectState(root: string, trace: Tracer, source: Source): Fault[] {
  const assignedTexts = new Set(source.nodes.flatMap(writtenBy).map((target) => textOf(source, target)));

  function messageFor(node: Node): string | undefined {
    const changed = objectsChangedBy(root, source, node);
    if (changed.some((object) => isPlainModuleState(source, object))) return undefined;
    const [shared] = [...changed, ...alsoChangedBy(trace, source, node)]
      .filter((object) => !isReplaced(source, object, assignedTexts))
      .flatMap((object) => sharedOrigins(trace, { source, node: object }));
    return shared ? changeMessage(shared.moduleName) : positionMessage(trace, source, node);
  }

  return source.nodes.flatMap((node) => {
    const message = messageFor(node);
    return message && !runsOnLoad(node) ? source.warning(node, message) : [];
  });
}
