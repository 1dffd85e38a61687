// The runner owns every file that a screen loaded. What the next screen also asks for is kept; the rest
// is let go once that screen is ready.

import type { Picture } from '../drawing/atlas.ts';
import type { Host, Sound } from './host.ts';

export interface Resources {
  bytes(file: string): Promise<Uint8Array>;
  picture(file: string): Promise<Picture>;
  sound(file: string): Promise<Sound>;
  /** Frees whatever was not asked for since the last sweep. */
  sweep(): void;
  /** Makes the next request read these files again or, given none, every file. */
  forget(files?: readonly string[]): void;
}

export function createResources(host: Host): Resources {
  // Both are keyed by "<kind> <file>". `held` is the last screen's, and `wanted` is the loading screen's.
  let held = new Map<string, Promise<unknown>>();
  let wanted = new Map<string, Promise<unknown>>();
  let started = 0;
  let finished = 0;

  async function load<Value>(
    file: string,
    decode: (bytes: Uint8Array) => Value | Promise<Value>,
  ): Promise<Value> {
    started++;
    try {
      return await decode(await host.read(file));
    } finally {
      host.showProgress?.(++finished / started);
    }
  }

  function want<Value>(
    kind: string,
    file: string,
    decode: (bytes: Uint8Array) => Value | Promise<Value>,
  ): Promise<Value> {
    const key = `${kind} ${file}`;
    const value = wanted.get(key) ?? held.get(key) ?? load(file, decode);
    wanted.set(key, value);
    return value as Promise<Value>;
  }

  function sweep(): void {
    held = wanted;
    wanted = new Map();
    started = finished = 0;
  }

  return {
    bytes: (file) => want('bytes', file, (bytes) => bytes),
    picture: (file) => want('picture', file, (bytes) => host.decodePicture(bytes, file)),
    sound: (file) => want('sound', file, (bytes) => host.decodeSound(bytes, file)),
    sweep,
    forget(files): void {
      wanted.clear();
      for (const key of held.keys()) {
        const file = key.slice(key.indexOf(' ') + 1);
        if (!files || files.includes(file)) held.delete(key);
      }
    },
  };
}
