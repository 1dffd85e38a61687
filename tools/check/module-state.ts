// A module is cached, so whatever it remembers outlives a jump and is missing from every save.
// What is fixed once the module has loaded, such as a table or a schema, is no state.

import type { Fault } from '../../runtime/faults/fault.ts';
import { resolveImport } from '../source/imports.ts';
import { type Binding, bindingOf, constantOf, enclosing, runsOnLoad } from '../source/scope.ts';
import {
  isFunction,
  keyOf,
  type Node,
  parentOf,
  readSource,
  type Source,
  textOf,
  writtenBy,
} from '../source/source.ts';

const ADVICE = 'would outlive a jump; keep it inside main, or in a flag if it should last';
const ARRAY_MUTATOR = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin)$/;
export const COLLECTION_MUTATOR = /^(set|add|delete|clear)$/;
export const COLLECTION = /new \w*(Map|Set|Array)\b/;
const WRITES_TO_FIRST = /^(tween|Object\.(assign|definePropert(y|ies))|Reflect\.(set|deleteProperty))$/;
const STATEFUL_FACTORY = /^(createCamera|stateMachine|sequence|tween|wait)$/;

/** The module-level name that an object is reached from, through properties, aliases and loops. */
function moduleBindingOf(source: Source, node: Node, depth = 0): Binding | undefined {
  if (node.type === 'MemberExpression') return moduleBindingOf(source, node.object, depth);
  if (node.type === 'CallExpression' && /^(at|find|findLast|get)$/.test(keyOf(node.callee) ?? ''))
    return moduleBindingOf(source, node.callee, depth);
  const binding = bindingOf(source, node);
  if (!binding || binding.scope.type === 'Program') return binding;
  const { id, owner } = binding;
  if (owner.type !== 'VariableDeclarator' || parentOf(id)?.type === 'RestElement' || depth > 16)
    return undefined;
  const declaration = parentOf(owner)!;
  if (declaration.type !== 'VariableDeclaration' || declaration.kind !== 'const') return undefined;
  const loop = parentOf(declaration)!;
  const origin = loop.type === 'ForOfStatement' ? loop.right : owner.init;
  return origin ? moduleBindingOf(source, origin, depth + 1) : undefined;
}

/** Whether this is `this`, or a property of it, in a static method or a method of a module-level object. */
function isSharedThis(node: Node): boolean {
  if (node.type === 'MemberExpression') return isSharedThis(node.object);
  if (node.type !== 'ThisExpression') return false;
  const method = enclosing(node, (each) => each.type === 'FunctionExpression');
  const member = method && parentOf(method);
  const isShared = member?.type === 'Property' || (member?.type === 'MethodDefinition' && member.static);
  return isShared && runsOnLoad(member);
}

/** `add` and `set` are common names, so they count only on something made with a Map, a Set or the like. */
function holdsCollection(root: string, source: Source, { owner }: Binding): boolean {
  const declaration = parentOf(owner);
  if (declaration?.type !== 'ImportDeclaration') return COLLECTION.test(textOf(source, owner));
  const file = resolveImport(root, source.file, declaration.source.value);
  return file !== undefined && COLLECTION.test(readSource(root, file).text);
}

export function objectsChangedBy(root: string, source: Source, node: Node): Node[] {
  if (node.type !== 'CallExpression')
    return writtenBy(node).flatMap((target) => (target.type === 'MemberExpression' ? target.object : []));
  const { callee } = node;
  if (WRITES_TO_FIRST.test(textOf(source, callee))) return node.arguments.slice(0, 1);
  if (callee.type !== 'MemberExpression') return [];
  if (bindingOf(source, callee.object)?.owner.type === 'ImportNamespaceSpecifier') return [];
  const method = keyOf(callee) ?? '';
  const binding = COLLECTION_MUTATOR.test(method) && moduleBindingOf(source, callee.object);
  return ARRAY_MUTATOR.test(method) || (binding && holdsCollection(root, source, binding))
    ? [callee.object]
    : [];
}

function describeChange(source: Source, object: Node): string | undefined {
  if (isSharedThis(object)) return 'a change to this module-level object';
  const binding = moduleBindingOf(source, object);
  if (!binding) return undefined;
  const name = binding.id.type === 'Identifier' ? binding.id.name : '';
  const { owner } = binding;
  if (isFunction(owner.type === 'VariableDeclarator' ? owner.init : owner))
    return `a property of the function "${name}"`;
  return runsOnLoad(object) ? undefined : `a change to the module-level "${name}"`;
}

/** Whether a change to this object is one that `checkModuleState` reports. */
export function isPlainModuleState(source: Source, object: Node): boolean {
  return describeChange(source, object) !== undefined;
}

/** Whether a function returns a closure that writes to the function's variables, as a counter does. */
function makesClosureState(source: Source, maker: Node): boolean {
  return source.nodes.some((node) =>
    writtenBy(node).some((target) => {
      const id = bindingOf(source, target)?.id;
      const writer = id && enclosing(node, isFunction);
      if (!writer || writer === maker || enclosing(id, isFunction) !== maker) return false;
      return /^(ReturnStatement|Property)$/.test(parentOf(writer)!.type);
    }),
  );
}

function describeDeclaration(source: Source, node: Node): string | undefined {
  if (node.type === 'VariableDeclaration' && (node.kind === 'let' || node.kind === 'var')) {
    const isTopLevel = /^(Program|ExportNamedDeclaration|TSModuleBlock)$/.test(parentOf(node)!.type);
    return isTopLevel || (node.kind === 'var' && runsOnLoad(node))
      ? `a module-level "${node.kind}"`
      : undefined;
  }
  if (node.type === 'PropertyDefinition')
    return node.static && !node.readonly && runsOnLoad(node) ? 'a static field' : undefined;
  if ((node.type !== 'NewExpression' && node.type !== 'CallExpression') || !runsOnLoad(node))
    return undefined;
  const name = textOf(source, node.callee);
  if (node.type === 'NewExpression') {
    const [first] = node.arguments;
    const contents = constantOf(source, first) ?? first;
    const isFilled =
      contents?.type === 'ArrayExpression'
        ? contents.elements.length > 0
        : contents !== undefined && /^(Map|Set)$/.test(name);
    const isTable = isFilled && COLLECTION.test(`new ${name}`);
    return isTable || /^(RegExp|\w*Error)$/.test(name) ? undefined : `a module-level "new ${name}"`;
  }
  const owner = bindingOf(source, node.callee)?.owner;
  if (owner?.type === 'ImportSpecifier')
    return STATEFUL_FACTORY.test(name) ? `a module-level ${name}()` : undefined;
  const maker = constantOf(source, node.callee) ?? owner ?? node.callee;
  return isFunction(maker) && makesClosureState(source, maker)
    ? 'a variable inside this module-level call'
    : undefined;
}

export function checkModuleState(root: string, source: Source): Fault[] {
  return source.nodes.flatMap((node) =>
    [
      describeDeclaration(source, node),
      ...objectsChangedBy(root, source, node).map((each) => describeChange(source, each)),
    ]
      .filter((what) => what !== undefined)
      .map((what) => source.fault(node, `${what} ${ADVICE}`)),
  );
}
