import { accompany, groove } from '../score/accompaniment.ts';
import { phrase, repeat, rest, sequence, transpose } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, brass, concertina, lead, pluck } from '../synth/instruments.ts';

// A minor, A A B. The horns turn to the relative major, as if the fight were going well.
const A_CHORDS = 'Am | Am | F | G | Am | C | Dm | E';
const B_CHORDS = 'F | G | C | Am | Dm | F | B | E';
const CHORDS = [A_CHORDS, A_CHORDS, B_CHORDS].join('|');

const a = phrase(
  4,
  `
  A4:.5 C5 E5 A5:1 G5:.5 E5 G5 | A5:1.5 E5:.5 r E5 D5 E5 | F5:1 A5:.5 C6:1 A5:.5 F5:1 | G5:1.5 D5 B4:1 |
  A4:.5 C5 E5 A5:1 B5:.5 C6 B5 | C6:1.5 G5 E5:1 | F5:.5 E5 D5 F5 A5:1 F5 | E5:1.5 G#5 B5:1`,
);
const b = phrase(
  4,
  `
  C5:1.5 F5 A5:1 | G5:3 D5:1 | E5:1.5 G5 C6:1 | A5:3 E5:1 |
  F5:1.5 A5 D6:1 | C6:1.5 A5 F5:1 | F#5:1.5 B5 D#5:1 | E5:2 D5:.5 C5 B4 G#4`,
);
const section = sequence(
  groove(4, 'k+c:.5 h s h k k s h'),
  repeat(6, groove(4, 'k:.5 h s k h k s h')),
  groove(4, 'k:.5 s s k s:.25 s s s t t t t'),
);

export const battle: Score = {
  tempo: [{ beat: 0, bpm: 164 }],
  parts: {
    melody: { instrument: lead, gain: 0.85, echo: 0.75, phrase: sequence(a, a, rest(32)) },
    horns: { instrument: brass, gain: 0.8, echo: 0.75, phrase: sequence(rest(64), b) },
    doubling: { instrument: brass, gain: 0.35, phrase: sequence(rest(32), transpose(-12, a), rest(32)) },
    stabs: {
      instrument: concertina,
      gain: 0.22,
      phrase: accompany(4, CHORDS, '1+3+5:.5 r:1 1+3+5:.5 r:1 1+3+5', 'G3', 'close'),
    },
    ripple: { instrument: pluck, gain: 0.28, phrase: accompany(4, CHORDS, '1:.5 5 8 5 3 5 8 5', 'A3') },
    bass: { instrument: bass, gain: 0.85, phrase: accompany(4, CHORDS, '1:.5 1 8 1 1 8 5 8', 'C2') },
    drums: { instrument: drums, gain: 1, phrase: repeat(3, section) },
  },
};
