// The values that a new game of an earlier release began with. A large game's saves leave out those that the
// player has not changed, and the updates say how to get them back from today's.

import type { Scalar } from '../runtime/flags/declare.ts';
import type { ResolvedFlag } from '../runtime/flags/layout.ts';
import { defaultValue, type FlagValue } from '../runtime/flags/view.ts';
import type { Project } from '../runtime/project/project.ts';
import { lookUp, type ValuePatch } from '../runtime/project/update.ts';
import { isTable, updatesSince, type Values } from './renames.ts';

export function startingValues({ flags }: { flags: Readonly<Record<string, ResolvedFlag>> }): Values {
  return Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, defaultValue({ ...flag, bit: 0 })]),
  );
}

export function isSame(a: FlagValue | undefined, b: FlagValue | undefined): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** What turns `from` into `to`. */
export function patchBetween(from: Values, to: Values): ValuePatch {
  const entries = Object.keys({ ...from, ...to }).flatMap((name): [string, ValuePatch[string]][] => {
    const [old, next] = [lookUp(from, name), lookUp(to, name)];
    if (!isTable(old) || !isTable(next)) return isSame(old, next) ? [] : [[name, next ?? null]];
    const keys = patchBetween(old, next);
    return Object.keys(keys).length > 0 ? [[name, keys]] : [];
  });
  return Object.fromEntries(entries);
}

export function patched(values: Values, patch: ValuePatch): Values {
  const result = new Map(Object.entries(values));
  for (const [name, change] of Object.entries(patch)) {
    const old = result.get(name);
    if (change === null) result.delete(name);
    else if (typeof change !== 'object' || Array.isArray(change)) result.set(name, change);
    else result.set(name, patched(isTable(old) ? old : {}, change) as Record<string, Scalar>);
  }
  return Object.fromEntries(result);
}

/** Before the first release nothing is recorded, so that release's values stand in or, with none, today's. */
export function startsOfRelease(project: Project, release: number): Values {
  return updatesSince(project, release).reduceRight(
    (values, { formerStarts = {} }) => patched(values, formerStarts),
    startingValues(project),
  );
}
