import { accompany, groove } from '../score/accompaniment.ts';
import { phrase, repeat, rest, sequence } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, chime, concertina, fife, pluck } from '../synth/instruments.ts';

// D major in 6/8, counted in eighths. The chorus ends on the dominant to pull the loop round.
const VERSE_CHORDS = 'D | G D | Bm | Em A | D | G D | Em A | D';
const CHORUS_CHORDS = 'G | D | C | A | G | F#m Bm | Em | A';
const CHORDS = [VERSE_CHORDS, VERSE_CHORDS, CHORUS_CHORDS].join('|');

const verse = phrase(
  6,
  `
  A4:2 D5:1 F#5:2 E5:1 | D5:2 B4:1 A4:3 | B4:2 D5:1 F#5 G5 F#5 | E5:2 B4:1 C#5 B4 A4 |
  A4:2 D5:1 F#5:2 A5:1 | B5:2 G5:1 A5:2 F#5:1 | G5 F#5 E5 A4:2 C#5:1 | D5:5 r:1`,
);
const chorus = phrase(
  6,
  `
  B5:3 B5:1 A5 G5 | A5:3 F#5 | G5:3 G5:1 F#5 E5 | E5:2 F#5:1 E5:3 |
  D5:2 G5:1 B5:2 D6:1 | C#6:2 A5:1 B5:2 F#5:1 | G5:2 F#5:1 E5:2 D5:1 | E5:3 C#5:2 r:1`,
);
// The crew joins in under the second verse, as in a shanty.
const crew = phrase(
  6,
  `
  F#4:3 A4 | G4 F#4 | F#4 B4 | G4 E4 | F#4 D5 | D5 D5 | B4 E4 | F#4:5 r:1 |
  D5:3 D5:1 C#5 B4 | F#5:3 D5 | E5:3 E5:1 D5 C5 | C#5:2 D5:1 C#5:3 |
  B4:3 G5 | F#5 D5 | B4 G4 | A4:5 r:1`,
);
const sway = groove(6, 'k:2 h:1 s:2 h:1');
const rhythm = sequence(repeat(7, sway), groove(6, 'k:2 h:1 s t t'));

export const theme: Score = {
  tempo: [{ beat: 0, bpm: 248 }],
  parts: {
    melody: { instrument: concertina, gain: 1, echo: 3, phrase: sequence(verse, verse, chorus) },
    crew: { instrument: fife, gain: 0.28, phrase: sequence(rest(48), crew) },
    sparkle: {
      instrument: chime,
      gain: 0.22,
      phrase: sequence(rest(96), accompany(6, CHORUS_CHORDS, '8:3 5', 'G4')),
    },
    harmony: {
      instrument: pluck,
      gain: 0.28,
      phrase: accompany(6, CHORDS, 'r:1 1+3+5 3+5 r 1+3+5 3+5', 'G3', 'close'),
    },
    bass: { instrument: bass, gain: 0.7, phrase: accompany(6, CHORDS, '1:2.5 r:.5 1:2 5:1', 'C2') },
    drums: { instrument: drums, gain: 0.6, phrase: repeat(3, rhythm) },
  },
};
