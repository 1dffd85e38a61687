import { accompany, groove } from '../score/accompaniment.ts';
import { phrase, repeat, rest, sequence, transpose } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, brass, concertina, lead, pluck } from '../synth/instruments.ts';

// E minor, A A B A. The 3+3+2 accents push against a galloping bass like gusts.
const A_CHORDS = 'Em | Em | C | D | Em | G | Am B | Em';
const B_CHORDS = 'Am | Em | C | G | Am | Em | F# | B';
const CHORDS = [A_CHORDS, A_CHORDS, B_CHORDS, A_CHORDS].join('|');

const a = phrase(
  4,
  `
  E5:1.5 B4 E5:.5 F#5 | G5 F#5 E5 G5 B5:2 | C6:1.5 G5 E5:1 | F#5:.5 G5 A5 F#5 D5:2 |
  E5:1.5 B4 E5:.5 F#5 | G5 A5 B5 G5 D6:2 | C6:.5 B5 A5 C6 B5 A5 F#5 D#5 | E5:3 r:1`,
);
const b = phrase(
  4,
  `
  A5:3 B5:.5 C6 | B5:2 G5:1 E5 | G5:3 A5:.5 G5 | D5:2 G5:1 B5 |
  C6:3 D6:.5 E6 | B5:2 G5:1 B5 | A#5:1.5 C#6 F#5:1 | B5:1.5 F#5 D#5:1`,
);
const counter = phrase(
  4,
  `
  G4:4 | B4:2 G4 | E4:1.5 G4 C5:1 | A4:2 F#4 | G4:4 | B4:2 G4 | A4 F#4 | G4:2 B4:.5 A4 G4 F#4`,
);
const section = sequence(
  groove(4, 'k+c:.5 h s k h k s h'),
  repeat(6, groove(4, 'k:.5 h s k h k s h:.25 h')),
  groove(4, 'k:.5 h s k s:.25 s s s t t t t'),
);

export const squall: Score = {
  tempo: [{ beat: 0, bpm: 174 }],
  parts: {
    melody: { instrument: lead, gain: 0.85, echo: 0.75, phrase: sequence(a, a, rest(32), a) },
    horns: { instrument: brass, gain: 0.8, echo: 0.75, phrase: sequence(rest(64), b, rest(32)) },
    doubling: { instrument: brass, gain: 0.35, phrase: sequence(rest(96), transpose(-12, a)) },
    counter: {
      instrument: concertina,
      gain: 0.42,
      phrase: sequence(
        rest(32),
        counter,
        accompany(4, B_CHORDS, '3+5:1.5 3+5 3+5:1', 'B3', 'close'),
        counter,
      ),
    },
    rain: {
      instrument: pluck,
      gain: 0.34,
      phrase: accompany(4, CHORDS, '8:.5 5 3 8 5 3 8 5', 'E3'),
    },
    bass: {
      instrument: bass,
      gain: 0.85,
      phrase: accompany(4, CHORDS, '1:.5 1:.25 1 1:.5 8 1 1:.25 1 5:.5 8', 'B1'),
    },
    drums: { instrument: drums, gain: 1, phrase: repeat(4, section) },
  },
};
