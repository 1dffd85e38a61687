import type { Path } from '../../../runtime/stages/json.ts';
import type { Schema } from '../shared/schema.ts';
import type { PlacedFault } from '../state/placed-faults.ts';
import type { ViewProps } from '../state/view.ts';

export interface FormContext extends ViewProps {
  root: Schema;
  faults: readonly PlacedFault[];
}

/** One value of the open file, which may be absent. */
export interface Slot {
  form: FormContext;
  path: Path;
  /** It may be a union. */
  declared: Schema;
  value: unknown;
  /** It can be left out. */
  isOptional?: boolean;
}

/** As people count: "stars 2 x". */
export function nameOfPath(path: Path): string {
  return path.map((key) => (typeof key === 'number' ? key + 1 : String(key))).join(' ');
}
