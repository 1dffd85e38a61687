// Things that take time are written as generators: each `yield` ends a frame.

import { lerp } from '../math/numbers.ts';

export type Steps<Result = void> = Generator<void, Result, void>;

export interface Sequence {
  readonly done: boolean;
  /** Runs to the next `yield`. Call it once in each update. */
  update(): void;
}

export function sequence(steps: () => Steps): Sequence {
  const running = steps();
  const state = {
    done: false,
    update(): void {
      state.done ||= running.next().done === true;
    },
  };
  return state;
}

/** Waits for a number of frames, or until a condition holds. */
export function* wait(until: number | (() => boolean)): Steps {
  if (typeof until === 'number') for (let frame = 0; frame < until; frame++) yield;
  else while (!until()) yield;
}

/** Curves from 0 to 1, for `tween` and for use by hand. */
export const ease = {
  linear: (t: number): number => t,
  in: (t: number): number => t * t * t,
  out: (t: number): number => 1 - (1 - t) * (1 - t) * (1 - t),
  inOut: (t: number): number => t * t * (3 - 2 * t),
  /** Goes a little too far, and settles. */
  overshoot: (t: number): number => 1 + (t - 1) * (t - 1) * (2.7 * (t - 1) + 1.7),
};

/** Moves the named numbers of `target` to the values in `to`, arriving exactly on the last frame. */
export function* tween<Key extends string>(
  target: Record<NoInfer<Key>, number>,
  to: Record<Key, number>,
  frames: number,
  curve: (t: number) => number = ease.inOut,
): Steps {
  const keys = Object.keys(to) as Key[];
  const from = keys.map((key) => target[key]);
  for (let frame = 1; frame < frames; frame++) {
    for (let i = 0; i < keys.length; i++) target[keys[i]] = lerp(from[i], to[keys[i]], curve(frame / frames));
    yield;
  }
  Object.assign(target, to);
  if (frames > 0) yield;
}
