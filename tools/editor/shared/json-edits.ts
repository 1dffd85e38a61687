// Changes one value of a JSON file as it is written, and leaves every other character alone.

import { applyEdits, type JSONPath, modify, parse } from 'jsonc-parser';
import type { Path } from '../../../runtime/stages/json.ts';
import { valueAt } from './schema.ts';

export type JsonEdit =
  /** Replaces a value, or adds a key at the end of its object. Missing objects on the way are made. */
  | { set: Path; to: unknown }
  /** Puts a value into a list, before the position that ends the path. */
  | { insert: Path; value: unknown }
  | { remove: Path }
  /** Moves an item of a list, or a key of an object, to this position among its siblings. */
  | { move: Path; to: number }
  | { rename: Path; to: string };

export function editJson(text: string, edits: readonly JsonEdit[]): string {
  return edits.reduce((before, edit): string => {
    const change = (path: Path, value: unknown, isArrayInsertion = false): string =>
      applyEdits(before, modify(before, path as JSONPath, value, { isArrayInsertion }));
    if ('set' in edit) return change(edit.set, edit.to);
    if ('insert' in edit) return change(edit.insert, edit.value, true);
    if ('remove' in edit) return change(edit.remove, undefined);
    const from = 'move' in edit ? edit.move : edit.rename;
    const [value, to] = [valueAt(parse(before), from), [...from.slice(0, -1), edit.to]];
    return editJson(before, [
      { remove: from },
      'move' in edit ? { insert: to, value } : { set: to, to: value },
    ]);
  }, text);
}
