// Gives old values, places and labels the names that they have after one update.

import { screenId } from '../runtime/array/ids.ts';
import type { Scalar } from '../runtime/flags/declare.ts';
import type { FlagValue } from '../runtime/flags/view.ts';
import type { Place } from '../runtime/project/places.ts';
import type { Project } from '../runtime/project/project.ts';
import { lookUp, type Moves, type Update } from '../runtime/project/update.ts';

export type Values = Record<string, FlagValue>;

export type ScriptMoves = Record<'labels' | 'events', Moves>;

/** The updates that a save from this release has yet to meet, in order. */
export function updatesSince({ updates }: Project, release: number): Update[] {
  return updates.filter((update) => update.release > release);
}

export function isTable(value: FlagValue | undefined): value is Record<string, Scalar> {
  return typeof value === 'object' && !Array.isArray(value);
}

/** A value stays under its old name if the new one is taken, unless it `wins`. */
function moved<Value>(
  values: Record<string, Value>,
  moves: Moves = {},
  wins: (old: string) => boolean,
): Record<string, Value> {
  const result = new Map(Object.entries(values));
  for (const [old, name] of Object.entries(moves)) {
    if (!Object.hasOwn(values, old) || (result.has(name) && !wins(old))) continue;
    result.delete(old);
    result.set(name, values[old]);
  }
  return Object.fromEntries(result);
}

export function withOptions(value: FlagValue, moves: Moves): FlagValue {
  const option = (old: Scalar): Scalar => (typeof old === 'string' ? (lookUp(moves, old) ?? old) : old);
  if (typeof value !== 'object') return option(value);
  if (Array.isArray(value)) return value.map(option);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, option(member)]));
}

export function renamed(values: Values, { flags, options = {}, keys = {}, winners }: Update): Values {
  const winning = new Set(winners);
  const result = moved(values, flags, (old) => winning.has(old));
  for (const [name, moves] of Object.entries(options))
    if (result[name] !== undefined) result[name] = withOptions(result[name], moves);
  for (const [name, moves] of Object.entries(keys)) {
    const table = result[name];
    if (isTable(table)) result[name] = moved(table, moves, (old) => winning.has(`${name}.${old}`));
  }
  return result;
}

export function flagNameAfter(updates: readonly Update[], name: string): string {
  return updates.reduce((old, { flags }) => lookUp(flags, old) ?? old, name);
}

/** An option's name, and each that it gets in these updates. */
export function optionSpellings(updates: readonly Update[], flag: string, option: string): string[] {
  const names = [option];
  for (const { flags, options } of updates) {
    flag = lookUp(flags, flag) ?? flag;
    names.push(lookUp(lookUp(options, flag), names.at(-1)!) ?? names.at(-1)!);
  }
  return names;
}

export function placeAfter({ places }: Update, place: Place): Place {
  const target = lookUp(places, `${place.screen}/${place.stage}`) ?? lookUp(places, place.screen);
  if (target === undefined) return place;
  const [screen, stage] = target.split('/');
  return { screen, stage };
}

/** `place` has its name from after the update. */
export function scriptMovesAt({ labels, events }: Update, { screen, stage }: Place): ScriptMoves {
  const place = `${screen}/${stage}`;
  return {
    labels: { ...lookUp(labels, screen), ...lookUp(labels, place) },
    events: lookUp(events, place) ?? {},
  };
}

/** Takes and returns a label's id, which is all that a save holds of it. */
export function labelAfter(renames: readonly ScriptMoves[], first: number): number {
  return renames.reduce((id, { labels: moves }) => {
    const old = Object.keys(moves).find((label) => screenId(label) === id);
    return old === undefined ? id : screenId(moves[old]);
  }, first);
}

export function eventAfter(renames: readonly ScriptMoves[], event: string): string {
  return renames.reduce((old, { events }) => lookUp(events, old) ?? old, event);
}
