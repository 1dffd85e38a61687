import { groove } from '../score/accompaniment.ts';
import { phrase } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, brass, chime, concertina, fife, lead } from '../synth/instruments.ts';

/** The town waltz's opening as a lullaby. */
export const lullaby: Score = {
  tempo: [{ beat: 0, bpm: 190 }],
  parts: {
    melody: { instrument: chime, gain: 1, phrase: phrase(3, 'A5:1 C6 F6 | D6 Bb5 E6 | F6:3') },
    harmony: { instrument: fife, gain: 0.2, phrase: phrase(3, 'A4+C5:3 | Bb4+D5:2 G4+C5:1 | A4+C5:3') },
    bass: { instrument: bass, gain: 0.4, phrase: phrase(3, 'F3:3 | Bb2:2 C3:1 | F2:3') },
  },
};

export const victory: Score = {
  tempo: [{ beat: 0, bpm: 220 }],
  parts: {
    melody: {
      instrument: lead,
      gain: 1,
      phrase: phrase(4, 'A4:.5 C#5 E5 A5:1 E5:.5 F#5 A5 | B5:.5 G#5 A5:3'),
    },
    harmony: {
      instrument: brass,
      gain: 0.35,
      phrase: phrase(4, 'C#4+E4:1.5 E4+A4 F#4+A4:1 | G#4+B4:1 E4+C#5:3'),
    },
    bass: { instrument: bass, gain: 0.7, phrase: phrase(4, 'A2:1.5 C#3 D3:1 | E3:1 A2:3') },
    drums: { instrument: drums, gain: 0.7, phrase: groove(4, 'k:1 s:.5 k:1 s:.25 s s:1 | t:.5 t k+c:3') },
  },
};

export const levelUp: Score = {
  tempo: [{ beat: 0, bpm: 240 }],
  parts: {
    melody: { instrument: lead, gain: 0.8, phrase: phrase(5, 'F5:1/3 A5 C6 G5 B5 D6 E6:3') },
    harmony: { instrument: concertina, gain: 0.4, phrase: phrase(5, 'F4+A4:1 G4+B4 A4+C#5+E5:3') },
    sparkle: { instrument: chime, gain: 0.4, phrase: phrase(4, 'r:2 A5:.25 C#6 E6 A6:1.25') },
  },
};
