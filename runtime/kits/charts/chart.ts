export const PANEL_COUNT = 16;

export interface Note {
  /** Whole milliseconds from the start of the audio. */
  ms: number;
  /** 0 to 15, in reading order. */
  panel: number;
  holdMs?: number;
}

export interface Chart {
  level?: number;
  /** By time, then by panel. */
  notes: Note[];
}

export type Charts = Record<string, Chart>;

/** A note before its times are rounded to milliseconds. `source` says where it was written. */
export interface TimedNote<Source> {
  start: number;
  end: number;
  panel: number;
  source: Source;
}

/** Times closer than this are equal. Thirds of a beat, for example, do not add up exactly. */
const SAME_MOMENT_MS = 1e-6;

/** Sorts and rounds the notes, and reports each that begins while its panel is still in use, both ends included. */
export function toNotes<Source>(
  timed: TimedNote<Source>[],
  reportOverlap: (later: Source, message: string) => void,
): Note[] {
  const busy = new Map<number, TimedNote<Source>>();
  const notes = timed
    .toSorted((a, b) => a.start - b.start)
    .map((note): Note => {
      const { start, end, panel } = note;
      const last = busy.get(panel);
      if (last && start <= last.end + SAME_MOMENT_MS) {
        const use =
          last.end > last.start
            ? `is held from ${Math.round(last.start)} to ${Math.round(last.end)} ms`
            : `has a note at ${Math.round(last.start)} ms`;
        reportOverlap(note.source, `overlapping notes: panel ${panel} already ${use}`);
      }
      if (!last || end > last.end) busy.set(panel, note);
      // Adding 0 turns −0 into 0.
      const ms = Math.round(start) + 0;
      return end > start ? { ms, panel, holdMs: Math.max(1, Math.round(end) - ms) } : { ms, panel };
    });
  return notes.toSorted((a, b) => a.ms - b.ms || a.panel - b.panel);
}
