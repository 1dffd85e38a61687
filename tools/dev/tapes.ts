// Changed copies of a tape. A tape itself never changes, since the driver knows it by its identity.

import type { Tape } from '../../runtime/driver/catch-up.ts';
import { CELL_WRITES } from '../../runtime/input/channels.ts';

/** Where the changes of later ticks begin. */
function endOfTick({ recording: { changes } }: Tape, tick: number): number {
  let at = 0;
  while (at < changes.length && changes[at] <= tick) at += 3;
  return at;
}

export function withChanges(tape: Tape, tick: number, added: [channel: number, value: number][]): Tape {
  const { ticks, changes } = tape.recording;
  const triples = added.flatMap((change) => [tick, ...change]);
  return { ...tape, recording: { ticks, changes: changes.toSpliced(endOfTick(tape, tick), 0, ...triples) } };
}

/** The tape up to `tick`. Then everything is let go of, and nothing is pressed until it is `ticks` long. */
export function idleFrom(tape: Tape, tick: number, ticks: number): Tape {
  const changes = tape.recording.changes.slice(0, endOfTick(tape, tick));
  const channels = new Set(changes.filter((channel, at) => at % 3 === 1 && channel < CELL_WRITES));
  return withChanges(
    { ...tape, recording: { ticks, changes } },
    tick,
    [...channels].map((channel) => [channel, 0]),
  );
}
