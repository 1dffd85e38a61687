// One step in a game's history: from one release's names to the next's, by the entries that `game.ts` had.

import { lookUp } from '../../runtime/project/update.ts';
import { hasPlace, type Names } from './names.ts';

export interface Step {
  /** Absent for the first release. Saves from before it may hold any names. */
  before?: Names;
  after: Names;
  /** Every release before `before`. */
  earlier: readonly Names[];
  renames: Readonly<Record<string, string | null>>;
  redirects: Readonly<Record<string, string>>;
  /** The keys that are new in this step. A save made by an unreleased build may hold these names too. */
  newRenames: readonly string[];
  newRedirects: readonly string[];
}

type Field = 'renames' | 'redirects';

function isTarget(names: Names, field: Field, key: string, target: string): boolean {
  if (field === 'redirects') return hasPlace(names, target);
  const [owner, member] = key.split(/\.(.*)/s);
  if (member === undefined) return Object.hasOwn(names.flags, target);
  const { keys = [], options = [] } = lookUp(names.flags, owner) ?? {};
  return keys.includes(target) || options.includes(target);
}

/** An entry that was corrected later counts as corrected from the start, if its new target existed then. */
function entriesOf(names: Names, field: Field, later: readonly Names[]): Record<string, string | null> {
  const today = later.at(-1)?.[field];
  const entries = Object.entries(names[field]!).map(([key, recorded]) => {
    const target = lookUp(today, key);
    const isCorrected =
      target &&
      target !== recorded &&
      later.every((each) => Object.hasOwn(each[field]!, key)) &&
      isTarget(names, field, key, target);
    return [key, isCorrected ? target : recorded];
  });
  return Object.fromEntries(entries);
}

/**
 * `history` ends with today's names. A release that recorded no entries borrows those of the first that did.
 * Its step then moves just the names that disappeared in it.
 */
export function stepsOf(history: readonly Names[]): Step[] {
  const firstWithEntries = history.find((names) => names.renames)!;
  return history.map((names, at) => {
    const before: Names | undefined = history[at - 1];
    const entries = (field: Field): Record<string, string | null> =>
      names[field] ? entriesOf(names, field, history.slice(at + 1)) : (firstWithEntries[field] ?? {});
    const newKeys = (field: Field): string[] =>
      Object.keys(names[field] ?? {}).filter((key) => lookUp(before?.[field], key) !== names[field]![key]);
    return {
      before,
      after: { stagesOf: firstWithEntries.stagesOf, ...names },
      earlier: history.slice(0, Math.max(0, at - 1)),
      renames: entries('renames'),
      redirects: entries('redirects') as Step['redirects'],
      newRenames: newKeys('renames'),
      newRedirects: newKeys('redirects'),
    };
  });
}
