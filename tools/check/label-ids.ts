// The array holds a label as a 32-bit id, so two labels with one id would resume at each other's places.
// This compares the labels in a screen's code with each other, and with those in its stages' events.
// The scripts kit compares a stage's labels among themselves.

import { screenId } from '../../runtime/array/ids.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { IDLE_LABEL, startLabel } from '../../runtime/kits/scripts/labels.ts';
import { stageFile } from '../../runtime/project/project.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { labelsIn } from '../project/names-today.ts';
import { type EngineCall, engineCalls } from '../source/engine-calls.ts';
import { constantOf, stringsOf } from '../source/scope.ts';
import { keyOf, type Node, type Source, stringOf } from '../source/source.ts';

/** The first argument of `checkpoint` and `resumedAt`, or the `label` among the options of `call`. */
function labelArgument({ method, source, args }: EngineCall): Node | undefined {
  if (method !== 'call') return args[0];
  const options = constantOf(source, args[2]) ?? args[2];
  if (options?.type !== 'ObjectExpression') return undefined;
  const label = options.properties.find((each) => each.type === 'Property' && keyOf(each) === 'label');
  return label?.type === 'Property' ? label.value : undefined;
}

function scriptLabels(stage: unknown): string[] {
  const events = (stage as { events?: object } | undefined)?.events;
  return events ? [IDLE_LABEL, ...Object.keys(events).map(startLabel), ...labelsIn(stage)] : [];
}

export function checkLabelIds(loaded: LoadedProject, screen: ScreenSource, code: Source[]): Fault[] {
  const inCode = engineCalls(code, ['checkpoint', 'resumedAt', 'call'])
    .filter((call) => call.isCertain)
    .flatMap((call) =>
      stringsOf(call.source, labelArgument(call)).map((node) => ({
        label: stringOf(node)!,
        file: call.source.file,
        fault: (message: string) => call.source.fault(node, message),
      })),
    );
  if (inCode.length === 0) return [];
  const inStages = screen.stages.flatMap((stage) =>
    scriptLabels(loaded.stageValues.get(`${screen.name}/${stage}`)).map((label) => ({
      label,
      file: stageFile(screen.name, stage),
    })),
  );

  const firstUses = new Map(inCode.toReversed().map((use) => [screenId(use.label), use]));
  return [...inCode, ...inStages].flatMap(({ label, file }) => {
    const first = firstUses.get(screenId(label));
    if (!first || first.label.normalize() === label.normalize()) return [];
    return first.fault(
      `the label "${first.label}" has the same id as the label "${label}" in ${file}; rename one of them`,
    );
  });
}
