import { createKeyRepeat, type Input } from 'gameflag';

export interface Nudges {
  /** −1 or 1 on a press and now and then while it is held, otherwise 0. Call it once in each update. */
  step(): number;
  /** Stops repeating until the next press. */
  release(): void;
}

/** A pair of actions that move a cursor along one line. */
export function keyRepeat(input: Input, less: string, more: string): Nudges {
  const { update, release } = createKeyRepeat(input, [less, more]);
  return {
    release,
    step(): number {
      const action = update();
      return Number(action === more) - Number(action === less);
    },
  };
}
