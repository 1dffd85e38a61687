// Gathers all that a save made by the game as it stands may hold, but for the labels in screens' code.

import { memo } from '../../runtime/caching/memo.ts';
import type { Layout } from '../../runtime/flags/layout.ts';
import type { Project } from '../../runtime/project/project.ts';
import { lookUp } from '../../runtime/project/update.ts';
import { latestMigration } from '../../runtime/screen/migrations.ts';
import type { Names } from '../history/names.ts';
import { abridgingOf } from './abridging.ts';
import type { Declaration } from './assign-cells.ts';
import { textsUnder } from './marked-names.ts';

interface Parts {
  game: Project['game'];
  flags: Layout;
  stages: Record<string, string[]>;
  stageValues: ReadonlyMap<string, unknown>;
  declarations: readonly Declaration[];
}

type Fields = Record<string, unknown>;
type ScriptNames = Record<'labels' | 'innerLabels' | 'entryEvents', string[]>;

/** Steps that a player may miss, or meet twice, with no change to the save. */
const HARMLESS_STEPS = ['say', 'wait', 'sound', 'music', 'fade', 'label'];

/** Unchecked: any part may be missing, or of the wrong type. */
export function eventsIn(stage: unknown): Record<string, Fields | undefined> {
  return Object((stage as Fields | undefined)?.events);
}

export function labelsIn(stage: unknown): string[] {
  return textsUnder(eventsIn(stage), 'label');
}

function runsIn(value: unknown): { run: string; label: string }[] {
  if (typeof value !== 'object' || value === null) return [];
  const { run, label } = value as Fields;
  if (typeof run === 'string' && typeof label === 'string') return [{ run, label }];
  return Object.values(value).flatMap(runsIn);
}

function innerLabelsIn(stage: unknown): string[] {
  const events = eventsIn(stage);
  function inside(steps: unknown, running: string[]): string[] {
    return runsIn(steps)
      .filter(({ run }) => !running.includes(run))
      .flatMap(({ run, label }) => {
        const event = lookUp(events, run);
        const labels = [...textsUnder(event, 'label'), ...inside(event, [...running, run])];
        return labels.map((inner) => `${label}/${inner}`);
      });
  }
  return inside(events, []);
}

function entryEventsIn(stage: unknown): string[] {
  const isHarmless = (step: unknown): boolean =>
    !Object.hasOwn(Object(step), 'call') &&
    !Object.hasOwn(Object(step), 'run') &&
    HARMLESS_STEPS.some((name) => Object.hasOwn(Object(step), name));
  const entries = Object.entries(eventsIn(stage)).filter(([, event]) => event?.on === 'entry');
  const matters = entries.some(([, event]) => ![event!.do ?? []].flat().every(isHarmless));
  return matters ? entries.map(([name]) => name) : [];
}

function stageOwners(declarations: Parts['declarations']): Record<string, string> {
  const owners = declarations.flatMap(({ name, written }) =>
    (['keys', 'options'] as const).flatMap((kind) => {
      const names = written?.[kind];
      return names && 'stagesOf' in names ? [[`${name}.${kind}`, names.stagesOf]] : [];
    }),
  );
  return Object.fromEntries(owners);
}

/** By a stage's value, which stays the same object until the stage or its Yarn is edited. */
const scriptNames = new WeakMap<object, ScriptNames>();

function scriptNamesIn(stage: unknown): ScriptNames {
  return memo(scriptNames, Object(stage), () => ({
    labels: labelsIn(stage),
    innerLabels: innerLabelsIn(stage),
    entryEvents: entryEventsIn(stage),
  }));
}

export function namesToday({ game, flags, stages, stageValues, declarations }: Parts, since: number): Names {
  const byStage = (kind: keyof ScriptNames): Record<string, string[]> =>
    Object.fromEntries(
      [...stageValues]
        .map(([place, stage]) => [place, scriptNamesIn(stage)[kind]])
        .filter(([, found]) => found.length > 0),
    );
  return {
    since,
    id: game.id,
    migration: latestMigration(game.migrations),
    keepMigration: latestMigration(game.keepMigrations),
    freeCells: game.freeCells,
    screens: stages,
    labels: byStage('labels'),
    flags: flags as Names['flags'],
    renames: game.renames,
    redirects: game.redirects,
    stagesOf: stageOwners(declarations),
    innerLabels: byStage('innerLabels'),
    entryEvents: byStage('entryEvents'),
    ...(abridgingOf(declarations) && { isAbridged: true }),
  };
}
