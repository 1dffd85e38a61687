import type { Fault } from '../../../runtime/faults/fault.ts';
import type { Path } from '../../../runtime/stages/json.ts';
import { memo } from '../../../runtime/caching/memo.ts';
import { pathAt } from '../shared/json-layout.ts';
import { offsetOf, withoutBom } from '../shared/text.ts';
import type { ViewProps } from './view.ts';

export type PlacedFault = Fault & { path: Path };

/** A fault's line is in the text as it was checked, so its path is worked out once, before later edits move it. */
const placed = new WeakMap<Fault, PlacedFault>();

/** The faults of the open JSON file, each with the path of its value. */
export function faultsOfOpen({ editor, open }: ViewProps): PlacedFault[] {
  const text = withoutBom(open.text);
  return editor.faults.value
    .filter(({ file }) => file === open.file)
    .map((fault) =>
      memo(placed, fault, () => ({ ...fault, path: pathAt(text, offsetOf(text, fault.line, fault.column)) })),
    );
}
