import type { Input } from './input.ts';

export interface KeyRepeat<Action extends string> {
  /** The action that was just pressed, or the held one when it is due to repeat. Call it once in each update. */
  update(): Action | undefined;
  /** In place of `update`, for a pair of actions that move a cursor: −1 for the first, 1 for the second, or 0. */
  step(): number;
  /** Stops repeating until the next press. */
  release(): void;
}

/**
 * Repeats the latest of `actions` to be pressed: after `delay` frames, then every `interval`. Only a
 * press starts it, so a key still held from the last screen does nothing.
 */
export function createKeyRepeat<const Action extends string>(
  input: Input,
  actions: readonly Action[],
  { delay = 20, interval = 5 }: { delay?: number; interval?: number } = {},
): KeyRepeat<Action> {
  let latest: Action | undefined;
  let countdown = 0;
  const repeat: KeyRepeat<Action> = {
    update(): Action | undefined {
      const pressed = actions.find(input.pressed);
      if (pressed) {
        countdown = delay;
        latest = pressed;
        return pressed;
      }
      if (latest && !input.held(latest)) latest = undefined;
      if (--countdown > 0) return undefined;
      countdown = interval;
      return latest;
    },
    step(): number {
      const action = repeat.update();
      return Number(action === actions[1]) - Number(action === actions[0]);
    },
    release(): void {
      latest = undefined;
    },
  };
  return repeat;
}
