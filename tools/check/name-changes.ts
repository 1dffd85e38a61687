// An edit to one file can give another a fault, by taking away a name that it uses, or mend it by adding one.

import { memo } from '../../runtime/caching/memo.ts';
import type { Project } from '../../runtime/project/project.ts';
import { lookUp } from '../../runtime/project/update.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { isMarkTable } from '../yarn/emit/marks.ts';

/** A search of every stage for more names than this would itself delay the check. */
const MOST_SEARCHED = 10;

function lacking(names: readonly string[] = [], others: readonly string[] = []): string[] {
  if (names === others) return [];
  const known = new Set(others);
  return names.filter((name) => !known.has(name));
}

const kinds = new WeakMap<object, string>();

function kindOf(flag: object): string {
  return memo(kinds, flag, () => JSON.stringify({ ...flag, bit: 0, keys: 0 }));
}

/** The stages, rows, flags and keys that `other` lacks, and the flags that are of another kind there. */
function namesOnlyIn({ screens, tables, flags }: Project, other: Project): string[] {
  return [
    ...Object.entries(screens).flatMap(([name, { stages }]) => lacking(stages, other.screens[name]?.stages)),
    ...Object.entries(tables).flatMap(([name, rows]) => lacking(rows, lookUp(other.tables, name))),
    ...Object.entries(flags === other.flags ? {} : flags).flatMap(([name, flag]) => {
      // Only a stage's own converted Yarn names its marks, and that changes along with them.
      if (isMarkTable(name)) return [];
      const twin = lookUp(other.flags, name);
      return twin && kindOf(flag) === kindOf(twin) ? lacking(flag.keys, twin.keys) : [name];
    }),
  ];
}

export function compareNames(before: Project, now: Project): { lost: string[]; hasGained: boolean } {
  return { lost: namesOnlyIn(before, now), hasGained: namesOnlyIn(now, before).length > 0 };
}

/** A guess, which only decides the order in which stages are checked. */
export function mentions({ stageValues }: LoadedProject, stageFile: string, names: string[]): boolean {
  if (names.length === 0) return false;
  const text = JSON.stringify(stageValues.get(stageFile.slice('stages/'.length, -'.json'.length)) ?? null);
  return names.slice(0, MOST_SEARCHED).some((name) => text.includes(`${name}"`));
}
