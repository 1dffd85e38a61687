import { DRUM_KEYS } from '../synth/drums.ts';
import { keyOf, type Phrase, phrase } from './notation.ts';

/**
 * Plays a one-bar figure of chord degrees (1, 3, 5, 8) over a chart such as `D | G Em`, whose
 * chords share their bar equally. Roots lie in the octave above `lowest`; a "close" voicing
 * folds the other tones into it too, so that block chords move smoothly from one to the next.
 */
export function accompany(
  meter: number,
  chart: string,
  figure: string,
  lowest: string,
  voicing: 'open' | 'close' = 'open',
): Phrase {
  const bars = chart.split('|').map((bar) => bar.trim().split(/\s+/));
  const floor = keyOf(lowest);
  const fold = (key: number): number => floor + ((((key - floor) % 12) + 12) % 12);
  return phrase(meter, bars.map(() => figure).join('|'), (degree, beat) => {
    const chords = bars[Math.floor(beat / meter)] ?? [];
    const chord = chords[Math.floor(((beat % meter) / meter) * chords.length)] ?? '';
    const intervals: Record<string, number> = { 1: 0, 3: chord.endsWith('m') ? 3 : 4, 5: 7, 8: 12 };
    const interval = intervals[degree];
    if (interval === undefined) throw new Error(`"${degree}" is not a degree: use 1, 3, 5 or 8`);
    const key = fold(keyOf(`${chord.replace(/m$/, '')}4`)) + interval;
    return [voicing === 'close' ? fold(key) : key];
  });
}

const DRUM_LETTERS: Record<string, number> = {
  k: DRUM_KEYS.kick,
  s: DRUM_KEYS.snare,
  h: DRUM_KEYS.hat,
  t: DRUM_KEYS.tom,
  c: DRUM_KEYS.crash,
};

/** Bars whose pitches are drum initials: kick, snare, hat, tom and crash. */
export function groove(meter: number, text: string): Phrase {
  return phrase(meter, text, (letter) => {
    const key = DRUM_LETTERS[letter];
    if (key === undefined) throw new Error(`"${letter}" is not a drum: use k, s, h, t or c`);
    return [key];
  });
}
