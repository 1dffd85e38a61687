// What the driver tells its subscribers.

import type { Project } from '../project/project.ts';
import type { Request } from '../runner/exits.ts';
import type { Snapshot } from '../runner/snapshot.ts';

/** Why a screen is being entered. */
export type Cause = 'jump' | 'load' | 'retry' | 'seek';

export interface Departure {
  cause: Cause;
  /** The screen that jumped asked for a fade. */
  fade?: boolean;
  /** What a load starts from. */
  snapshot?: Snapshot;
}

export interface Entry extends Departure {
  /** A load has played recorded input up to the frame that was saved. */
  isMidScreen?: boolean;
  /** Why a load had to start earlier than the moment that was saved, if it did. */
  setback?: Snapshot['setback'];
}

export interface Failure {
  error: unknown;
  /** `loading` includes the screen's `main`. Absent for a failure of the host's own. */
  during?: 'loading' | 'update' | 'draw';
  /** What was being loaded, if it was a load that failed. */
  snapshot?: Snapshot;
}

export interface DriverEvents {
  /** An update has ended well. If it asked for a jump, the screen that it leaves is still there to look at. */
  frame: Request | undefined;
  /** The running screen has taken a checkpoint. Told just before `frame`. */
  checkpoint: Int32Array;
  /** The running screen is about to be replaced. The driver waits for a promise that a listener returns. */
  departure: Departure;
  /** A screen is ready for its next update. The driver waits for a promise that a listener returns. */
  entry: Entry;
  /** `isLoading` or `failure` has changed. */
  status: undefined;
  /** The game has stopped on an error. If nobody listens to this, the driver throws the error instead. */
  failure: Failure;
  /** From now on the game is this project. */
  swap: Project;
}
