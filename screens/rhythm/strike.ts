// Takes the player's strokes to the judge.

import type { Judge } from './judge.ts';
import { pairOf, type Stroke } from './panels.ts';

/**
 * A gamepad's button comes down on both panels of a pair. It is meant for the earlier note, and would
 * otherwise spend the one that follows on an early Good.
 */
export function strike(judge: Judge, strokes: readonly Stroke[], delay: number): void {
  const dueAt = ({ kind, panel, time }: Stroke): number | undefined =>
    kind === 'press' ? judge.noteFor(panel, time - delay)?.ms : undefined;
  const isMeantForOther = (stroke: Stroke): boolean =>
    strokes.some(
      (other) =>
        other.time === stroke.time &&
        pairOf(other.panel) === pairOf(stroke.panel) &&
        (dueAt(other) ?? Infinity) < (dueAt(stroke) ?? -Infinity),
    );
  const meant = strokes.filter((stroke) => !isMeantForOther(stroke));
  for (const { kind, panel, time } of meant) judge[kind](panel, time - delay);
}
