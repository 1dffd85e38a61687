import type { SlotView } from '../../runner/save-store.ts';

/**
 * The save that Continue is about: the latest, leaving out side modes unless there is nothing else. A save
 * that cannot be read may be the latest, so it comes first, and the player gets to see that and choose.
 */
export function slotToContinue(slots: readonly SlotView[]): SlotView | undefined {
  const isSideMode = ({ summary }: SlotView): number => Number(summary?.playthrough?.isSideMode ?? false);
  const savedAt = ({ summary }: SlotView): number => summary?.savedAt ?? Number.MAX_VALUE;
  return slots
    .filter((slot) => slot.summary ?? slot.problem)
    .toSorted((a, b) => isSideMode(a) - isSideMode(b) || savedAt(b) - savedAt(a))[0];
}
