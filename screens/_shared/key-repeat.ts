import type { Input } from 'gameflag';

const FRAMES_BEFORE_REPEAT = 20;
const FRAMES_BETWEEN_REPEATS = 5;

export interface KeyRepeat {
  /** −1 or 1 on a press and now and then while it is held, otherwise 0. Call it once in each update. */
  step(): number;
  /** Stops repeating until the next press. */
  release(): void;
}

/** Only a press starts it, so a key still held from the last screen moves nothing. */
export function keyRepeat(input: Input, less: string, more: string): KeyRepeat {
  let direction = 0;
  let countdown = 0;
  return {
    step(): number {
      if (input.pressed(less) || input.pressed(more)) {
        direction = input.pressed(less) ? -1 : 1;
        countdown = FRAMES_BEFORE_REPEAT;
        return direction;
      }
      if (!input.held(direction < 0 ? less : more)) direction = 0;
      if (--countdown > 0) return 0;
      countdown = FRAMES_BETWEEN_REPEATS;
      return direction;
    },
    release(): void {
      direction = 0;
    },
  };
}
