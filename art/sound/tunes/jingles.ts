import { groove } from '../score/accompaniment.ts';
import { phrase } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, chime, concertina, fife, lead } from '../synth/instruments.ts';

export const record: Score = {
  tempo: [{ beat: 0, bpm: 240 }],
  parts: {
    melody: { instrument: lead, gain: 1, phrase: phrase(4.5, 'D5:1/3 F#5 A5 B5:.5 C#6 D6:2.5') },
    harmony: {
      instrument: concertina,
      gain: 0.4,
      phrase: phrase(4.5, 'r:1 G4+D5:.5 A4+E5 F#4+A4+F#5:2.5'),
    },
    sparkle: { instrument: chime, gain: 0.4, phrase: phrase(3.5, 'r:2 D6:.25 F#6 A6:1') },
    bass: { instrument: bass, gain: 0.6, phrase: phrase(4.5, 'D3:1 G2:.5 A2 D3:2.5') },
  },
};

/** Quotes the voyage hook, then broadens into the cadence. */
export const clear: Score = {
  tempo: [
    { beat: 0, bpm: 236 },
    { beat: 4, bpm: 210 },
  ],
  parts: {
    melody: {
      instrument: lead,
      gain: 1,
      phrase: phrase(4, 'G5:1 D5:.5 G5 r A5 B5:1 | C6:.5 A5 D6:3'),
    },
    harmony: {
      instrument: concertina,
      gain: 0.35,
      phrase: phrase(4, 'G4+B4:1.5 G4+B4:.5 r:1 G4+E5 | A4+E5:.5 A4+F#5 B4+D5+G5:3'),
    },
    bass: { instrument: bass, gain: 0.7, phrase: phrase(4, 'G2:1.5 B2:.5 r:1 E3 | C3:.5 D3 G2:3') },
    drums: {
      instrument: drums,
      gain: 0.7,
      phrase: groove(4, 'k:1 s:.5 k r s:.25 s s:1 | t:.5 t k+s:3'),
    },
  },
};

/** The theme's opening, turned minor and slowing as it sinks. */
export const gameOver: Score = {
  tempo: [
    { beat: 0, bpm: 340 },
    { beat: 6, bpm: 250 },
  ],
  parts: {
    melody: {
      instrument: concertina,
      gain: 1,
      phrase: phrase(6, 'A4:2 D5:1 F5:2 E5:1 | Bb4:1 C#4+A4 D4:4'),
    },
    harmony: { instrument: fife, gain: 0.25, phrase: phrase(6, 'F4:3 D4 | G4:1 E4 F3+A3:4') },
    bass: { instrument: bass, gain: 0.6, phrase: phrase(6, 'D3:3 Bb2 | G2:1 A2 D2:4') },
  },
};
