// What the runtime and the tools agree on about a file that the tools convert, such as a Tiled map.

import type { Fault } from '../faults/fault.ts';

/** A converted file is named `<source>.gameflag.<extension>`. */
export const CONVERTED_MARK = '.gameflag';

/** The content of `<source>.gameflag.json`. */
export interface Converted {
  /** Such as "map". */
  kind?: string;
  /** Absent if any fault is more than a warning. */
  data?: unknown;
  faults: Fault[];
}
