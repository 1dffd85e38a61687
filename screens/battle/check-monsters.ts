// A monster's schema cannot know which of the game's stats is health, so that is checked here.

import type { StageCheck } from 'gameflag';
import type { tables } from './context.ts';
import type { Encounter } from './core/encounter.ts';

export function checkMonsters({ stage, tables: rows, report }: StageCheck<Encounter, typeof tables>): void {
  const health = Object.keys(rows.stats).find((key) => rows.stats[key].role === 'health')!;
  for (const key of new Set(stage.monsters)) {
    if (rows.monsters[key].stats[health]) continue;
    const message = `its "stats" give it no "${health}", so any blow will beat it`;
    report([key], message, { table: 'monsters', isWarning: true });
  }
}
