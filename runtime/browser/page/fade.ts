// A fade belongs to the page, not to the game: it takes no simulated frame, and no replay knows of it.

import type { Driver } from '../../driver/driver.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import { clamp } from '../../math/numbers.ts';
import type { View } from '../picture/view.ts';
import type { FrameLoop } from './frame-loop.ts';

const FADE_MS = 180;

export function fadeOnJumps({ driver, loop, view }: { driver: Driver; loop: FrameLoop; view: View }): Undo {
  let opacity = 1;
  /** Set from the start of a fade until the next screen has loaded. */
  let onDark: (() => void) | undefined;

  function advance(): void {
    if (!driver.isLoading) onDark = undefined;
    const next = clamp(opacity + (onDark ? -loop.elapsed : loop.elapsed) / FADE_MS, 0, 1);
    if (next !== opacity) view.canvas.style.opacity = String(next);
    opacity = next;
    if (opacity === 0) onDark?.();
  }

  return undoAll(
    driver.on('departure', ({ fade }) => fade && new Promise<void>((resolve) => (onDark = resolve))),
    loop.on('before', advance),
  );
}
