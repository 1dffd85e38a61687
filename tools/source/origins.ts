// Traces a value backwards to the expressions that may have made it: through variables, shallow copies,
// arguments, returns and imports. It does not follow `this`, or what is assigned or pushed later.

import { importedValue, type Located, returnedBy } from './definitions.ts';
import { type Binding, bindingOf } from './scope.ts';
import {
  isFunction,
  keyOf,
  type Node,
  parentOf,
  type Source,
  stringOf,
  textOf,
  writtenBy,
} from './source.ts';

export interface Origin extends Located {
  /** False if the trace could go no further, so that `node` only holds or gives the value somehow. */
  isExact: boolean;
  /** The use of a module-level name through which the value was reached, if there was one. */
  moduleName?: Located;
}

export type Tracer = (expression: Located) => Origin[];

/** Property names. `undefined` stands for any property, or any item of an array. */
type Path = (string | undefined)[];

/** The value that `path` leads to from the expression `node`. */
interface Value extends Located {
  path: Path;
  /** The arguments of the calls that the trace has entered, by function. */
  calls?: ReadonlyMap<Node, Value[]>;
}

/** For one question. It ends recursion, and keeps the time of a check in step with the size of the code. */
const MAX_STEPS = 400;

const RETURNS_AN_ITEM = /^(at|find|findLast|pop|shift)$/;
const RETURNS_THE_SAME_ITEMS = /^(slice|filter|concat|sort|reverse|toSorted|toReversed|toSpliced)$/;
const CALLS_BACK_WITH_ITEMS = /^(forEach|map|flatMap|filter|some|every|find|findLast|findIndex)$/;
const COPIES_ITS_ARGUMENTS = /^(Object\.(assign|freeze|values)|Array\.from)$/;

/** The pattern that declares a name, and the properties that lead to the name from the whole value. */
function patternOf({ id, owner }: Binding): { pattern: Node; path: Path; isRest: boolean } {
  const path: Path = [];
  const isRest = parentOf(id)!.type === 'RestElement';
  let pattern = id;
  for (let parent = parentOf(id)!; parent !== owner; pattern = parent, parent = parentOf(parent)!) {
    if (parent.type === 'Property') path.unshift(keyOf(parent));
    if (parent.type === 'ArrayPattern' && pattern.type !== 'RestElement') path.unshift(undefined);
  }
  return { pattern, path, isRest };
}

export function createTracer(root: string, sources: Source[]): Tracer {
  const argumentLists = new Map<Node, Value[][]>();
  const reassigned = new Set(
    sources.flatMap((source) => source.nodes.flatMap(writtenBy).map((node) => bindingOf(source, node))),
  );
  let stepsLeft = 0;

  /** The origins of another expression in the same file and the same calls as `from`. */
  function follow(from: Value, node: Node, path: Path = from.path): Origin[] {
    return trace({ ...from, node, path });
  }

  function unknown({ source, node }: Value): Origin[] {
    return [{ source, node, isExact: false }];
  }

  function functionsOf(from: Value, node: Node): Origin[] {
    return follow(from, node, []).filter((origin) => origin.isExact && isFunction(origin.node));
  }

  function traceImport(value: Value, specifier: Node): Origin[] {
    let path = value.path;
    let name: string | undefined = 'default';
    if (specifier.type === 'ImportNamespaceSpecifier') [name, ...path] = path;
    if (specifier.type === 'ImportSpecifier')
      name =
        specifier.imported.type === 'Identifier' ? specifier.imported.name : stringOf(specifier.imported);
    const exported = name && importedValue(root, { source: value.source, node: specifier }, name);
    return exported ? trace({ ...exported, path }) : unknown(value);
  }

  function traceBinding(value: Value, binding: Binding): Origin[] {
    const { id, owner } = binding;
    if (owner.type.startsWith('Import')) return traceImport(value, owner);
    if (isFunction(owner) && owner.id === id) return follow(value, owner);
    if (reassigned.has(binding)) return unknown(value);
    const declared = patternOf(binding);
    // `...rest` is a new object or array, which shares only its contents.
    if (declared.isRest && value.path.length === 0) return [];
    const path = [...declared.path, ...value.path];
    if (isFunction(owner)) {
      const { pattern } = declared;
      const position = (owner.params as Node[]).indexOf(pattern);
      const entered = value.calls?.get(owner);
      const lists = entered ? [entered] : (argumentLists.get(owner) ?? []);
      if (lists.length === 0 || pattern.type === 'RestElement') return unknown(value);
      return lists.flatMap((list) => {
        const given = list[position];
        if (given) return trace({ ...given, path: [...given.path, ...path] });
        return pattern.type === 'AssignmentPattern' ? follow(value, pattern.right, path) : [];
      });
    }
    if (owner.type !== 'VariableDeclarator') return unknown(value);
    const loop = parentOf(parentOf(owner)!);
    if (owner.init) return follow(value, owner.init, path);
    return loop?.type === 'ForOfStatement' ? follow(value, loop.right, [undefined, ...path]) : unknown(value);
  }

  function traceName(value: Value): Origin[] {
    const binding = bindingOf(value.source, value.node);
    if (!binding) return unknown(value);
    const origins = traceBinding(value, binding);
    if (binding.scope.type !== 'Program') return origins;
    return origins.map((origin) => ({ ...origin, moduleName: { source: value.source, node: value.node } }));
  }

  /** `parts` are the properties and spreads of an object, or the objects that are merged into one. */
  function traceProperty(value: Value, parts: Node[]): Origin[] {
    const [key, ...rest] = value.path;
    const origins: Origin[] = [];
    // From the last, which overrides the ones before it.
    for (const part of parts.toReversed()) {
      const isProperty = part.type === 'Property';
      if (isProperty && key !== undefined && keyOf(part) !== key) continue;
      const found = isProperty
        ? follow(value, part.value, rest)
        : follow(value, part.type === 'SpreadElement' ? part.argument : part);
      origins.push(...found);
      if (key !== undefined && (isProperty || found.some(({ isExact }) => isExact))) break;
    }
    return origins;
  }

  function traceItem(value: Value, array: Node & { type: 'ArrayExpression' }): Origin[] {
    const [key, ...rest] = value.path;
    if (key !== undefined) return unknown(value);
    return array.elements.flatMap((item) => {
      if (item?.type === 'SpreadElement') return follow(value, item.argument);
      return item ? follow(value, item, rest) : [];
    });
  }

  function traceResult(value: Value, callee: Node, args: Value[], path: Path): Origin[] | undefined {
    const functions = functionsOf(value, callee);
    if (functions.length === 0) return undefined;
    return functions.flatMap((called) => {
      const { source, node } = called;
      if (isFunction(node) && node.generator)
        return [{ source: value.source, node: value.node, isExact: true }];
      const calls = new Map(value.calls).set(node, args);
      return returnedBy(called).flatMap((result) => trace({ source, node: result, path, calls }));
    });
  }

  function traceCall(value: Value, { callee, arguments: args }: Node & { type: 'CallExpression' }): Origin[] {
    const { source, path } = value;
    const given = args.map((node): Value => ({ ...value, node, path: [] }));
    const ownResult = traceResult(value, callee, given, path);
    if (ownResult) return ownResult;
    if (callee.type !== 'MemberExpression') return unknown(value);
    const method = keyOf(callee) ?? '';
    const fullName = textOf(source, callee);
    if (RETURNS_AN_ITEM.test(method)) return follow(value, callee.object, [undefined, ...path]);
    if (method === 'pick' && args.length === 1) return follow(value, args[0], [undefined, ...path]);
    // The rest make a new array or object, and share only what is in it.
    if (path.length === 0) return [{ source, node: value.node, isExact: true }];
    if (RETURNS_THE_SAME_ITEMS.test(method)) return follow(value, callee.object);
    const isMapped = fullName === 'Array.from' && args.length > 1;
    if (method === 'map' || isMapped) {
      const [list, callback] = isMapped ? args : [callee.object, args[0]];
      const item = { ...value, node: list, path: [undefined] };
      return (callback && traceResult(value, callback, [item], path.slice(1))) ?? unknown(value);
    }
    return COPIES_ITS_ARGUMENTS.test(fullName) ? traceProperty(value, args) : unknown(value);
  }

  function trace(value: Value): Origin[] {
    const { source, node, path } = value;
    if (stepsLeft-- <= 0) return [];
    if (node.type === 'Identifier') return traceName(value);
    if (node.type === 'MemberExpression') return follow(value, node.object, [keyOf(node), ...path]);
    if (node.type === 'CallExpression') return traceCall(value, node);
    if (node.type === 'ConditionalExpression')
      return [...follow(value, node.consequent), ...follow(value, node.alternate)];
    if (node.type === 'LogicalExpression') return [...follow(value, node.left), ...follow(value, node.right)];
    if (path.length === 0) return [{ source, node, isExact: true }];
    if (node.type === 'ObjectExpression') return traceProperty(value, node.properties);
    return node.type === 'ArrayExpression' ? traceItem(value, node) : unknown(value);
  }

  function originsOf({ source, node }: Located): Origin[] {
    stepsLeft = MAX_STEPS;
    return trace({ source, node, path: [] });
  }

  function noteArguments(callee: Located, args: Value[]): void {
    for (const { node, isExact } of originsOf(callee)) {
      if (!isExact || !isFunction(node)) continue;
      if (!argumentLists.has(node)) argumentLists.set(node, []);
      argumentLists.get(node)!.push(args);
    }
  }

  for (const source of sources) {
    for (const call of source.nodes) {
      if (call.type !== 'CallExpression') continue;
      const { callee, arguments: args } = call;
      noteArguments(
        { source, node: callee },
        args.map((node) => ({ source, node, path: [] })),
      );
      if (callee.type === 'MemberExpression' && args[0] && CALLS_BACK_WITH_ITEMS.test(keyOf(callee) ?? ''))
        noteArguments({ source, node: args[0] }, [{ source, node: callee.object, path: [undefined] }]);
    }
  }
  return originsOf;
}
