// Compiles one script that has no game around it.

import { type Fault, throwFaults } from '../../../runtime/faults/fault.ts';
import { check } from '../check/check.ts';
import type { Program, Surroundings } from '../check/program.ts';
import { emitAlone, type StoryAlone } from '../emit/emit.ts';
import { textWarnings } from '../emit/text-warnings.ts';
import { MAX_FAULTS } from '../syntax/limits.ts';
import { parse } from '../syntax/parse.ts';

export interface CompiledScript extends Omit<StoryAlone, 'faults'> {
  program: Program;
  warnings: Fault[];
}

/** Throws the faults, unless all are warnings. */
export function compileAlone(file: string, text: string, surroundings?: Surroundings): CompiledScript {
  const parsed = parse(file, text);
  const program = check([parsed], surroundings);
  throwFaults(program.faults.filter(({ isWarning }) => !isWarning));
  const { faults, ...story } = emitAlone(program);
  throwFaults(faults.filter(({ isWarning }) => !isWarning));
  return {
    ...story,
    program,
    warnings: [
      ...program.faults,
      ...faults,
      ...textWarnings(parsed, new Set(program.variables.keys()), false),
    ].slice(0, MAX_FAULTS),
  };
}
