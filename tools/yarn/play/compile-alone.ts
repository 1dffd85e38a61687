// Compiles one script that has no game around it.

import { type Fault, throwFaults } from '../../../runtime/faults/fault.ts';
import { readMarkup } from '../../../runtime/text/markup.ts';
import { check } from '../check/check.ts';
import type { Program, Surroundings } from '../check/program.ts';
import { emitAlone, type StoryAlone } from '../emit/emit.ts';
import { MAX_FAULTS } from '../syntax/limits.ts';
import { parse } from '../syntax/parse.ts';
import type { YarnFile } from '../syntax/tree.ts';
import { linesIn } from '../syntax/walk.ts';

export interface CompiledScript extends Omit<StoryAlone, 'faults'> {
  program: Program;
  warnings: Fault[];
}

/** Broken markup is shown as it was written, so the script can still be played. */
function markupWarnings({ nodes, faultAt }: YarnFile): Fault[] {
  const lines = nodes.flatMap(({ body }) => linesIn(body));
  return lines.flatMap(({ whole, start, end }) => {
    const source = whole.map((part) => (typeof part === 'string' ? part.replaceAll(/[{}]/g, '$&$&') : '{0}'));
    const [first] = readMarkup(source.join('')).faults;
    return first ? { ...faultAt(start, end - start, first.message), isWarning: true } : [];
  });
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
    warnings: [...program.faults, ...faults, ...markupWarnings(parsed)].slice(0, MAX_FAULTS),
  };
}
