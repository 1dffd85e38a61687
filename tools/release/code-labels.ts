// The labels that a screen's code passes to `resumedAt`. A save holds a label only as an id, so one that is
// gone does
// not stop it from loading: the screen just starts without the step that the label led to.

import type { Fault } from '../../runtime/faults/fault.ts';
import { faultInSource } from '../project/files.ts';
import type { ScreenSource } from '../project/load-project.ts';
import { engineCalls } from '../source/engine-calls.ts';
import { reachedFrom } from '../source/imports.ts';
import { stringsOf } from '../source/scope.ts';
import { stringOf } from '../source/source.ts';

export function labelsInCode(root: string, screen: ScreenSource): string[] {
  const calls = engineCalls(reachedFrom(root, screen.file), ['resumedAt']).filter((call) => call.isCertain);
  const labels = calls.flatMap(({ source, args }) =>
    stringsOf(source, args[0]).map((node) => stringOf(node)!),
  );
  return [...new Set(labels)].toSorted();
}

/** A label counts as kept if any string in the code equals it, since it may reach `resumedAt` indirectly. */
export function lostCodeLabels(root: string, screen: ScreenSource, released: string[]): Fault[] {
  if (released.length === 0) return [];
  const spelled = new Set(reachedFrom(root, screen.file).flatMap(({ nodes }) => nodes.map(stringOf)));
  return released
    .filter((label) => !spelled.has(label))
    .map((label) => {
      const message = `released saves may resume at the label "${label}", which is gone. They will load, but skip what it led to, unless the screen still asks resumedAt(${JSON.stringify(label)})`;
      return { ...faultInSource(root, [screen.file], 'export default', message), isWarning: true };
    });
}
