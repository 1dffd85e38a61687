import { phrase } from '../score/notation.ts';
import type { Instrument } from '../synth/instruments.ts';
import { mix, type Sound } from '../synth/signal.ts';

export interface Effect {
  readonly sound: Sound;
  /** Level of the loudest tenth of a second. Sounds that repeat often are set lower. */
  readonly lufs: number;
}

/** A quick run of pitches, `step` seconds apart, the last held for `hold` seconds. */
export function run(instrument: Instrument, pitches: string, step: number, hold: number): Sound {
  const { notes } = phrase(pitches.split(' ').length, pitches);
  return mix(
    notes.map(({ beat, key }, index) => ({
      at: beat * step,
      sound: instrument(key, index === notes.length - 1 ? hold : step),
    })),
  );
}
