// Finds changes to flags that would break a released save. It passes values that the release could have
// saved through the same code that loads a save.

import { CELL_COUNT } from '../../runtime/array/cells.ts';
import { freshArray } from '../../runtime/flags/fresh-array.ts';
import type { Scalar } from '../../runtime/flags/declare.ts';
import type { Layout, PlacedFlag } from '../../runtime/flags/layout.ts';
import { type FlagValue, viewFlags } from '../../runtime/flags/view.ts';
import type { Project } from '../../runtime/project/project.ts';
import { latestMigration } from '../../runtime/screen/migrations.ts';
import { closest } from '../../runtime/faults/suggest.ts';
import { updated, writeValues } from '../../saves/by-name.ts';
import { flagNameToday, memberNameToday, type Values } from '../../saves/renames.ts';
import type { ReleasedNames } from '../project/released.ts';

export interface Finding {
  message: string;
  /** The flag whose declaration it concerns, if that still exists. */
  flag?: string;
  isWarning?: boolean;
}

export function lineToAdd(field: string, key: string, value: string | null): string {
  return `${field}: { ${JSON.stringify(key)}: ${JSON.stringify(value)} }`;
}

function filledWith(value: FlagValue, member: Scalar): FlagValue {
  if (typeof value !== 'object') return member;
  return Array.isArray(value)
    ? value.map(() => member)
    : Object.fromEntries(Object.keys(value).map((key) => [key, member]));
}

function shapeOf({ type, count, keys }: PlacedFlag): string {
  return `${type} ${count === undefined} ${keys === undefined}`;
}

/**
 * Reports a flag or a key that is gone. That is only a warning, unless a new one of the same type has
 * appeared. Then it may be a rename, which would silently lose every player's value, so the author must say
 * which.
 */
function reportRemoved(project: Project, what: string, path: string, newNames: string[]): Finding[] {
  if (project.game.renames[path] === null) return [];
  const dropped = lineToAdd('renames', path, null);
  if (newNames.length === 0) {
    const message = `released saves hold ${what} "${path}", which is gone, so its value will be dropped. If that is meant, you may add to game.ts: ${dropped}`;
    return [{ message, isWarning: true }];
  }
  const guess = closest(path.split('.').at(-1)!, newNames) ?? newNames[0];
  const rename = lineToAdd('renames', path, guess);
  return [
    {
      message: `released saves hold ${what} "${path}", which is gone, and "${guess}" is new. If it was renamed, add to game.ts: ${rename}. If not: ${dropped}`,
    },
  ];
}

/**
 * Keys named after `lostStages` are not reported: those stages need a redirect, which will also move the
 * values.
 */
export function checkFlagChanges(
  project: Project,
  old: ReleasedNames,
  isLatest: boolean,
  lostStages: string[],
): Finding[] {
  const { game } = project;
  const oldValues: Values = structuredClone(viewFlags(freshArray(old.flags, 0), old.flags));
  const oldNamesToday = new Set(Object.keys(old.flags).map((name) => flagNameToday(project, name)));

  function check(oldName: string, flag: PlacedFlag): Finding[] {
    const name = flagNameToday(project, oldName);
    const today = project.flags[name];
    const [field, done] = flag.keep
      ? (['keepMigrations', old.keepMigration] as const)
      : (['migrations', old.migration] as const);
    // A migration made since may have moved the value anywhere, so only what it leaves broken is reported.
    const isMigrated = latestMigration(game[field]) > done;
    if (!today) {
      const alike = Object.keys(project.flags).filter(
        (each) => !oldNamesToday.has(each) && shapeOf(project.flags[each]) === shapeOf(flag),
      );
      return isMigrated || !isLatest ? [] : reportRemoved(project, 'the flag', oldName, alike);
    }
    if (today.keep && !flag.keep) {
      const message = `released saves hold "${name}" in their slots, but it is now a keep flag, which starts afresh. Give the keep flag a new name, and copy the value over in a screen`;
      return [{ message, flag: name }];
    }

    const layout: Layout = { [name]: { ...today, keep: false } };
    const findings = (flag.options ?? [undefined]).flatMap((option): Finding[] => {
      const value = option === undefined ? oldValues[oldName] : filledWith(oldValues[oldName], option);
      try {
        const values = updated(project, { ...oldValues, [oldName]: value }, game[field], done);
        writeValues({ ...project, flags: layout }, viewFlags(new Int32Array(CELL_COUNT), layout), values);
        return [];
      } catch (error) {
        const isLostOption = option !== undefined && today.options && shapeOf(today) === shapeOf(flag);
        const fresh = today.options?.filter((each) => !flag.options?.includes(each)) ?? [];
        const fix = isLostOption
          ? lineToAdd(
              'renames',
              `${name}.${option}`,
              closest(option, today.options!) ?? fresh[0] ?? today.options![0],
            )
          : `${field}: { ${latestMigration(game[field]) + 1}(flags) { flags[${JSON.stringify(name)}] = /* its new value */ } }`;
        return [
          {
            message: `a released save would not load: ${(error as Error).message}. Add to game.ts: ${fix}`,
            flag: name,
          },
        ];
      }
    });
    if (isMigrated || !isLatest || !flag.keys || !today.keys) return findings;
    const keysToday = flag.keys.map((key) => memberNameToday(project, oldName, key, today.keys));
    const newKeys = today.keys.filter((key) => !keysToday.includes(key));
    const lostKeys = flag.keys.filter(
      (key, i) => !today.keys!.includes(keysToday[i]) && !lostStages.includes(key),
    );
    return [
      ...findings,
      ...lostKeys
        .flatMap((key) => reportRemoved(project, 'the value', `${name}.${key}`, newKeys))
        .map((each) => ({ ...each, flag: name })),
    ];
  }

  return Object.entries(old.flags).flatMap(([name, flag]) => check(name, flag));
}
