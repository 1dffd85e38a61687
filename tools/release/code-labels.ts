// The labels that a screen's code passes to `resumedAt`. A save holds a label only as an id, so one that is
// gone does not stop it from loading: the screen just starts without the step that the label led to.

import type { Fault } from '../../runtime/faults/fault.ts';
import { lookUp, type Update } from '../../runtime/project/update.ts';
import { placeAfter } from '../../saves/renames.ts';
import { hasPlace, keyOfScriptName } from '../history/names.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { engineCalls } from '../source/engine-calls.ts';
import { reachedFrom } from '../source/imports.ts';
import { stringsOf } from '../source/scope.ts';
import { stringOf } from '../source/source.ts';
import { lineToAdd } from './finding.ts';

export function labelsInCode(root: string, screen: ScreenSource): string[] {
  const calls = engineCalls(reachedFrom(root, screen.file), ['resumedAt']).filter((call) => call.isCertain);
  const labels = calls.flatMap(({ source, args }) =>
    stringsOf(source, args[0]).map((node) => stringOf(node)!),
  );
  return [...new Set(labels)].toSorted();
}

/**
 * A label counts as kept if any string in the code equals it, since it may reach `resumedAt` indirectly. Only
 * the latest release counts, so that a label dropped on purpose is not warned of for ever.
 */
export function lostCodeLabels({ root, screens, history }: LoadedProject, update: Update): Fault[] {
  const [latest, today] = history.slice(-2);
  return Object.keys(latest.screens).flatMap((from) => {
    const { screen: name } = placeAfter(update, { screen: from, stage: '' });
    const screen = screens.find((each) => each.name === name);
    const released = lookUp(latest.labels, from);
    if (!screen || !released || (name !== from && hasPlace(latest, name))) return [];
    const spelled = new Set(reachedFrom(root, screen.file).flatMap(({ nodes }) => nodes.map(stringOf)));
    return released.flatMap((label) => {
      const key = keyOfScriptName({ place: name, kind: 'label', name: label });
      const labelToday = lookUp(lookUp(update.labels, name), label) ?? label;
      if (spelled.has(labelToday) || lookUp(today.renames, key) === null) return [];
      const message = `released saves may resume at the label "${labelToday}", which is gone. They will load, but skip what it led to, unless the screen still asks resumedAt(${JSON.stringify(labelToday)}). If it was renamed, add to game.ts: ${lineToAdd('renames', key, 'its new name')}`;
      return { ...faultInSource(root, [screen.file], 'export default', message), isWarning: true };
    });
  });
}
