// What the functions that turn statements into steps work with.

import type { Fault } from '../../../runtime/faults/fault.ts';
import type { CommandSchemas } from '../../../runtime/kits/scripts/step-schemas.ts';
import type { Program } from '../check/program.ts';
import { MAX_FAULTS } from '../syntax/limits.ts';
import type { Span, YarnFile } from '../syntax/tree.ts';
import type { Marks } from './marks.ts';
import type { FieldSpans, Places } from './places.ts';
import type { StoredVariable } from './variables.ts';

/** The screen and the stage that a story is played on. */
export interface Target {
  /** Every step that the screen knows, by name. */
  steps: CommandSchemas;
  /** Those of them that are the screen's own. */
  commands: CommandSchemas;
  /** The key in `people` for each way to write a speaker, in lower case too. Absent if there are no people. */
  speakers?: ReadonlyMap<string, string>;
}

export interface Emitter {
  program: Program;
  stored: ReadonlyMap<string, StoredVariable>;
  marks: Marks;
  /** Without one, a command is only text, and a speaker is part of the line. */
  target?: Target;
  places: Places;
  faults: Fault[];
  /** The file of the node that is being emitted. */
  file: YarnFile;
  /** How many `if` steps are around the statement. */
  depth?: number;
}

/** Undefined for a smart variable, though another story may store one of the same name. */
export function storedAs({ program, stored }: Emitter, name: string): StoredVariable | undefined {
  return program.variables.get(name)?.smart ? undefined : stored.get(name);
}

export function placed<Value extends object>(
  { places, file }: Emitter,
  span: Span,
  value: Value,
  fields?: FieldSpans,
): Value {
  return places.note(value, file, span, fields);
}

/** `message` is a function, because a suggestion costs a search, and only the first faults are kept. */
export function refuse({ faults, file }: Emitter, { start, end }: Span, message: () => string): void {
  if (faults.length < MAX_FAULTS) faults.push(file.faultAt(start, end - start, message()));
}
