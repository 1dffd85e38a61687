// What a check against the releases reports, before it is given a place in a file.

import { closest } from '../../runtime/faults/suggest.ts';

export interface Finding {
  message: string;
  /** The flag whose declaration it concerns, if that still exists. */
  flag?: string;
  /** Or the `screen/stage` whose events it concerns. */
  stage?: string;
  isWarning?: boolean;
}

export function lineToAdd(field: string, key: string, value: string | null): string {
  return `${field}: { ${JSON.stringify(key)}: ${JSON.stringify(value)} }`;
}

/** Asks which happened to a name that is gone while others are new. `key` is its key in `renames`. */
export function renamedOrDropped(key: string, name: string, newNames: readonly string[]): string {
  // A key such as "ann.hat" more likely became "ann.helm" or "bo.hat" than "bo.helm", however they are spelled.
  const parts = name.split('.');
  const related = newNames.filter((each) => each.split('.').some((part, i) => part === parts[i]));
  const candidates = related.length > 0 ? related : newNames;
  const guess = closest(name, candidates) ?? candidates[0];
  return `which is gone, and "${guess}" is new. If it was renamed, add to game.ts: ${lineToAdd('renames', key, guess)}. If not: ${lineToAdd('renames', key, null)}`;
}
