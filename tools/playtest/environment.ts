// Fakes what a screen must not depend on: clocks, `Math.random` and globals. Two runs in one process would
// otherwise see the same globals and nearly the same time, and a dependence would not show. The fake values
// are worked out from the frame count, so a fault that comes from them also happens in its replay.

import { createRandom } from '../../runtime/math/random.ts';

export interface Clock {
  /** Milliseconds since 1970. */
  startsAt: number;
  msPerFrame: number;
  /** For `Math.random`. */
  seed: number;
}

export const FIRST_CLOCK: Clock = { startsAt: Date.UTC(2030, 0, 1), msPerFrame: 1000 / 60, seed: 1 };
export const SECOND_CLOCK: Clock = {
  startsAt: Date.UTC(2041, 6, 20, 13, 37, 41, 777),
  msPerFrame: 41,
  seed: 2,
};

export interface Environment {
  /** Does `work` with `Date`, `performance.now` and `Math.random` following this clock. */
  within<Result>(clock: Clock, work: () => Promise<Result>): Promise<Result>;
  /** Does `work` without the globals that the game has added so far, and then puts them back. */
  withoutGlobals<Result>(work: () => Promise<Result>): Promise<Result>;
  setTick(tick: number): void;
  /** Restarts this tick's random numbers. Needed after an import, since the module loader uses some. */
  reseed(): void;
  /** Removes the globals that the game has added, and returns them. */
  removeGlobals(): PropertyDescriptorMap;
}

export function createEnvironment(): Environment {
  const originalGlobals = new Set(Object.getOwnPropertyNames(globalThis));
  const randomState = new Int32Array(1);
  let clock = FIRST_CLOCK;
  let tick = 0;

  const now = (): number => Math.floor(clock.startsAt + tick * clock.msPerFrame);
  const fakeDate = new Proxy(Date, {
    construct: (target, args, kind): object =>
      Reflect.construct(target, args.length > 0 ? args : [now()], kind),
    get: (target, key): unknown => (key === 'now' ? now : Reflect.get(target, key)),
  });

  function reseed(): void {
    randomState[0] = Math.imul(tick, 7919) + clock.seed;
  }

  function removeGlobals(): PropertyDescriptorMap {
    const removed: PropertyDescriptorMap = {};
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      // zod and Vite keep their own settings there, and are not loaded again.
      if (originalGlobals.has(name) || /^__(zod|vite)/.test(name)) continue;
      removed[name] = Object.getOwnPropertyDescriptor(globalThis, name)!;
      Reflect.deleteProperty(globalThis, name);
    }
    return removed;
  }

  return {
    reseed,
    removeGlobals,
    setTick(next): void {
      tick = next;
      reseed();
    },
    async within<Result>(next: Clock, work: () => Promise<Result>): Promise<Result> {
      const before = { Date, random: Math.random, now: performance.now, clock };
      clock = next;
      globalThis.Date = fakeDate;
      Math.random = createRandom(randomState, 0);
      performance.now = (): number => now() % 1e9;
      try {
        return await work();
      } finally {
        globalThis.Date = before.Date;
        Math.random = before.random;
        performance.now = before.now;
        clock = before.clock;
      }
    },
    async withoutGlobals<Result>(work: () => Promise<Result>): Promise<Result> {
      const globals = removeGlobals();
      try {
        return await work();
      } finally {
        removeGlobals();
        Object.defineProperties(globalThis, globals);
      }
    },
  };
}
