// Which declaration a name refers to, so that a local called `window` is not taken for the browser's.

import { isFunction, keyOf, type Node, parentOf, type Source, stringOf } from './source.ts';

export interface Binding {
  /** The name where it is declared. */
  id: Node;
  /** A variable's declarator, a parameter's function, an import's specifier, a class, and so on. */
  owner: Node;
  scope: Node;
}

const BLOCK = /^(Program|(TSModule|Static)Block|(Block|For|ForIn|ForOf|Switch)Statement)$/;
const scopesOf = new WeakMap<Source, Map<Node, Map<string, Binding>>>();
const bindings = new WeakMap<Node, Binding | undefined>();

export function enclosing(node: Node, isWanted: (each: Node) => boolean): Node | undefined {
  let at = parentOf(node);
  while (at && !isWanted(at)) at = parentOf(at);
  return at;
}

export function namesIn(pattern: Node | null | undefined): (Node & { name: string })[] {
  if (pattern?.type === 'Identifier') return [pattern];
  if (pattern?.type === 'ObjectPattern') return pattern.properties.flatMap(namesIn);
  if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(namesIn);
  if (pattern?.type === 'Property') return namesIn(pattern.value);
  if (pattern?.type === 'AssignmentPattern') return namesIn(pattern.left);
  if (pattern?.type === 'RestElement') return namesIn(pattern.argument);
  return pattern?.type === 'TSParameterProperty' ? namesIn(pattern.parameter) : [];
}

function findScopes({ nodes }: Source): Map<Node, Map<string, Binding>> {
  const scopes = new Map<Node, Map<string, Binding>>();
  function declare(pattern: Node | null | undefined, owner: Node, scope: Node): void {
    const names = scopes.get(scope) ?? new Map<string, Binding>();
    scopes.set(scope, names);
    for (const id of namesIn(pattern)) names.set(id.name, { id, owner, scope });
  }
  for (const node of nodes) {
    const block = (): Node => enclosing(node, (each) => BLOCK.test(each.type))!;
    if (isFunction(node)) for (const parameter of node.params) declare(parameter, node, node);
    if (node.type === 'CatchClause') declare(node.param, node, node);
    else if (node.type === 'VariableDeclaration') {
      const scope = node.kind === 'var' ? (enclosing(node, isFunction) ?? nodes[0]) : block();
      for (const declarator of node.declarations) declare(declarator.id, declarator, scope);
    } else if (node.type.startsWith('Import') && 'local' in node) declare(node.local, node, nodes[0]);
    else if (node.type !== 'VariableDeclarator' && 'id' in node)
      declare(node.id, node, node.type.endsWith('Expression') ? node : block());
  }
  return scopes;
}

/** Undefined for a global, and for anything but a name. */
export function bindingOf(source: Source, node: Node | null | undefined): Binding | undefined {
  if (node?.type !== 'Identifier') return undefined;
  if (bindings.has(node)) return bindings.get(node);
  if (!scopesOf.has(source)) scopesOf.set(source, findScopes(source));
  const scopes = scopesOf.get(source)!;
  const scope = enclosing(node, (each) => scopes.get(each)?.has(node.name) ?? false);
  const binding = scope && scopes.get(scope)!.get(node.name);
  bindings.set(node, binding);
  return binding;
}

/** Whether a name stands for a variable, unlike the `b` of `a.b` or `{ b: 1 }`. */
export function isVariable(node: Node): boolean {
  const parent = parentOf(node);
  if (node.type !== 'Identifier' || !parent) return false;
  if (/^(Import.*Specifier|Export(Specifier|All.*)|MetaProperty|ImportAttribute)$/.test(parent.type))
    return false;
  const { key, property, label, computed, id } = parent as unknown as Record<string, unknown>;
  return Boolean(computed) || ![key, property, label, id].includes(node);
}

/** What a plain `const` was set to. */
export function constantOf(source: Source, node: Node | null | undefined): Node | undefined {
  const { id, owner } = bindingOf(source, node) ?? {};
  if (owner?.type !== 'VariableDeclarator' || owner.id !== id) return undefined;
  const declaration = parentOf(owner);
  const isConstant = declaration?.type === 'VariableDeclaration' && declaration.kind === 'const';
  // Only what was declared earlier is followed, so that `const a = b, b = a` comes to an end.
  const isOpenEnded = owner.end > node!.start && stringOf(owner.init) === undefined;
  return isConstant && !isOpenEnded ? (owner.init ?? undefined) : undefined;
}

/** For a name made by `{ key: name }`: that key, and the pattern that it is in. */
export function destructuredAs({ id }: Binding): { key?: string; pattern: Node } | undefined {
  const parent = parentOf(id)!;
  const property = parent.type === 'AssignmentPattern' ? parentOf(parent)! : parent;
  return property.type === 'Property' ? { key: keyOf(property), pattern: parentOf(property)! } : undefined;
}

/** The string literals that an expression may evaluate to, following `?:`, `??` and constants. */
export function stringsOf(source: Source, node: Node | null | undefined): Node[] {
  if (!node) return [];
  if (stringOf(node) !== undefined) return [node];
  if (node.type === 'ConditionalExpression')
    return [node.consequent, node.alternate].flatMap((each) => stringsOf(source, each));
  if (node.type === 'LogicalExpression')
    return [node.left, node.right].flatMap((each) => stringsOf(source, each));
  return stringsOf(source, constantOf(source, node));
}

/** Whether code runs once, as its module loads: it is in no function, and in no field of an instance. */
export function runsOnLoad(node: Node): boolean {
  const isInstanceField = (each: Node): boolean => each.type === 'PropertyDefinition' && !each.static;
  return !enclosing(node, (each) => isFunction(each) || isInstanceField(each));
}
