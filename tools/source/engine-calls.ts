// Finds the calls in a screen that pass a name to the engine. There are no types to go by, so a call is
// known by its method's name, unless the screen has a method of its own by that name, as in `hero.jump`.

import { hookArgumentOf } from './hook-arguments.ts';
import { bindingOf, constantOf, destructuredAs } from './scope.ts';
import { isFunction, keyOf, type Node, parentOf, type Source } from './source.ts';

export interface EngineCall {
  method: string;
  source: Source;
  args: Node[];
  /** False if it may be the author's own function, whose arguments must not be checked. */
  isCertain: boolean;
  /** Only following local variables made it certain. A wrong name there has built before, so it only warns. */
  isInferred: boolean;
}

/** The name of the method that is called, and the object or the destructuring pattern that it comes from. */
function methodAndHolder(source: Source, callee: Node): [string | undefined, Node] | undefined {
  if (callee.type === 'MemberExpression') return [keyOf(callee), callee.object];
  const binding = bindingOf(source, callee);
  if (!binding) return undefined;
  const { owner } = binding;
  if (owner.type === 'ImportSpecifier') {
    const name = owner.imported.type === 'Identifier' ? owner.imported.name : undefined;
    return name === 'screenId' ? [name, callee] : undefined;
  }
  const taken = destructuredAs(binding);
  if (taken) return [taken.key, taken.pattern];
  const value = constantOf(source, callee);
  return value && methodAndHolder(source, value);
}

/** Whether `holder.call()` may be `Function.prototype.call`, and not the engine's `call`. */
function mayBeFunction(source: Source, holder: Node): boolean {
  if (holder.type === 'ObjectPattern') return false;
  const binding = bindingOf(source, holder);
  if (!binding) return true;
  if (binding.owner.type === 'FunctionDeclaration') return binding.scope !== binding.owner;
  return binding.owner.type.startsWith('Import') || isFunction(constantOf(source, holder));
}

export function engineCalls(sources: Source[], methods: readonly string[]): EngineCall[] {
  const ownMethods = new Set(
    sources.flatMap((source) =>
      source.nodes.flatMap((node) => {
        const value = node.type !== 'Literal' && 'key' in node && 'value' in node ? node.value : undefined;
        if (!value || parentOf(node)?.type === 'ObjectPattern') return [];
        const binding = bindingOf(source, value);
        const isDeclared = binding?.owner.type === 'FunctionDeclaration' && binding.scope !== binding.owner;
        return isDeclared || isFunction(constantOf(source, value) ?? value) ? keyOf(node) : [];
      }),
    ),
  );
  return sources.flatMap((source) =>
    source.nodes.flatMap((node): EngineCall[] => {
      if (node.type !== 'CallExpression') return [];
      const [method, holder] = methodAndHolder(source, node.callee) ?? [];
      if (!method || !holder || !methods.includes(method)) return [];
      const isDoubtful = ownMethods.has(method) || (method === 'call' && mayBeFunction(source, holder));
      const via = hookArgumentOf(source, holder)?.via;
      const isDirect =
        via?.length === 0 || (holder.type === 'ObjectPattern' && via?.join() === 'destructuring');
      return [
        {
          method,
          source,
          args: node.arguments,
          isCertain: !isDoubtful || via !== undefined,
          isInferred: isDoubtful && !isDirect,
        },
      ];
    }),
  );
}
