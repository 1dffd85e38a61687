import { echo } from '../synth/echo.ts';
import type { Instrument } from '../synth/instruments.ts';
import { loop, mix, type Sound } from '../synth/signal.ts';
import type { Note, Phrase } from './notation.ts';

export interface TempoChange {
  readonly beat: number;
  readonly bpm: number;
}

export interface Part {
  readonly instrument: Instrument;
  readonly gain: number;
  readonly phrase: Phrase;
  /** Echo delay in beats of the opening tempo. */
  readonly echo?: number;
}

export interface Score {
  /** In beat order, starting at beat 0. */
  readonly tempo: readonly TempoChange[];
  readonly parts: Readonly<Record<string, Part>>;
}

export function secondsAt(score: Score, beat: number): number {
  if (score.tempo[0]?.beat !== 0) throw new Error('A score needs a tempo at beat 0');
  return score.tempo.reduce((seconds, change, index) => {
    const until = Math.min(beat, score.tempo[index + 1]?.beat ?? beat);
    return seconds + (Math.max(0, until - change.beat) * 60) / change.bpm;
  }, 0);
}

/** A part's notes in playing order, timed in beats: what a rhythm game charts from. */
export function notesOf(score: Score, partName: string): readonly Note[] {
  const part = score.parts[partName];
  if (!part) throw new Error(`No part named "${partName}"`);
  return part.phrase.notes;
}

function performPart(score: Score, part: Part): Sound {
  const dry = mix(
    part.phrase.notes.map(({ beat, length, key }) => {
      const at = secondsAt(score, beat);
      return { at, sound: part.instrument(key, secondsAt(score, beat + length) - at) };
    }),
  );
  return part.echo ? echo(dry, (part.echo * 60) / (score.tempo[0]?.bpm ?? 60), 0.27) : dry;
}

/** Plays the score once and lets it ring out. */
export function perform(score: Score): Sound {
  return mix(
    Object.values(score.parts).map((part) => ({
      sound: performPart(score, part),
      gain: part.gain,
    })),
  );
}

export function performLoop(score: Score): Sound {
  const lengths = Object.values(score.parts).map((part) => part.phrase.beats);
  if (new Set(lengths).size !== 1)
    throw new Error(`A loop's parts must be equally long, not ${lengths.join(', ')} beats`);
  return loop(perform(score), secondsAt(score, Math.max(...lengths)));
}
