// Finds changes to flags that would break a released save. It passes values that the release could have
// saved through the same code that loads a save.

import { CELL_COUNT } from '../../runtime/array/cells.ts';
import { closest } from '../../runtime/faults/suggest.ts';
import type { Scalar } from '../../runtime/flags/declare.ts';
import type { Layout } from '../../runtime/flags/layout.ts';
import { type FlagValue, viewFlags } from '../../runtime/flags/view.ts';
import type { Project } from '../../runtime/project/project.ts';
import { lookUp, type Update } from '../../runtime/project/update.ts';
import { latestMigration } from '../../runtime/screen/migrations.ts';
import { updated, writeValues } from '../../saves/by-name.ts';
import { startingValues } from '../../saves/former-starts.ts';
import { flagNameAfter, optionSpellings, updatesSince, type Values } from '../../saves/renames.ts';
import { isFromFirstEngine, type NamedFlag, type Names } from '../history/names.ts';
import { TURN_TABLES } from '../yarn/emit/marks.ts';
import { type Finding, lineToAdd, renamedOrDropped } from './finding.ts';
import { type MigrationUse, watchMigrations } from './migration-use.ts';

type Kind = 'migration' | 'keepMigration';

const kindOf = (flag: NamedFlag): Kind => (flag.keep ? 'keepMigration' : 'migration');

function filledWith(value: FlagValue, member: Scalar): FlagValue {
  if (typeof value !== 'object') return member;
  return Array.isArray(value)
    ? value.map(() => member)
    : Object.fromEntries(Object.keys(value).map((key) => [key, member]));
}

function shapeOf({ type, count, keys }: Pick<Layout[string], 'type' | 'count' | 'keys'>): string {
  return `${type} ${count === undefined} ${keys === undefined}`;
}

function loaded(project: Project, old: Names, values: Values, kind: Kind): Values {
  return updated(project, values, { release: old.since, migration: old[kind] }, kind);
}

/** Values that `old` could have saved, and that today's game would refuse or could not keep. */
export function unloadableValues(project: Project, old: Names, isLatest: boolean): Finding[] {
  const updates = updatesSince(project, old.since);
  const starts = startingValues(old);
  const loadedStarts: Partial<Record<Kind, Values>> = {};

  return Object.entries(old.flags).flatMap(([oldName, flag]): Finding[] => {
    const name = flagNameAfter(updates, oldName);
    const today = lookUp(project.flags, name);
    if (!today) return [];
    if (today.keep && !flag.keep) {
      const message = `released saves hold "${name}" in their slots, but it is now a keep flag, which starts afresh. Give the keep flag a new name, and copy the value over in a screen`;
      return [{ message, flag: name }];
    }
    const kind = kindOf(flag);
    const next = latestMigration(project.game[`${kind}s`]) + 1;
    const layout: Layout = { [name]: { ...today, keep: false } };
    const optionToday = (option: string): string => optionSpellings(updates, oldName, option).at(-1)!;
    const offered = new Set(today.options);
    // A new migration may fail on any option. Otherwise only one that is gone can fail.
    const hasNewMigration = isLatest && next > old[kind] + 1;
    const doubtful = flag.options?.filter((option) => hasNewMigration || !offered.has(optionToday(option)));

    return (doubtful?.length ? doubtful : [undefined]).flatMap((option): Finding[] => {
      try {
        const values =
          option === undefined
            ? (loadedStarts[kind] ??= loaded(project, old, starts, kind))
            : loaded(project, old, { ...starts, [oldName]: filledWith(starts[oldName], option) }, kind);
        writeValues({ ...project, flags: layout }, viewFlags(new Int32Array(CELL_COUNT), layout), values);
        return [];
      } catch (error) {
        const lost = option !== undefined && shapeOf(today) === shapeOf(flag) && optionToday(option);
        const taken = new Set(flag.options?.map(optionToday));
        const fresh = today.options?.filter((each) => !taken.has(each)) ?? [];
        const fix =
          lost && !offered.has(lost)
            ? lineToAdd(
                'renames',
                `${name}.${lost}`,
                closest(lost, today.options!) ?? fresh[0] ?? today.options![0],
              )
            : `${kind}s: { ${next}(flags) { flags[${JSON.stringify(name)}] = /* its new value */ } }`;
        const message = `a released save would not load: ${(error as Error).message}. Add to game.ts: ${fix}`;
        return [{ message, flag: name }];
      }
    });
  });
}

/** A migration that computes with a flag or a key which its own release adds would strand every old save. */
export function unloadableAdditions(project: Project, latest: Names): Finding[] {
  try {
    const values = loaded(project, latest, startingValues(latest), 'migration');
    const broken = Object.entries(values).filter(
      ([name, value]) =>
        project.flags[name]?.keep === undefined && [value, ...Object.values(value ?? {})].some(Number.isNaN),
    );
    return broken
      .filter(([name]) => Object.hasOwn(project.flags, name))
      .map(([name]) => ({
        message: `a released save would not load: a migration makes "${name}" NaN. Released saves hold no value for a flag or a key that is new`,
        flag: name,
      }));
  } catch {
    // `unloadableValues` reports a migration that throws.
    return [];
  }
}

/** Two released keys lead to one new key, and nothing says whose value it should get. */
export function contestedKeys(latest: Names, update: Update): Finding[] {
  return Object.entries(latest.flags).flatMap(([oldName, { keys = [] }]) => {
    const flag = flagNameAfter([update], oldName);
    const firsts = new Map<string, string>();
    return keys.flatMap((key) => {
      const name = lookUp(lookUp(update.keys, flag), key);
      if (name === undefined) return [];
      const other = firsts.get(name);
      firsts.set(name, other ?? key);
      if (other === undefined) return [];
      const message = `released saves hold both "${flag}.${other}" and "${flag}.${key}", which now lead to "${name}". Point only the one that keeps its value there, and point the other at that one's old name`;
      // Gameflag 0.1.0 allowed this, and kept the later one's value.
      return { message, flag, isWarning: isFromFirstEngine(latest) };
    });
  });
}

function useByNewMigrations(project: Project, latest: Names, kind: Kind): MigrationUse {
  const use = watchMigrations(project.game[`${kind}s`], latest[kind]);
  const game = { ...project.game, [`${kind}s`]: use.migrations };
  try {
    loaded({ ...project, game }, latest, startingValues(latest), kind);
  } catch {
    // `unloadableValues` reports a migration that throws.
  }
  return use;
}

/**
 * Reports each flag and key that is gone since the latest release, unless a new migration reads it. That is
 * only a warning, unless a new one of the same type has appeared. Then it may be a rename, which would
 * silently lose every player's value, so the author must say which.
 *
 * Keys named after `lostPlaces` are not reported: those need a redirect, which will also move the values.
 */
export function droppedValues(
  project: Project,
  latest: Names,
  update: Update,
  lostPlaces: readonly string[],
): Finding[] {
  const uses = {
    migration: useByNewMigrations(project, latest, 'migration'),
    keepMigration: useByNewMigrations(project, latest, 'keepMigration'),
  };
  const lost = new Set(lostPlaces.flatMap((place) => [place, place.split('/')[1]]));
  const oldNamesToday = new Set(Object.keys(latest.flags).map((name) => flagNameAfter([update], name)));

  return Object.entries(latest.flags).flatMap(([oldName, flag]) => {
    // Losing one of these only changes which member of a Yarn group has the next turn.
    if (TURN_TABLES.includes(oldName)) return [];
    const name = flagNameAfter([update], oldName);
    const today = lookUp(project.flags, name);
    const use = uses[kindOf(flag)];

    function report(what: string, prefix: string, gone: string, newNames: string[]): Finding[] {
      const path = prefix + gone;
      const spellings = [path, prefix && `${oldName}.${gone}`];
      if (spellings.some((each) => lookUp(project.game.renames, each) === null) || use.mayMove(path))
        return [];
      const unexplained = newNames.filter((each) => !use.fills(prefix + each));
      const rest =
        unexplained.length > 0
          ? renamedOrDropped(path, gone, unexplained)
          : `which is gone, so its value will be dropped. If that is meant, you may add to game.ts: ${lineToAdd('renames', path, null)}`;
      const message = `released saves hold ${what} "${path}", ${rest}`;
      return [{ message, flag: name, isWarning: unexplained.length === 0 }];
    }

    if (!today) {
      const alike = Object.keys(project.flags).filter(
        (each) => !oldNamesToday.has(each) && shapeOf(project.flags[each]) === shapeOf(flag),
      );
      return report('the flag', '', name, alike);
    }
    if (!flag.keys || !today.keys || use.fills(name)) return [];
    const keyToday = (key: string): string => lookUp(lookUp(update.keys, name), key) ?? key;
    const taken = new Set(flag.keys.map(keyToday));
    const known = new Set([...today.keys, ...(lookUp(update.merged, name) ?? [])]);
    const newKeys = today.keys.filter((key) => !taken.has(key));
    return flag.keys
      .filter((key) => !known.has(keyToday(key)) && !lost.has(key.split('/').slice(0, 2).join('/')))
      .flatMap((key) => report('the value', `${name}.`, key, newKeys));
  });
}
