// What the dev server and the page tell each other.

import type { ViteHotContext } from 'vite/types/hot.d.ts';
import type { Undo } from '../../runtime/driver/events.ts';
import type { Fault } from '../../runtime/faults/fault.ts';

export const EDITED = 'gameflag:edited';
export const CHECKED = 'gameflag:checked';
/** From the page, which wants the faults found before it connected. */
export const HELLO = 'gameflag:hello';
/** From the page, which wants to know where an error was thrown. The answer is `LOCATED`. */
export const THROWN = 'gameflag:thrown';
export const LOCATED = 'gameflag:located';

export interface Edited {
  timestamp: number;
  /** Changes when the game's code or its names do, and the page has to import the project again. */
  version: string;
  files: string[];
  /** If there are any, the project cannot be loaded as it now is. */
  faults: Fault[];
}

export interface Checked {
  faults: Fault[];
}

export interface Thrown {
  message: string;
  stack: string;
}

export interface Located {
  fault?: Fault;
}

export function onMessage<Message>(
  hot: ViteHotContext,
  name: string,
  listener: (message: Message) => void,
): Undo {
  hot.on(name, listener);
  return () => hot.off(name, listener);
}
