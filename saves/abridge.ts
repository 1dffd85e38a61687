// A save describes every flag, so that any later build can read it by name. A large game has thousands of flags and
// keys that come from its stages. Its saves give those by value instead, and only the ones that play has changed.

import { CELL_COUNT } from '../runtime/array/cells.ts';
import { memo } from '../runtime/caching/memo.ts';
import type { Scalar } from '../runtime/flags/declare.ts';
import type { Layout } from '../runtime/flags/layout.ts';
import { viewFlags } from '../runtime/flags/view.ts';
import type { Project } from '../runtime/project/project.ts';
import { lookUp, type Moves } from '../runtime/project/update.ts';
import type { DescribedArray, DescribedCheckpoint } from '../runtime/runner/described-array.ts';
import { checksumOf, FORMAT } from './envelope.ts';
import { isSame, startingValues, startsOfRelease } from './former-starts.ts';
import { isTable, updatesSince, type Values } from './renames.ts';

interface Plan {
  described: Layout;
  /** The other flags, with a view of them over `cells`. */
  view: Values;
  cells: Int32Array;
  /** A value is saved unless it equals this. */
  leftOut: Values;
}

const plans = new WeakMap<Project, Plan>();
const layoutChecksums = new WeakMap<Layout, string>();

export function layoutChecksum(flags: Layout): string {
  return memo(layoutChecksums, flags, () => checksumOf(flags));
}

/** The entries of `values` that `base` lacks or has otherwise. Of a table that both have, just those keys. */
function differing(values: Values, base: Values): Values {
  const entries = Object.entries(values).flatMap(([name, value]): [string, unknown][] => {
    const other = lookUp(base, name);
    if (!isTable(value) || !isTable(other)) return isSame(value, other) ? [] : [[name, value]];
    const keys = differing(value, other);
    return Object.keys(keys).length > 0 ? [[name, keys]] : [];
  });
  return Object.fromEntries(entries) as Values;
}

/** Today's starting values, less those that the last release had otherwise: a load would fill in the release's. */
function agreedStarts(today: Values, released: Values): Values {
  const entries = Object.entries(today).flatMap(([name, start]): [string, unknown][] => {
    const old = lookUp(released, name) ?? start;
    if (isTable(start) && isTable(old)) return [[name, agreedStarts(start, old)]];
    return isSame(start, old) ? [[name, start]] : [];
  });
  return Object.fromEntries(entries) as Values;
}

function planOf(project: Project): Plan {
  const { described, alwaysSaved } = project.abridging!;
  const flags = Object.entries(project.flags);
  const abridged = Object.fromEntries(flags.filter(([name]) => !described.includes(name)));
  const cells = new Int32Array(CELL_COUNT);
  const leftOut = agreedStarts(
    startingValues({ flags: abridged }),
    startsOfRelease(project, project.release),
  );
  for (const name of alwaysSaved) delete leftOut[name];
  return {
    described: Object.fromEntries(flags.filter(([name]) => described.includes(name))),
    view: viewFlags(cells, abridged),
    cells,
    leftOut,
  };
}

/** The checkpoint as a save holds it. A small game's is unchanged. */
export function abridge(project: Project, checkpoint: DescribedCheckpoint): object {
  if (!project.abridging) return checkpoint;
  const { described, view, cells, leftOut } = memo(plans, project, () => planOf(project));
  function withChanged<Part extends { gameflag: number[] }>(part: Part): Part {
    cells.set(part.gameflag);
    return { ...part, changed: structuredClone(differing(view, leftOut)) };
  }
  return {
    ...withChanged(checkpoint),
    format: FORMAT.abridged,
    flags: described,
    layout: layoutChecksum(project.flags),
    bookmarks: checkpoint.bookmarks?.map((each) => ({ ...each, fallbacks: each.fallbacks.map(withChanged) })),
  };
}

/**
 * A build between two releases may have made some of the next one's renames already. Where a save has such a name,
 * the starting value must come under it too, or the rename would put the start over what the player did.
 */
function underSavedNames(starts: Values, saved: Values, moves: Moves = {}): Values {
  const nameAfter = (name: string): string => lookUp(moves, name) ?? name;
  const unknown = Object.keys(saved).filter((name) => !Object.hasOwn(starts, name));
  const savedNames = new Map(unknown.map((name) => [nameAfter(name), name]));
  return Object.fromEntries(
    Object.entries(starts).map(([name, start]) => [savedNames.get(nameAfter(name)) ?? name, start]),
  );
}

/** Every flag of a save, by the names of its own day, with whatever it left out. */
export function savedValues(project: Project, saved: DescribedArray): Values {
  const described = viewFlags(Int32Array.from(saved.gameflag), saved.flags);
  if (!saved.changed) return described;
  const [{ flags: moves, keys } = {}] = updatesSince(project, saved.release);
  const starts = startsOfRelease(project, saved.release);
  const values = underSavedNames(starts, { ...saved.changed, ...described }, moves);
  const changed = Object.entries(saved.changed).map(([name, value]) => {
    const start = lookUp(values, name);
    if (!isTable(start) || !isTable(value)) return [name, value];
    const rest = underSavedNames(start, value, lookUp(keys, lookUp(moves, name) ?? name));
    return [name, { ...(rest as Record<string, Scalar>), ...value }];
  });
  return { ...values, ...Object.fromEntries(changed), ...described };
}
