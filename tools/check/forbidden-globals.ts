// A screen's frames may depend only on the array, its stage and input. This file lists the globals and
// methods that depend on the clock, the machine or the page, each with what to use instead.

import type { Fault } from '../../runtime/faults/fault.ts';
import { bindingOf, constantOf, isVariable } from '../source/scope.ts';
import { isFunction, keyOf, type Node, parentOf, type Source } from '../source/source.ts';

type Advice = ReadonlyMap<string, string>;

function adviceFor(rows: [names: string, advice: string][]): Advice {
  return new Map(rows.flatMap(([names, advice]) => names.split(' ').map((name) => [name, advice])));
}

const RANDOM = 'cannot be replayed; use random() from main, or g.random() in draw';
const DIFFERS = 'differs between JavaScript engines';
const LOCALE = "depends on the player's language settings";
const OUTSIDE_FRAMES = 'runs outside the frames; wait with sequence() and wait(), or count frame()';

const GLOBALS = adviceFor([
  ['Date performance Temporal', 'reads the clock; count frame(), or use g.time in draw'],
  ['setTimeout setInterval setImmediate requestAnimationFrame requestIdleCallback', OUTSIDE_FRAMES],
  ['queueMicrotask Promise Worker', OUTSIDE_FRAMES],
  ['crypto', RANDOM],
  ['Intl', `${LOCALE}; format the text yourself`],
  ['globalThis global self', 'is shared by every screen; keep state inside main, or in a flag'],
  [
    'window document Image OffscreenCanvas alert confirm prompt',
    'belongs to the page; draw with g, and read input',
  ],
  [
    'navigator location history screen matchMedia addEventListener',
    'belongs to the page; read input, or a flag',
  ],
  ['innerWidth innerHeight devicePixelRatio', 'belongs to the page; use width and height from main'],
  ['Audio AudioContext', 'belongs to the page; use sound() and music() from main'],
  [
    'fetch XMLHttpRequest WebSocket EventSource BroadcastChannel',
    'reaches outside the game; use a stage, a table or assets',
  ],
  [
    'localStorage sessionStorage indexedDB caches cookieStore',
    'is outside the save; use a flag, with keep: true if it should outlast a slot',
  ],
  ['process require', 'is not in a browser; use import, a stage or a table'],
  ['eval Function', 'runs code that cannot be checked; write a function'],
  ['WeakRef FinalizationRegistry', 'depends on the garbage collector; use a pool and its handles'],
]);

const MATH = adviceFor([
  ['random', RANDOM],
  ['sin cos tan', `${DIFFERS}; use sin() and cos() from "gameflag", which take degrees`],
  ['atan2 atan asin acos', `${DIFFERS}; use angleOf(x, y) from "gameflag", which gives degrees`],
  ['hypot', `${DIFFERS}; use lengthOf(x, y) from "gameflag"`],
  [
    'pow exp expm1 cbrt sinh cosh tanh asinh acosh atanh',
    `${DIFFERS}; multiply, or use Math.sqrt or ease from "gameflag"`,
  ],
  ['log log2 log10 log1p', `${DIFFERS}; use Math.clz32, a loop or a table of values`],
]);

const METHODS = adviceFor([
  [
    'toLocaleString toLocaleDateString toLocaleTimeString',
    `${LOCALE}; use String(), and group digits yourself`,
  ],
  ['toLocaleUpperCase toLocaleLowerCase', `${LOCALE}; use toUpperCase() or toLowerCase()`],
  ['localeCompare', `${LOCALE}; compare with < and >`],
]);

function numberOf(source: Source, node: Node | undefined): number {
  const value = constantOf(source, node) ?? node;
  return value?.type === 'Literal' && typeof value.value === 'number' ? value.value : NaN;
}

/**
 * Whether every engine gives the same result: for an exponent of 0, 1 or 2, or a result that is a safe
 * integer.
 */
function isExactPower(source: Source, baseNode: Node | undefined, exponentNode: Node | undefined): boolean {
  const [base, exponent] = [numberOf(source, baseNode), numberOf(source, exponentNode)];
  if ([0, 1, 2].includes(exponent)) return true;
  return Number.isInteger(base) && Number.isInteger(exponent) && Number.isSafeInteger(base ** exponent);
}

function checkMath(source: Source, math: Node): Fault[] {
  const parent = parentOf(math)!;
  const uses: Node[] =
    parent.type === 'VariableDeclarator' && parent.id.type === 'ObjectPattern'
      ? parent.id.properties
      : [parent];
  return uses.flatMap((use) => {
    const name = use === parent && use.type !== 'MemberExpression' ? undefined : keyOf(use);
    if (name === undefined)
      return source.fault(math, `much of Math ${DIFFERS}, so name the function in full, as in Math.floor`);
    const call = parentOf(use);
    if (
      name === 'pow' &&
      call?.type === 'CallExpression' &&
      isExactPower(source, call.arguments[0], call.arguments[1])
    )
      return [];
    return MATH.has(name) ? source.fault(use, `Math.${name} ${MATH.get(name)}`) : [];
  });
}

function checkNode(source: Source, node: Node): Fault | Fault[] {
  if (node.type === 'Identifier') {
    const isWatched = node.name === 'Math' || GLOBALS.has(node.name);
    if (!isWatched || !isVariable(node) || bindingOf(source, node)) return [];
    return node.name === 'Math'
      ? checkMath(source, node)
      : source.fault(node, `${node.name} ${GLOBALS.get(node.name)}`);
  }
  if (node.type === 'MemberExpression') {
    const name = keyOf(node) ?? '';
    return METHODS.has(name) ? source.fault(node.property, `${name} ${METHODS.get(name)}`) : [];
  }
  if (
    (node.type === 'BinaryExpression' || node.type === 'AssignmentExpression') &&
    node.operator.startsWith('**')
  )
    return isExactPower(source, node.left, node.right)
      ? []
      : source.fault(node, `** ${DIFFERS}; multiply, use Math.sqrt, or shift with << for a power of two`);
  if (!isFunction(node) || !node.async) return [];
  const member = parentOf(node)!;
  const name = keyOf(member);
  return source.fault(
    name ? member : node,
    `an async ${name ?? node.id?.name ?? 'function'} ${OUTSIDE_FRAMES}`,
  );
}

export function checkForbiddenGlobals(source: Source): Fault[] {
  return source.nodes.flatMap((node) => checkNode(source, node));
}
