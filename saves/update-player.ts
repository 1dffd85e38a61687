// Brings the player's record up to date, the first time that a new build opens it.

import { defaultValue } from '../runtime/flags/view.ts';
import type { Project } from '../runtime/project/project.ts';
import { latestMigration } from '../runtime/screen/migrations.ts';
import { updated } from './by-name.ts';
import { refuse } from './envelope.ts';
import type { StoredPlayer } from './player-record.ts';
import { flagNameAfter, updatesSince, type Values } from './renames.ts';

function grouped(project: Project, { flags: byPath, release = 0 }: StoredPlayer): Values {
  const values: Values = Object.create(null);
  for (const [path, value] of Object.entries(byPath)) {
    const [name, key] = path.split(/\.(.*)/s);
    if (key === undefined) values[name] = value;
    else {
      const flag = project.flags[flagNameAfter(updatesSince(project, release), name)];
      // A list comes whole, so that a migration can map over it.
      if (typeof values[name] !== 'object') values[name] = flag?.count ? defaultValue(flag) : {};
      Object.assign(values[name], { [key]: value });
    }
  }
  return values;
}

export function updatePlayer(project: Project, record: StoredPlayer): StoredPlayer {
  const migration = latestMigration(project.game.keepMigrations);
  if (record.migration > migration)
    refuse('newer', 'its high scores and options are from a newer version of the game');
  const from = { release: Math.min(record.release ?? 0, project.release), migration: record.migration };
  const values = updated(project, grouped(project, record), from, 'keepMigration');
  const byPath = Object.entries(values).flatMap(([name, value]) =>
    typeof value === 'object'
      ? Object.entries(value).map(([key, member]) => [`${name}.${key}`, member])
      : [[name, value]],
  );
  // The record holds only what the player has changed, so a migration may have computed with nothing.
  const flags = Object.fromEntries(byPath.filter(([, value]) => value !== undefined && !Number.isNaN(value)));
  return { ...record, build: project.build, release: project.release, migration, flags };
}
