// Finds the changes to a game that would break a save made by any of its released versions.

import { placeNamed } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';
import { latestMigration } from '../../runtime/screen/migrations.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { closest, noSuch } from '../../runtime/faults/suggest.ts';
import { flagNameToday } from '../../saves/renames.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { readReleased, type ReleasedNames } from '../project/released.ts';
import { lostCodeLabels } from './code-labels.ts';
import { type Finding, lineToAdd, checkFlagChanges } from './flag-changes.ts';
import { labelsIn } from './record-release.ts';

function resolves(project: Project, screen: string, stage?: string): boolean {
  try {
    return placeNamed(project, screen, stage) !== undefined;
  } catch {
    return false;
  }
}

function lostStages(project: Project, old: ReleasedNames): string[] {
  return Object.entries(old.screens).flatMap(([screen, stages]) =>
    stages.filter((stage) => !resolves(project, screen, stage)),
  );
}

/** The name that probably replaced a lost one: a similar name, or else one that is new since the release. */
function likelyReplacement(
  lost: string,
  today: readonly string[],
  then: readonly string[],
): string | undefined {
  return closest(lost, today) ?? today.find((name) => !then.includes(name));
}

function missingPlaces(project: Project, old: ReleasedNames): Finding[] {
  return Object.entries(old.screens).flatMap(([screen, stages]): Finding[] => {
    const lost = (what: string, from: string, to: string): Finding => ({
      message: `released saves may be in the ${what} "${from}", which is gone. Add to game.ts: ${lineToAdd('redirects', from, to)}`,
    });
    if (!resolves(project, screen)) {
      return [
        lost(
          'screen',
          screen,
          likelyReplacement(screen, Object.keys(project.screens), Object.keys(old.screens)) ??
            project.game.firstScreen,
        ),
      ];
    }
    const first = placeNamed(project, screen);
    return stages
      .filter((stage) => !resolves(project, screen, stage))
      .map((stage) => {
        const other = likelyReplacement(stage, project.screens[first.screen].stages, stages) ?? first.stage;
        return lost('stage', `${screen}/${stage}`, other ? `${first.screen}/${other}` : first.screen);
      });
  });
}

/** A deleted stage is skipped, since the stage that it redirects to need not have its labels. */
function missingLabels({ root, stageValues }: LoadedProject, old: ReleasedNames): Fault[] {
  return Object.entries(old.labels).flatMap(([place, labels]) => {
    const today = new Set(labelsIn(stageValues.get(place)));
    const lost = stageValues.get(place) === undefined ? [] : labels.filter((label) => !today.has(label));
    return lost.map((label) => {
      const message = `released saves may resume at the label "${label}", which is gone. Put { "label": ${JSON.stringify(label)} } where they should carry on`;
      return faultInSource(root, [`stages/${place}.json`], '"events"', message);
    });
  });
}

function changedSettings({ game }: Project, old: ReleasedNames): Finding[] {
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

/** A rename that points nowhere, or away from a name still in use, would misplace values. */
function brokenRenames({ root, project }: LoadedProject): Fault[] {
  return Object.entries(project.game.renames).flatMap(([from, to]): Fault[] => {
    const [owner, member] = from.split(/\.(.*)/s);
    const name = flagNameToday(project, owner);
    const flag = project.flags[name];
    const members = [...(flag?.options ?? []), ...(flag?.keys ?? [])];
    const fault = (message: string): Fault[] => [faultInSource(root, ['game.ts'], from, message)];
    if (member === undefined ? from in project.flags : members.includes(member)) {
      return fault(
        `"${from}" is renamed or dropped here, but still in use; an old name cannot be used again`,
      );
    }
    if (to === null || project.game.renames[name] === null) return [];
    if (!flag) return fault(noSuch('flag', name, Object.keys(project.flags)));
    const isRenamedAgain = Object.keys(project.game.renames).some((each) => each.endsWith(`.${to}`));
    return member === undefined || members.includes(to) || isRenamedAgain
      ? []
      : fault(`flag "${name}" has ${noSuch('option or key', to, members)}`);
  });
}

export function checkReleases(loaded: LoadedProject): Fault[] {
  const { root, project, declarations } = loaded;
  const { names } = readReleased(root);
  const findings = names.flatMap((old) => [
    ...changedSettings(project, old),
    ...missingPlaces(project, old),
    ...checkFlagChanges(project, old, old === names.at(-1), lostStages(project, old)),
  ]);
  const placed = findings.map(({ message, flag, isWarning }): Fault => {
    const declaration = declarations.find(({ name }) => name === flag);
    return {
      ...(declaration?.fault(message) ?? faultInSource(root, ['game.ts'], 'export default', message)),
      isWarning,
    };
  });
  // Only the latest release counts, so that a label dropped on purpose is not warned of for ever.
  const labels = new Map(Object.entries(names.at(-1)?.labels ?? {}));
  return [
    ...brokenRenames(loaded),
    ...placed,
    ...loaded.screens.flatMap((screen) => lostCodeLabels(root, screen, labels.get(screen.name) ?? [])),
    ...names.flatMap((old) => missingLabels(loaded, old)),
  ];
}
