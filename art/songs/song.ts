import type { Instrument } from '../sound/synth/instruments.ts';
import type { FigureName } from './charting/figures.ts';

export type Difficulty = 'easy' | 'normal' | 'hard';

/** A verse, a chorus or the like. Its music is written in steps, in the notation of `phrase`. */
export interface Section {
  /** Starts a new tempo. */
  readonly bpm?: number;
  readonly voice: Instrument;
  readonly melody: string;
  readonly chords: string;
  /** Every bar of the drum part. A crash marks an accent, which the charts play as a chord. */
  readonly drums: readonly string[];
  /** Adds a second voice an octave below the melody. */
  readonly doubled?: boolean;
  /** The shape that the panels draw. */
  readonly figure: FigureName;
}

/** Which of the music's notes one difficulty asks for. Lists are of steps within a bar, from 0. */
export interface ChartPlan {
  readonly level: number;
  /** Where a note of the melody is played. */
  readonly melody: readonly number[];
  /** Where a drum hit is played if the melody starts no note. */
  readonly drums: readonly number[];
  /** Where a melody note that falls on a kick or a snare becomes a chord. */
  readonly chords: readonly number[];
  /** Figures to draw in place of others: a sparse chart never gets round a circle to the other hand. */
  readonly instead?: Partial<Record<FigureName, FigureName>>;
}

export interface Song {
  readonly title: string;
  readonly bpm: number;
  readonly stepsPerBar: number;
  /** 3 for a jig, whose steps are triplets; otherwise 1. */
  readonly stepsPerBeat: number;
  readonly countInBeats: number;
  /** One-bar figures of chord degrees. */
  readonly backing: { readonly bass: string; readonly harmony: string; readonly ripple: string };
  readonly drumGain: number;
  /** A melody note of this many beats or more is charted as a hold. */
  readonly holdFrom: number;
  readonly sections: readonly Section[];
  readonly charts: Readonly<Record<Difficulty, ChartPlan>>;
}

/** The silence before beat 0, which is the count-in's first stick. */
export const LEAD_IN_SECONDS = 0.5;

export function bars(times: number, bar: string): string[] {
  return Array.from({ length: times }, () => bar);
}
