import type { Fault } from '../../runtime/faults/fault.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { checkImports } from '../source/imports.ts';
import { checkModuleState } from './module-state.ts';
import { checkOutsideWorld } from './outside-world.ts';
import type { Source } from '../source/source.ts';

const findings = new WeakMap<Source, Fault[]>();

/** The rules that keep a screen pure. A `Source` stands for one text, so what it alone decides is kept. */
export function checkCode({ root, screens }: LoadedProject, source: Source): Fault[] {
  // A screen that would not load has the same slip as its own fault.
  if (source.syntaxFaults.length > 0)
    return screens.some(({ fault }) => fault?.file === source.file) ? [] : source.syntaxFaults;
  if (!findings.has(source))
    findings.set(source, [...checkModuleState(root, source), ...checkOutsideWorld(source)]);
  return [...findings.get(source)!, ...checkImports(root, source)];
}
