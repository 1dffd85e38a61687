// The player's own record holds `keep` flags by path, and settings. A value that this build has no use
// for stays in it, since a newer build in another tab, or the next update, may have.

import type { Scalar } from '../runtime/flags/declare.ts';
import type { ResolvedFlag } from '../runtime/flags/layout.ts';
import type { Project } from '../runtime/project/project.ts';
import type { PlayerRecord } from '../runtime/runner/save-store.ts';
import { latestMigration } from '../runtime/screen/migrations.ts';

export const PLAYER_KEY = 'player';

export interface StoredPlayer extends PlayerRecord {
  /** The build whose names it uses. */
  build: string;
  /** That build's release. Gameflag 0.1.0 stored none, and such a record meets every release. */
  release?: number;
  /** The last of the game's `keepMigrations` that it has been through. */
  migration: number;
}

const VALUE_TYPES = { int: 'number', number: 'number', bool: 'boolean', choice: 'string', text: 'string' };

export function fitsFlag(flag: ResolvedFlag | undefined, value: Scalar): boolean {
  return (
    !!flag &&
    typeof value === VALUE_TYPES[flag.type] &&
    !Number.isNaN(value) &&
    flag.options?.includes(value as string) !== false
  );
}

/** Whatever is stored, or nothing, as a record. */
export function storedPlayer(project: Project, stored: unknown): StoredPlayer {
  const {
    build = project.build,
    migration = latestMigration(project.game.keepMigrations),
    release,
    flags,
    settings,
  } = Object(stored);
  return { build, release, migration, flags: { ...flags }, settings: { ...settings } };
}

export function mergePlayer(project: Project, stored: unknown, changes: Partial<PlayerRecord>): StoredPlayer {
  const record = storedPlayer(project, stored);
  if (record.migration !== latestMigration(project.game.keepMigrations)) {
    throw new Error('high scores and options belong to another version of the game');
  }
  Object.assign(record.flags, changes.flags);
  Object.assign(record.settings, changes.settings);
  return { ...record, build: project.build, release: project.release };
}

/** The values that today's flags can hold. */
export function usableValues(project: Project, { flags, settings }: PlayerRecord): PlayerRecord {
  const usable = Object.entries(flags).filter(([path, value]) =>
    fitsFlag(project.flags[path.split('.')[0]], value),
  );
  return { flags: Object.fromEntries(usable), settings };
}
