import type { Input } from './input.ts';

export interface KeyRepeat<Action extends string> {
  /** The action that was just pressed, or the held one when it is due to repeat. Call it once in each update. */
  update(): Action | undefined;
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
  return {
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
    release(): void {
      latest = undefined;
    },
  };
}
