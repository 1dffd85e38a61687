// Types are inferred by union-find. Each expression has a term, and terms that must have the same type are
// joined, so the order in which a script uses a variable does not matter.

import type { Type } from './program.ts';

export interface Term {
  /** Only that of a root counts. */
  type?: Type;
  parent?: Term;
}

function rootOf(term: Term): Term {
  let root = term;
  while (root.parent) root = root.parent;
  for (let below = term; below.parent;) {
    const { parent } = below;
    below.parent = root;
    below = parent;
  }
  return root;
}

export function typeOfTerm(term: Term): Type | undefined {
  return rootOf(term).type;
}

/** False, with nothing changed, if their types differ. */
export function join(first: Term, second: Term): boolean {
  const a = rootOf(first);
  const b = rootOf(second);
  if (a.type && b.type) return a.type === b.type;
  if (a === b) return true;
  if (a.type) b.parent = a;
  else a.parent = b;
  return true;
}

export function rawTypeOf(type: Type): Type {
  return typeof type === 'string' ? type : type.rawType;
}

export function describeType(type: Type): string {
  if (typeof type !== 'string') return `a case of ${type.name}`;
  return type === 'bool' ? 'true or false' : `a ${type}`;
}
