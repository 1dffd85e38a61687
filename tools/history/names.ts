// All that a save made by one version of a game may hold, and what `game.ts` then said of older names.

import * as z from 'zod/mini';
import { FLAG_TYPES } from '../../runtime/flags/declare.ts';
import { scalar } from '../../saves/stored-values.ts';

const list = z.array(z.string());
const listsByName = z.record(z.string(), list);

const flag = z.object({
  type: z.enum(FLAG_TYPES),
  /** Only Gameflag 0.1.0 recorded it. Each save says where its own flags are. */
  bit: z.optional(z.int()),
  default: z.optional(scalar),
  min: z.optional(z.number()),
  max: z.optional(z.number()),
  options: z.optional(list),
  length: z.optional(z.int()),
  count: z.optional(z.int().check(z.minimum(0), z.maximum(2 ** 14))),
  keys: z.optional(list),
  defaults: z.optional(z.union([z.array(scalar), z.record(z.string(), scalar)])),
  keep: z.optional(z.boolean()),
});

export const namesSchema = z.object({
  /** The first release that had these names. */
  since: z.int(),
  id: z.string(),
  migration: z.int(),
  keepMigration: z.int(),
  freeCells: z.int(),
  screens: listsByName,
  /** The labels in each stage's events, by `screen/stage`, and those in each screen's code, by `screen`. */
  labels: listsByName,
  flags: z.record(z.string(), flag),
  // Gameflag 0.1.0 recorded none of the rest.
  renames: z.optional(z.record(z.string(), z.nullable(z.string()))),
  redirects: z.optional(z.record(z.string(), z.string())),
  /** For each flag whose `keys` or `options` are a screen's stages, as `flag.keys`: that screen. */
  stagesOf: z.optional(z.record(z.string(), z.string())),
  /** By `screen/stage`: the labels in events that others run, as `outer/inner`. */
  innerLabels: z.optional(listsByName),
  /** By `screen/stage`, in order: its entry events, if any of them does more than show or play something. */
  entryEvents: z.optional(listsByName),
  /** Its saves leave out the values that play has not changed, so later builds must know what those were. */
  isAbridged: z.optional(z.boolean()),
});

export type Names = z.output<typeof namesSchema>;
export type NamedFlag = Names['flags'][string];

/** Whether Gameflag 0.1.0 recorded this release. */
export function isFromFirstEngine({ renames }: Names): boolean {
  return renames === undefined;
}

export function hasPlace({ screens }: Pick<Names, 'screens'>, place: string): boolean {
  const [screen, stage] = place.split('/');
  return Object.hasOwn(screens, screen) && (!stage || screens[screen].includes(stage));
}

/** A name, then each name that `next` leads to. It stops short of going round in a circle. */
export function trail(name: string, next: (name: string) => string | undefined): string[] {
  const names = [name];
  for (let later = next(name); later !== undefined && !names.includes(later); later = next(later))
    names.push(later);
  return names;
}

export interface ScriptName {
  /** `screen/stage`, or `screen` for a label in its code. */
  place: string;
  kind: 'label' | 'event';
  name: string;
}

/** Reads a key of `renames` such as `field/cave/label:won`. Undefined for a flag's. */
export function scriptNameOf(key: string): ScriptName | undefined {
  const [, place, kind, name] = /^(.+?)\/(label|event):(.*)$/s.exec(key) ?? [];
  return place ? { place, kind: kind as ScriptName['kind'], name } : undefined;
}

export function keyOfScriptName({ place, kind, name }: ScriptName): string {
  return `${place}/${kind}:${name}`;
}
