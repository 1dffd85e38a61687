// The running account of the fight, and how long the player is given to read it.

import type { Steps } from 'gameflag';
import type { Line } from './narration.ts';
import type { Scene } from './scene.ts';

/** So that a press meant for the last line does not take this one away unseen. */
const LEAST_FRAMES = 10;
/** More than the tallest panel shows. */
const LINES_KEPT = 12;

/** With `goesOn`, the lines belong with those just written. */
export function write(scene: Scene, lines: Line[], goesOn: boolean = false): void {
  scene.log = [...scene.log, ...lines].slice(-LINES_KEPT);
  scene.freshLines = lines.length + (goesOn ? scene.freshLines : 0);
}

/** Waits for a while, or until the player hurries it on. */
export function* pause({ context: { input } }: Scene, frames: number): Steps {
  for (let frame = 1; frame <= frames; frame++) {
    yield;
    if (frame >= LEAST_FRAMES && (input.pressed('confirm') || input.pointer.pressed)) return;
  }
}

/** For a line that must not be missed, which the banner shows too. */
export function* proclaim(scene: Scene, line: Line, frames: number): Steps {
  scene.banner = line;
  yield* pause(scene, frames);
  scene.banner = undefined;
}

/** Once the fight is over, news waits for the player. */
export function* report(scene: Scene, line: Line): Steps {
  write(scene, [line]);
  scene.isWaiting = true;
  yield* pause(scene, Infinity);
  scene.isWaiting = false;
}
