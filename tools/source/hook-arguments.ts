// Tells which expressions in a screen stand for what the engine passed to `main` or `draw`.

import { bindingOf, constantOf, destructuredAs } from './scope.ts';
import { isFunction, keyOf, type Node, parentOf, type Source } from './source.ts';

export interface HookArgument {
  /** The `main` or `draw` function. */
  hook: Node;
  /** The properties that lead here from its argument: none for `context`, and one for `context.flags`. */
  path: (string | undefined)[];
}

function isHook(node: Node): boolean {
  return isFunction(node) && ['main', 'draw'].includes(keyOf(parentOf(node)) ?? node.id?.name ?? '');
}

function propertyOf(whole: HookArgument | undefined, key: string | undefined): HookArgument | undefined {
  return whole && { hook: whole.hook, path: [...whole.path, key] };
}

/** Follows properties, destructuring and constants. `node` is an expression or a destructuring pattern. */
export function hookArgumentOf(source: Source, node: Node): HookArgument | undefined {
  if (node.type === 'MemberExpression') return propertyOf(hookArgumentOf(source, node.object), keyOf(node));
  const binding = bindingOf(source, node);
  const destructured = binding && destructuredAs(binding);
  if (destructured) return propertyOf(hookArgumentOf(source, destructured.pattern), destructured.key);
  const constant = constantOf(source, node);
  if (constant) return hookArgumentOf(source, constant);

  const declared = binding?.id ?? node;
  const parent = parentOf(declared);
  if (isFunction(parent))
    return isHook(parent) && parent.params[0] === declared ? { hook: parent, path: [] } : undefined;
  if (declared.type !== 'ObjectPattern') return undefined;
  if (parent?.type === 'Property')
    return propertyOf(hookArgumentOf(source, parentOf(parent)!), keyOf(parent));
  if (parent?.type !== 'VariableDeclarator' || !parent.init) return undefined;
  // Only a value declared earlier is followed, so that `const { a } = a` comes to an end.
  let first: Node = parent.init;
  while (first.type === 'MemberExpression') first = first.object;
  const isDeclaredEarlier = (bindingOf(source, first)?.id.start ?? Infinity) < declared.start;
  return isDeclaredEarlier ? hookArgumentOf(source, parent.init) : undefined;
}
