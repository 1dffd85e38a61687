// The labels that scripts give their own checkpoints. Each has a colon, which an author's label cannot.

/** No event is running. */
export const IDLE_LABEL = 'idle:';

/** The entry events are about to start, from the first. */
export const ENTRY_LABEL = 'entry:';

export function startLabel(event: string): string {
  return `start:${event}`;
}
