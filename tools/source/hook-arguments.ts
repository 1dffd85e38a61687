// Tells which expressions in a screen stand for what the engine passed to `main` or `draw`.

import { bindingOf, constantOf, destructuredAs } from './scope.ts';
import { isFunction, keyOf, type Node, parentOf, type Source } from './source.ts';

export interface HookArgument {
  /** The `main` or `draw` function. */
  hook: Node;
  /** The properties that lead here from its argument: none for `context`, and one for `context.flags`. */
  path: (string | undefined)[];
  /**
   * The local variables on the way: `alias` for `const f = context.flags`, and `destructuring` for
   * `const { flags } = context`. The first release followed few of these, so what they reveal may only warn.
   */
  via: ('alias' | 'destructuring')[];
}

function isHook(node: Node): boolean {
  return isFunction(node) && ['main', 'draw'].includes(keyOf(parentOf(node)) ?? node.id?.name ?? '');
}

function propertyOf(whole: HookArgument | undefined, key: string | undefined): HookArgument | undefined {
  return whole && { ...whole, path: [...whole.path, key] };
}

function through(
  step: HookArgument['via'][number],
  found: HookArgument | undefined,
): HookArgument | undefined {
  return found && { ...found, via: [...found.via, step] };
}

/** Follows properties, destructuring and constants. `node` is an expression or a destructuring pattern. */
export function hookArgumentOf(source: Source, node: Node): HookArgument | undefined {
  if (node.type === 'MemberExpression') return propertyOf(hookArgumentOf(source, node.object), keyOf(node));
  const binding = bindingOf(source, node);
  const destructured = binding && destructuredAs(binding);
  if (destructured) return propertyOf(hookArgumentOf(source, destructured.pattern), destructured.key);
  const constant = constantOf(source, node);
  if (constant) return through('alias', hookArgumentOf(source, constant));

  const declared = binding?.id ?? node;
  const parent = parentOf(declared);
  if (isFunction(parent))
    return isHook(parent) && parent.params[0] === declared ? { hook: parent, path: [], via: [] } : undefined;
  if (declared.type !== 'ObjectPattern') return undefined;
  if (parent?.type === 'Property')
    return propertyOf(hookArgumentOf(source, parentOf(parent)!), keyOf(parent));
  if (parent?.type !== 'VariableDeclarator' || !parent.init) return undefined;
  // Only a value declared earlier is followed, so that `const { a } = a` comes to an end.
  let first: Node = parent.init;
  while (first.type === 'MemberExpression') first = first.object;
  const isDeclaredEarlier = (bindingOf(source, first)?.id.start ?? Infinity) < declared.start;
  if (!isDeclaredEarlier) return undefined;
  return through(first === parent.init ? 'destructuring' : 'alias', hookArgumentOf(source, parent.init));
}
