import { accompany, groove } from '../score/accompaniment.ts';
import { phrase, repeat, rest, sequence, transpose } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, brass, concertina, growl, lead, pluck } from '../synth/instruments.ts';

// C minor with a flat second for menace. The beast sings A twice; the crew answers, faster, in B.
const A_CHORDS = 'Cm | Cm | Db | Cm | Cm | Ab | Db | G';
const B_CHORDS = 'Fm | Cm | Ab | Eb | Fm | Ab | Db | G';
const CHORDS = [A_CHORDS, A_CHORDS, B_CHORDS].join('|');

const a = phrase(
  4,
  `
  C4:.75 C4 G4:1.5 F#4:.5 G4 | Eb4:.75 D4 C4:2 r:.5 | Db4:.75 Db4 Ab4:1.5 G4:.5 F4 | G4:3 r:1 |
  C4:.75 C4 G4:1.5 Bb4:.5 C5 | Eb5:.75 C5 Ab4:2 C5:.5 | Db5:.75 C5 Ab4:.5 F4:1 Ab4 | G4:2 B4:1 D5`,
);
const b = phrase(
  4,
  `
  F5:.5 G5 Ab5:1 C6:1.5 Ab5:.5 | G5:1.5 Eb5:.5 C5:2 | Eb5:.5 F5 Ab5:1 C6:1.5 Ab5:.5 | Bb5:1.5 G5:.5 Eb5:2 |
  F5:.5 G5 Ab5:1 C6 F5 | Eb6:1.5 C6:.5 Ab5:2 | Db6:.5 C6 Ab5 F5 Db6 C6 Ab5 F5 | B5:1 G5 D5 B4`,
);
const section = sequence(
  groove(4, 'k+c:.75 k:.25 s:.5 k h k s t'),
  repeat(6, groove(4, 'k:.5 h:.25 k s:.5 k h k s t:.25 t')),
  groove(4, 'k+t:.75 k+t k+t:.5 s:.25 s t t s s t t'),
);

export const kraken: Score = {
  tempo: [
    { beat: 0, bpm: 140 },
    { beat: 64, bpm: 152 },
  ],
  parts: {
    melody: { instrument: brass, gain: 1, echo: 0.75, phrase: sequence(a, a, transpose(-12, b)) },
    crew: {
      instrument: lead,
      gain: 0.6,
      echo: 0.75,
      phrase: sequence(rest(32), transpose(12, a), b),
    },
    harmony: {
      instrument: concertina,
      gain: 0.2,
      phrase: accompany(4, CHORDS, '1+3+5:.75 1+3+5 1+3+5:.5 r:1 1+3+5:.5 r', 'F3', 'close'),
    },
    tentacles: {
      instrument: pluck,
      gain: 0.24,
      phrase: accompany(4, CHORDS, '1:.25 3 5 8 5 3 1 3 5 8 5 3 1 5 8 5', 'G4'),
    },
    riff: {
      instrument: growl,
      gain: 0.65,
      phrase: accompany(4, CHORDS, '1:.5 1:.25 8 1:.5 1 1 8:.25 1 5:.5 1', 'C2'),
    },
    bass: { instrument: bass, gain: 0.4, phrase: accompany(4, CHORDS, '1:1.5 1:.5 1:2', 'C3') },
    drums: { instrument: drums, gain: 1.1, phrase: repeat(3, section) },
  },
};
