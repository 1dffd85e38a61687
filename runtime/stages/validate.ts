import type { $ZodType, output } from 'zod/v4/core';
import { parseBound, type Surroundings } from './bind.ts';
import type { Fault } from '../faults/fault.ts';
import type { JsonFile } from './json.ts';
import { MAX_FAULTS } from './limits.ts';

export interface Validated<Data> {
  /** To be used only if there are no faults. */
  data: Data;
  faults: Fault[];
}

/** Checks a file's value against a schema, and places every fault in the file's text. */
export function validate<Schema extends $ZodType>(
  json: JsonFile,
  schema: Schema,
  surroundings: Surroundings = {},
): Validated<output<Schema>> {
  const result = parseBound(schema, json.value, surroundings, {
    error: json.wording.wordIssue,
    reportInput: true,
  });
  const unplaced = json.wording.explain(result.error?.issues ?? []);
  const placed = unplaced.slice(0, MAX_FAULTS).map(({ path, part, message, isWarning }) => ({
    ...json.faultAt(path, message(), part),
    ...(isWarning && { isWarning }),
  }));
  const faults = [...json.faults, ...placed].toSorted((a, b) => a.line - b.line || a.column - b.column);
  if (unplaced.length > MAX_FAULTS)
    faults.push(json.faultAt([], `and ${unplaced.length - MAX_FAULTS} more faults`));
  return { data: result.data as output<Schema>, faults };
}
