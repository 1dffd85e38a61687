// Turns a game's history into the tables that take an old save through it, one release at a time.

import type { FlagValue } from '../../runtime/flags/view.ts';
import { lookUp, type Update } from '../../runtime/project/update.ts';
import { patchBetween, startingValues } from '../../saves/former-starts.ts';
import { flagNameAfter, isTable, renamed, type Values } from '../../saves/renames.ts';
import { flagMoves } from './flag-moves.ts';
import type { Names } from './names.ts';
import { placeFinder, placeMoves } from './place-moves.ts';
import { eventMoves, labelMoves, scriptRenames } from './script-moves.ts';
import { type Step, stepsOf } from './step.ts';

/** A key whose rename was declared in a later release gets no default, which would take the old value's place. */
function addedBy(before: Names, after: Names, [update, ...later]: readonly Update[]): Values {
  const movedInto = (flag: string): string[] =>
    later.flatMap(({ keys }, at) =>
      Object.values(lookUp(keys, flagNameAfter(later.slice(0, at + 1), flag)) ?? {}),
    );
  const had = renamed(startingValues(before), update);
  const added = Object.entries(startingValues(after)).flatMap(([name, start]): [string, FlagValue][] => {
    const old = lookUp(had, name);
    if (old === undefined) return [[name, start]];
    const keys = isTable(start) && isTable(old) ? Object.entries(start) : [];
    const taken = new Set([...Object.keys(old), ...movedInto(name)]);
    const fresh = keys.filter(([key]) => !taken.has(key));
    return fresh.length > 0 ? [[name, Object.fromEntries(fresh)]] : [];
  });
  return Object.fromEntries(added);
}

function withoutEmpty<Fields extends object>(fields: Fields): Fields {
  const filled = Object.entries(fields).filter(
    ([, value]) => typeof value !== 'object' || Object.keys(value).length > 0,
  );
  return Object.fromEntries(filled) as Fields;
}

function updateOf(step: Step): Update {
  const { after } = step;
  const find = placeFinder(step);
  const places = placeMoves(step, find);
  const scripts = scriptRenames(step, find);
  const {
    options = {},
    keys = {},
    merged = {},
    ...rest
  } = flagMoves({ ...step, find, places, events: scripts.event });
  return {
    release: after.since,
    places,
    labels: withoutEmpty(labelMoves(step, scripts)),
    events: withoutEmpty(eventMoves(scripts)),
    ...rest,
    options: withoutEmpty(options),
    keys: withoutEmpty(keys),
    merged: withoutEmpty(merged),
    migration: after.migration,
    keepMigration: after.keepMigration,
  };
}

/** `history` ends with today's names. A release that asks nothing of a save is left out. */
export function updatesOf(history: readonly Names[]): Update[] {
  const steps = stepsOf(history);
  const updates = steps.map(updateOf);
  return steps
    .map(({ before, after }, at) => {
      const isNeeded = before && after.migration < history.at(-1)!.migration;
      // A build from just before the first such release may have abridged its saves too.
      const mayBeAbridged = before && history.slice(0, at + 1).some(({ isAbridged }) => isAbridged);
      return withoutEmpty({
        ...updates[at],
        added: isNeeded ? addedBy(before, after, updates.slice(at)) : {},
        formerStarts: mayBeAbridged ? patchBetween(startingValues(after), startingValues(before)) : {},
      });
    })
    .filter((update, at) => {
      const { migration, keepMigration } = update;
      const { before = { migration: 0, keepMigration: 0 } } = steps[at];
      // A save may be behind the migrations of its own release, if an unreleased build made it.
      const mayMigrate = at === steps.length - 1 && migration + keepMigration > 0;
      const hasMigrations = migration !== before.migration || keepMigration !== before.keepMigration;
      return mayMigrate || hasMigrations || Object.values(update).some((field) => typeof field === 'object');
    });
}
