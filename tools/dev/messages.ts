// What the dev server tells the page.

import type { Fault } from '../../runtime/faults/fault.ts';

export const EDITED = 'gameflag:edited';
export const CHECKED = 'gameflag:checked';
/** From the page, which wants the faults found before it connected. */
export const HELLO = 'gameflag:hello';

export interface Edited {
  timestamp: number;
  files: string[];
  /** If there are any, the project cannot be loaded as it now is. */
  faults: Fault[];
}

export interface Checked {
  faults: Fault[];
}
