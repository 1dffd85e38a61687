// What a screen must not depend on: globals, clocks and `Math.random`. Two runs in one process would
// see the same globals and nearly the same time, so each is given its own. They are made up from the
// frame count, so that even a fault that comes from them happens again in a replay.

import { createRandom } from '../../runtime/math/random.ts';

export interface World {
  /** Milliseconds since 1970. */
  startsAt: number;
  msPerFrame: number;
  seed: number;
}

export const HOME: World = { startsAt: Date.UTC(2030, 0, 1), msPerFrame: 1000 / 60, seed: 1 };
export const ELSEWHERE: World = { startsAt: Date.UTC(2041, 6, 20, 13, 37, 41, 777), msPerFrame: 41, seed: 2 };

export interface Outside {
  /** Does `work` with that world's clocks and chance in place of the real ones. */
  within<Result>(world: World, work: () => Promise<Result>): Promise<Result>;
  setTick(tick: number): void;
  /** Starts this tick's random numbers again, since the module loader draws some too. */
  rewind(): void;
  /** Removes the globals that the game has added, and returns them. */
  takeGlobals(): PropertyDescriptorMap;
}

export function createOutside(): Outside {
  const original = new Set(Object.getOwnPropertyNames(globalThis));
  const chance = new Int32Array(1);
  let world = HOME;
  let tick = 0;

  const now = (): number => Math.floor(world.startsAt + tick * world.msPerFrame);
  const madeUpDate = new Proxy(Date, {
    construct: (target, args, kind): object =>
      Reflect.construct(target, args.length > 0 ? args : [now()], kind),
    get: (target, key): unknown => (key === 'now' ? now : Reflect.get(target, key)),
  });

  function rewind(): void {
    chance[0] = Math.imul(tick, 7919) + world.seed;
  }

  return {
    rewind,
    setTick(next): void {
      tick = next;
      rewind();
    },
    async within<Result>(next: World, work: () => Promise<Result>): Promise<Result> {
      const real = { Date, random: Math.random, now: performance.now, world };
      world = next;
      globalThis.Date = madeUpDate;
      Math.random = createRandom(chance, 0);
      performance.now = (): number => now() % 1e9;
      try {
        return await work();
      } finally {
        globalThis.Date = real.Date;
        Math.random = real.random;
        performance.now = real.now;
        world = real.world;
      }
    },
    takeGlobals(): PropertyDescriptorMap {
      const taken: PropertyDescriptorMap = {};
      for (const name of Object.getOwnPropertyNames(globalThis)) {
        // zod and Vite keep their own settings there, and are not loaded again.
        if (original.has(name) || /^__(zod|vite)/.test(name)) continue;
        taken[name] = Object.getOwnPropertyDescriptor(globalThis, name)!;
        Reflect.deleteProperty(globalThis, name);
      }
      return taken;
    },
  };
}
