// Mistakes in a screen's code that would otherwise do nothing, or fail only in play. The compiler finds some
// of them too, but neither the dev server nor a build runs it.

import { CELL_COUNT, FIRST_FREE_CELL } from '../../runtime/array/cells.ts';
import * as publicEntry from '../../runtime/index.ts';
import type { Screen, ScreenHooks } from '../../runtime/screen/define-screen.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import type { Layout } from '../../runtime/flags/layout.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { type HookArgument, hookArgumentOf } from '../source/hook-arguments.ts';
import { bindingOf, constantOf, enclosing, isVariable } from '../source/scope.ts';
import { isFunction, keyOf, type Node, parentOf, type Source, stringOf } from '../source/source.ts';

const HOOKS = Object.keys({ update: 0, draw: 0 } satisfies Record<keyof ScreenHooks, 0>);
const SCREEN_KEYS = Object.keys({
  title: 0,
  flags: 0,
  stage: 0,
  assets: 0,
  actions: 0,
  actionNames: 0,
  menuActions: 0,
  players: 0,
  playerActions: 0,
  tables: 0,
  stageLists: 0,
  touchControls: 0,
  upright: 0,
  saves: 0,
  check: 0,
  simulator: 0,
  outcomes: 0,
  main: 0,
} satisfies Record<keyof Screen, 0>);

function isDefinition(node: Node | undefined): boolean {
  const call = node?.type === 'ObjectExpression' ? parentOf(node) : undefined;
  return call?.type === 'CallExpression' && 'name' in call.callee && call.callee.name === 'defineScreen';
}

function isMain(node: Node | undefined): boolean {
  return isFunction(node) && keyOf(parentOf(node)) === 'main' && isDefinition(parentOf(parentOf(node)!));
}

/** Undefined unless this expression is what `main` was given as its `name`, such as "flags". */
function givenAs(source: Source, node: Node, name: string): HookArgument | undefined {
  const given = hookArgumentOf(source, node);
  return given?.path.length === 1 && given.path[0] === name ? given : undefined;
}

/**
 * Only a warning unless `main` is written inside `defineScreen`, since it may be some other function of that
 * name. Through an alias it is a warning too, because such a game has built before.
 */
function faultIn({ hook, via }: HookArgument, source: Source, node: Node, message: string): Fault {
  return isMain(hook) && !via.includes('alias') ? source.fault(node, message) : source.warning(node, message);
}

function isWritten(node: Node): boolean {
  const parent = parentOf(node);
  return (
    parent?.type === 'UpdateExpression' || (parent?.type === 'AssignmentExpression' && parent.left === node)
  );
}

function ignoredKey(source: Source, node: Node): Fault | undefined {
  const key = keyOf(node);
  if (node.type !== 'Property' || key === undefined) return undefined;
  const object = parentOf(node)!;
  if (isDefinition(object) && !SCREEN_KEYS.includes(key)) {
    const why = HOOKS.includes(key)
      ? `return ${key} from main`
      : `a screen has ${noSuch('key', key, SCREEN_KEYS)}`;
    return source.warning(node.key, `this is ignored: ${why}`);
  }
  const above = parentOf(object)!;
  const isHooks = isMain(above.type === 'ReturnStatement' ? enclosing(above, isFunction) : above);
  if (object.type !== 'ObjectExpression' || !isHooks || HOOKS.includes(key) || !isFunction(node.value))
    return undefined;
  // The hooks may call it themselves.
  if (source.nodes.some((each) => each.type === 'MemberExpression' && keyOf(each) === key)) return undefined;
  return source.warning(node.key, `this is never called: there is ${noSuch('hook', key, HOOKS)}`);
}

function missingExport(source: Source, node: Node): Fault | undefined {
  if (node.type !== 'ImportSpecifier' || node.imported.type !== 'Identifier') return undefined;
  const { name } = node.imported;
  const declaration = parentOf(node);
  const isOurs = declaration?.type === 'ImportDeclaration' && stringOf(declaration.source) === 'gameflag';
  if (!isOurs || name in publicEntry) return undefined;
  // A name that is never used as a value may be a type.
  if (!source.nodes.some((each) => isVariable(each) && bindingOf(source, each)?.owner === node))
    return undefined;
  return source.fault(node.imported, `"gameflag" has ${noSuch('export', name, Object.keys(publicEntry))}`);
}

function unknownFlag(source: Source, node: Node, flags: Layout): Fault | undefined {
  const name = keyOf(node);
  if (node.type !== 'MemberExpression' || name === undefined || name in flags) return undefined;
  const given = givenAs(source, node.object, 'flags');
  if (!given) return undefined;
  const message = noSuch('flag', name, Object.keys(flags));
  // Writing throws, but reading only gives undefined.
  return isWritten(node)
    ? faultIn(given, source, node.property, message)
    : source.warning(node.property, message);
}

function wrongCell(source: Source, node: Node, freeCells: number): Fault | undefined {
  if (node.type !== 'MemberExpression') return undefined;
  const given = givenAs(source, node.object, 'gameflag');
  if (!given) return undefined;
  const parent = parentOf(node)!;
  const name = isWritten(node) && parent.type === 'AssignmentExpression' ? stringOf(parent.right) : undefined;
  if (name !== undefined)
    return faultIn(
      given,
      source,
      node,
      `a cell holds a number, so text is lost; write screenId(${JSON.stringify(name)})`,
    );
  const index = constantOf(source, node.property) ?? node.property;
  if (!node.computed || index.type !== 'Literal' || typeof index.value !== 'number') return undefined;
  const cell = index.value;
  if (cell >= CELL_COUNT)
    return faultIn(given, source, node.property, `there is no cell ${cell}; the last is ${CELL_COUNT - 1}`);
  if (cell < FIRST_FREE_CELL + freeCells || !isWritten(node)) return undefined;
  const message = `cell ${cell} is not free for use by number, so it may hold a named flag or be lost by a save; declare a flag, or raise freeCells in game.ts`;
  return source.warning(node.property, message);
}

export function checkCommonMistakes(loaded: LoadedProject, source: Source, withoutGame: boolean): Fault[] {
  const { project, screens, faults } = loaded;
  // Whatever did not load may hold the very declaration that seems to be missing.
  const knowsFlags = !withoutGame && faults.length === 0 && screens.every((screen) => screen.definition);
  const freeCells = withoutGame ? CELL_COUNT : project.game.freeCells;
  return source.nodes.flatMap(
    (node) =>
      ignoredKey(source, node) ??
      missingExport(source, node) ??
      wrongCell(source, node, freeCells) ??
      (knowsFlags ? unknownFlag(source, node, project.flags) : undefined) ??
      [],
  );
}
