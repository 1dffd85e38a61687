// Grades presses against a chart. The outcome depends on their times alone: a verdict that the passing
// of time has brought is only provisional, and a press or release from before it overturns it.

import type { Note } from 'gameflag';

export type Grade = 'perfect' | 'great' | 'good' | 'miss';

/** The most that a press may be off by, in milliseconds. */
export const WINDOWS = { perfect: 40, great: 80, good: 160 };

export interface Verdict {
  grade: Grade;
  /** The song's position when it was earned. */
  at: number;
  /** Negative if early. Absent if no press or release was behind it. */
  error?: number;
}

/** A hold is judged twice: its `head` like any note, and its `tail` by how early it was let go. */
export interface JudgedNote extends Note {
  head?: Verdict;
  tail?: Verdict;
}

export interface Judge {
  readonly notes: readonly JudgedNote[];
  /** Goes up with every verdict. */
  readonly revision: number;
  /** The note that this press would hit. */
  noteFor(panel: number, time: number): JudgedNote | undefined;
  press(panel: number, time: number): void;
  release(panel: number, time: number): void;
  passTo(time: number): void;
}

export function gradeOf(error: number): Grade {
  const off = Math.abs(error);
  if (off <= WINDOWS.perfect) return 'perfect';
  if (off <= WINDOWS.great) return 'great';
  return off <= WINDOWS.good ? 'good' : 'miss';
}

export function endOf(note: Note): number {
  return note.ms + (note.holdMs ?? 0);
}

export function createJudge(chart: readonly Note[]): Judge {
  const notes: JudgedNote[] = chart.map((note) => ({ ...note }));
  const holding = new Map<number, JudgedNote>();

  const judge = {
    notes,
    revision: 0,
    noteFor: (panel: number, time: number): JudgedNote | undefined =>
      notes.find(
        (each) =>
          each.panel === panel && each.head?.error === undefined && gradeOf(time - each.ms) !== 'miss',
      ),
    press(panel: number, time: number): void {
      const note = judge.noteFor(panel, time);
      if (!note) return;
      note.head = { grade: gradeOf(time - note.ms), at: time, error: time - note.ms };
      note.tail = undefined;
      if (note.holdMs) holding.set(panel, note);
      judge.revision++;
    },
    release(panel: number, time: number): void {
      const note = holding.get(panel);
      holding.delete(panel);
      if (!note || time >= endOf(note)) return;
      note.tail = { grade: gradeOf(time - endOf(note)), at: time, error: time - endOf(note) };
      judge.revision++;
    },
    passTo(time: number): void {
      for (const note of notes) {
        if (note.ms > time) break;
        if (!note.head && time > note.ms + WINDOWS.good) {
          note.head = { grade: 'miss', at: note.ms + WINDOWS.good };
          if (note.holdMs) note.tail = note.head;
          judge.revision++;
        } else if (note.holdMs && note.head && !note.tail && time >= endOf(note)) {
          note.tail = { grade: 'perfect', at: endOf(note) };
          judge.revision++;
        }
      }
    },
  };
  return judge;
}
