// Brings the names in old values up to date, by the `renames` and `redirects` of `game.ts`.

import type { Scalar } from '../runtime/flags/declare.ts';
import type { FlagValue } from '../runtime/flags/view.ts';
import { placeNamed } from '../runtime/project/places.ts';
import type { Project } from '../runtime/project/project.ts';

export type Values = Record<string, FlagValue>;

/** Follows a name that was renamed more than once. */
function trail(name: string, next: (name: string) => string | undefined): string[] {
  const names = [name];
  for (let later = next(name); later !== undefined && !names.includes(later); later = next(later))
    names.push(later);
  return names;
}

function lookUp(table: Readonly<Record<string, string | null>>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? (table[key] ?? undefined) : undefined;
}

export function flagNameToday(project: Project, name: string): string {
  const names = trail(name, (old) => lookUp(project.game.renames, old));
  // A flag that was renamed back has a trail that runs past today's name.
  return names.findLast((each) => Object.hasOwn(project.flags, each)) ?? names.at(-1)!;
}

/** A key such as `screen/stage/event` goes where its stage has gone. */
function movedMark(project: Project, key: string, today: readonly string[]): string | undefined {
  const [screen, stage, ...rest] = key.split('/');
  try {
    const place = placeNamed(project, screen, stage);
    return today.find((each) => each === [place.screen, place.stage, ...rest].join('/'));
  } catch {
    return undefined;
  }
}

/** Today's name for an option or a key of a flag. A stage's follows its redirect. */
export function memberNameToday(
  project: Project,
  flag: string,
  member: string,
  today: readonly string[] = [],
): string {
  const { renames, redirects } = project.game;
  const spellings = trail(flag, (old) => lookUp(renames, old));
  return trail(member, (old): string | undefined => {
    if (today.includes(old)) return undefined;
    const newName = spellings.map((name) => lookUp(renames, `${name}.${old}`)).find(Boolean);
    const moves = Object.entries(redirects).filter(([from]) => from.split('/')[1] === old);
    const stages = moves.map(([, to]) => to.split('/')[1]);
    return (
      newName ?? movedMark(project, old, today) ?? stages.find((stage) => today.includes(stage)) ?? stages[0]
    );
  }).at(-1)!;
}

export function renamed(project: Project, values: Values): Values {
  const result: Values = Object.create(null);
  for (const [oldName, value] of Object.entries(values)) {
    const newName = flagNameToday(project, oldName);
    // A save with both names was made after the rename, when the old name had gone to a new flag.
    const isReused = Object.hasOwn(project.flags, oldName) && Object.hasOwn(values, newName);
    const name = isReused ? oldName : newName;
    const { options, keys } = project.flags[name] ?? {};
    const option = (old: Scalar): Scalar =>
      options && typeof old === 'string' ? memberNameToday(project, oldName, old, options) : old;
    if (name === oldName && name in result) continue;
    if (Array.isArray(value)) result[name] = value.map(option);
    else if (typeof value !== 'object') result[name] = option(value);
    else {
      // A key that the save already has keeps its own value: the other was only redirected to it.
      const moved = Object.entries(value).map(([key, member]) => {
        const today = memberNameToday(project, oldName, key, keys);
        return [Object.hasOwn(value, today) ? key : today, option(member)];
      });
      result[name] = Object.fromEntries(moved);
    }
  }
  return result;
}
