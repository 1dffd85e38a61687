// A game, and what a save of it means. Each thing has an id that no edit changes, and a meaning speaks only of
// ids. So the model follows no rename and no redirect, and shares no logic with the loader.

import { bool, choice, defineScreen, int, table } from '../../runtime/index.ts';
import { FEW_NAMES } from '../../tools/project/abridging.ts';
import type { MemoryGameOptions } from '../memory-game.ts';

export interface Named {
  id: number;
  name: string;
  /** Its name in the latest release, if it was in it. */
  released?: string;
}

export interface Flag extends Named {
  kind: 'int' | 'choice' | 'table' | 'best';
  keep: boolean;
  start: number;
  max: number;
  /** A choice's options, or a table's keys. */
  members: Named[];
  /** For `best`: the screen whose stages are its keys. */
  screen?: number;
}

export interface Event extends Named {
  isEntry: boolean;
  isOnce: boolean;
  label: Named;
}

export type Stage = Named & { events: Event[] };
export type Screen = Named & { stages: Stage[] };

/** Doubles a flag or one of its keys, and adds one. It is written with names, as an author's is. */
export interface Migration {
  keep: boolean;
  flag: Named;
  key?: Named;
}

export interface Game {
  /** It has so many names that its saves may be abridged. */
  isLarge?: boolean;
  flags: Flag[];
  screens: Screen[];
  renames: Record<string, string | null>;
  redirects: Record<string, string>;
  migrations: Migration[];
}

export interface Meaning {
  /** By `flag` or `flag.key`, in ids. A choice holds its option's id. `once` is by `once.event`. */
  values: Map<string, number>;
  /** The running screen, then its callers. `at` is a label's id or, for its start, an entry event's. */
  stack: { stage: number; at?: number }[];
}

export function stagesOf(game: Game): (Stage & { place: string })[] {
  return game.screens.flatMap(({ name, stages }) =>
    stages.map((stage) => ({ ...stage, place: `${name}/${stage.name}` })),
  );
}

export function keysOf(game: Game, flag: Flag): Named[] {
  if (flag.kind === 'best') return game.screens.find(({ id }) => id === flag.screen)!.stages;
  return flag.kind === 'table' ? flag.members : [];
}

export interface Cell {
  /** In ids, and in names. */
  key: string;
  path: string;
  /** Absent for a `once` event. */
  flag?: Flag;
}

export function cellsOf(game: Game): Cell[] {
  const ofFlags = game.flags.flatMap((flag) =>
    flag.kind === 'int' || flag.kind === 'choice'
      ? { key: `${flag.id}`, path: flag.name, flag }
      : keysOf(game, flag).map(({ id, name }) => ({
          key: `${flag.id}.${id}`,
          path: `${flag.name}.${name}`,
          flag,
        })),
  );
  const ofEvents = stagesOf(game).flatMap(({ place, events }) =>
    events
      .filter(({ isOnce }) => isOnce)
      .map(({ id, name }) => ({ key: `once.${id}`, path: `once.${place}/${name}` })),
  );
  return [...ofFlags, ...ofEvents];
}

function declared(game: Game, { kind, keep, start, max, members, screen }: Flag): object {
  const number = int({ min: 0, max, default: start });
  const names = members.map(({ name }) => name);
  const owner = game.screens.find(({ id }) => id === screen)?.name;
  if (kind === 'choice') return { ...choice(names), keep };
  return { ...(kind === 'int' ? number : table(owner ? { stagesOf: owner } : names, number)), keep };
}

function numbered(migrations: Migration[]): Record<number, (flags: any) => void> {
  const entries = migrations.map(({ keep, flag, key }, at) => [
    at + 1,
    (flags: any): void => {
      const [holder, name] = key ? [flags[flag.name], key.name] : [flags, flag.name];
      // The player's record holds only the tables that have been set.
      if (holder || !keep) holder[name] = holder[name] * 2 + 1;
    },
  ]);
  return Object.fromEntries(entries);
}

const PADDING = JSON.stringify({
  $flags: { padding: { type: 'bool', keys: Array.from({ length: FEW_NAMES }, (_, at) => `key-${at}`) } },
});

export function sourceOf(game: Game): MemoryGameOptions {
  const flags = Object.fromEntries(game.flags.map((flag) => [flag.name, declared(game, flag)]));
  const title = defineScreen({
    flags: { ...flags, once: table({ markedBy: 'once' }, bool()) },
    main: () => ({}),
  });
  const files = stagesOf(game).map(({ place, events }) => {
    const written = events.map(({ name, isEntry, isOnce, label }) => [
      name,
      { on: isEntry ? 'entry' : 'talk', once: isOnce, do: [{ label: label.name }, { give: 'gem' }] },
    ]);
    return [`stages/${place}.json`, JSON.stringify({ events: Object.fromEntries(written) })];
  });
  if (game.isLarge) files.push(['stages/title/padding.json', PADDING]);
  const { renames, redirects, migrations } = structuredClone(game);
  return {
    screens: { title, ...Object.fromEntries(game.screens.map(({ name }) => [name, { main: () => ({}) }])) },
    files: Object.fromEntries(files),
    game: {
      renames,
      redirects,
      migrations: numbered(migrations.filter(({ keep }) => !keep)),
      keepMigrations: numbered(migrations.filter(({ keep }) => keep)),
    },
  };
}
