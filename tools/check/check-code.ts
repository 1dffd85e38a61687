import type { Fault } from '../../runtime/faults/fault.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { checkImports } from '../source/imports.ts';
import type { Source } from '../source/source.ts';
import { checkForbiddenGlobals } from './forbidden-globals.ts';
import { checkModuleState } from './module-state.ts';

/** Faults that depend on the file's text alone. An edit makes a new `Source`, so these never go stale. */
const cachedFaults = new WeakMap<Source, Fault[]>();

/** Checks that a file keeps no state, uses no forbidden global and imports only what a screen may. */
export function checkCode({ root, screens }: LoadedProject, source: Source): Fault[] {
  // If a screen failed to load because of this file, the syntax error is already reported as its fault.
  if (source.syntaxFaults.length > 0)
    return screens.some(({ fault }) => fault?.file === source.file) ? [] : source.syntaxFaults;
  if (!cachedFaults.has(source))
    cachedFaults.set(source, [...checkModuleState(root, source), ...checkForbiddenGlobals(source)]);
  return [...cachedFaults.get(source)!, ...checkImports(root, source)];
}
