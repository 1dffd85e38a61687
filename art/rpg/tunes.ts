import { accompany, groove } from '../sound/score/accompaniment.ts';
import { phrase, repeat } from '../sound/score/notation.ts';
import type { Score } from '../sound/score/score.ts';
import { drums } from '../sound/synth/drums.ts';
import { bass, brass, chime, fife, type Instrument, pluck } from '../sound/synth/instruments.ts';

interface Song {
  bpm: number;
  voice: Instrument;
  melody: string;
  chords: string;
  /** One bar each, of chord degrees and of drums. */
  figure: string;
  beat: string;
}

function arranged({ bpm, voice, melody, chords, figure, beat }: Song): Score {
  return {
    tempo: [{ beat: 0, bpm }],
    parts: {
      melody: { instrument: voice, gain: 0.7, echo: 0.75, phrase: phrase(4, melody) },
      harmony: { instrument: pluck, gain: 0.3, phrase: accompany(4, chords, figure, 'G3') },
      bass: { instrument: bass, gain: 0.55, phrase: accompany(4, chords, '1:1.5 1:.5 5:1 1', 'E2') },
      drums: { instrument: drums, gain: 0.3, phrase: repeat(chords.split('|').length, groove(4, beat)) },
    },
  };
}

export const tunes: Record<string, Score> = {
  village: arranged({
    bpm: 112,
    voice: fife,
    melody: `B4:1 D5:.5 E5 D5:1 G5 | E5:1.5 D5:.5 C5:1 E5 | D5:1 B4:.5 A4 G4:1 B4 | A4:3 r:1 |
      B4:1 D5:.5 E5 D5:1 G5 | A5:1.5 G5:.5 E5:1 C5 | D5:1 F#5:.5 E5 D5:1 A4 | G4:3 r:1 |
      G5:1.5 F#5:.5 E5:1 B4 | C5:1 E5 G5:2 | B5:1 A5:.5 G5 D5:1 G5 | F#5:3 r:1 |
      E5:1 G5:.5 E5 C5:1 E5 | D5:1 G5:.5 D5 B4:1 D5 | C5:1 E5 D5 F#5 | G5:3 r:1`,
    chords: 'G | C | G | D | G | Am | D | G | Em | C | G | D | C | G | Am D | G',
    figure: '1:.5 5 3 5 8 5 3 5',
    beat: 'k:1 h k h',
  }),
  cave: arranged({
    bpm: 80,
    voice: chime,
    melody: `B5:1.5 G5:.5 E5:2 | G5:1 E5 C6:2 | A5:1.5 E5:.5 C5:1 E5 | F#5:3 r:1 |
      G5:1 B5 E6:2 | D6:1.5 B5:.5 G5:2 | A5:1 C6 B5 D#5 | E5:3 r:1`,
    chords: 'Em | C | Am | B | Em | G | Am B | Em',
    figure: '1:1 5 8 5',
    beat: 'r:3 h:1',
  }),
  fight: arranged({
    bpm: 152,
    voice: brass,
    melody: `A4:.5 A4 C5 E5 A5:1 E5 | F5:.5 E5 F5 A5 C5:2 | D5:.5 D5 G5 D5 B4:1 D5 | E5:1.5 B4:.5 G#4:1 B4 |
      A4:.5 A4 C5 E5 A5:1 C6 | A5:.5 G5 F5 E5 D5:2 | E5:.5 F5 E5 D5 B4:1 G#4 | A4:3 r:1 |
      F5:1.5 A5:.5 F5:1 C5 | G5:1.5 B5:.5 G5:1 D5 | E5:1 G5 C6 G5 | A5:3 E5:1 |
      F5:.5 F5 D5 F5 A5:2 | E5:.5 E5 C5 E5 A5:2 | B5:1 G#5 E5 D5 | B4:2 E5:1 r`,
    chords: 'Am | F | G | E | Am | Dm | E | Am | F | G | C | Am | Dm | Am | E | E',
    figure: '1:.5 5 8 5 1 5 8 5',
    beat: 'k:.5 h s h k k s h',
  }),
};
