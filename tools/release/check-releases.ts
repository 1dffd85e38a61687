// Finds the changes to a game that would break a save made by any of its released versions.

import type { Fault } from '../../runtime/faults/fault.ts';
import type { Project } from '../../runtime/project/project.ts';
import { latestMigration } from '../../runtime/screen/migrations.ts';
import type { Names } from '../history/names.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { brokenRenames } from './broken-renames.ts';
import { lostCodeLabels } from './code-labels.ts';
import type { Finding } from './finding.ts';
import { contestedKeys, droppedValues, unloadableAdditions, unloadableValues } from './flag-changes.ts';
import { lostPlaces, missingPlaces, renumberedStages, stagesLeftBehind } from './place-changes.ts';
import { checkScriptChanges } from './script-changes.ts';

function changedSettings({ game }: Project, old: Names): Finding[] {
  const counts = [
    ['migrations', old.migration],
    ['keepMigrations', old.keepMigration],
  ] as const;
  return [
    game.id !== old.id &&
      `released saves are stored under another id. Put back in game.ts: id: ${JSON.stringify(old.id)}`,
    game.freeCells < old.freeCells &&
      `released saves may use ${old.freeCells} free cells. Put back in game.ts: freeCells: ${old.freeCells}`,
    ...counts.map(
      ([field, count]) =>
        latestMigration(game[field]) < count &&
        `${field} up to number ${count} have been released, and must stay in game.ts`,
    ),
  ].flatMap((message) => (message ? { message } : []));
}

function faultOf({ root, declarations }: LoadedProject, { message, flag, stage, isWarning }: Finding): Fault {
  const [file, needle] = stage ? [`stages/${stage}.json`, '"events"'] : ['game.ts', 'export default'];
  const declaration = declarations.find(({ name }) => name === flag);
  return { ...(declaration?.fault(message) ?? faultInSource(root, [file], needle, message)), isWarning };
}

export function checkReleases(loaded: LoadedProject): Fault[] {
  const { project, history } = loaded;
  const released = history.slice(0, -1);
  const [latest, today] = history.slice(-2);
  if (released.length === 0) return brokenRenames(loaded);
  const { since: release, migration, keepMigration } = today;
  const update = project.updates.find((each) => each.release === release) ?? {
    release,
    migration,
    keepMigration,
  };
  const lost = lostPlaces(project, history);
  const findings = [
    ...released.flatMap((old) => [
      ...changedSettings(project, old),
      ...unloadableValues(project, old, old === latest),
    ]),
    ...unloadableAdditions(project, latest),
    ...contestedKeys(latest, update),
    ...missingPlaces(project, latest, lost),
    ...stagesLeftBehind(latest, today, update),
    ...renumberedStages(latest, today),
    ...droppedValues(project, latest, update, lost),
    ...checkScriptChanges(loaded, update),
  ];
  // Several releases may have the same trouble.
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [
    ...brokenRenames(loaded),
    ...[...distinct.values()].map((finding) => faultOf(loaded, finding)),
    ...lostCodeLabels(loaded, update),
  ];
}
