import { fife, lead } from '../../sound/synth/instruments.ts';
import { bars, type Section, type Song } from '../song.ts';

// D major. The verse darts like a shoal, and the chorus is the crew's "heave, ho" as the net comes up.
const STAMP = 'k:.5 h k h k h k h';
const REEL = 'k:.5 h s h k h s h';
const ACCENT = 'k+c:.5 h s h k h s h';
const HEAVE = 'k+c:.5 h k+s h k h s h';
const DRIFT = 'k:.5 h h h s h t h';
const FILL = 'k:.5 h s h s s t t';

const intro: Section = {
  voice: fife,
  melody: 'D5:1 D5:.5 E5 F#5:1 A5 | G5:1 G5:.5 A5 B5:2 | A5:.5 B5 A5 F#5 D5:1 F#5 | E5:1 A4 A4:2',
  chords: 'D | G | D | A',
  drums: [...bars(3, STAMP), FILL],
  figure: 'sweep',
};
const DART = 'D5:.5 F#5 A5 F#5 D6:1 A5 | B5:.5 A5 G5 B5 A5:1 F#5 |';
const verse: Section = {
  voice: lead,
  melody: `${DART} G5:.5 F#5 E5 G5 F#5 E5 D5 F#5 | E5:1 B4:.5 C#5 E5:2 |
    ${DART} G5:.5 A5 B5 G5 E5 F#5 G5 E5 | D5:1 F#5 D5:2`,
  chords: 'D | G D | Em D | A | D | G D | G A | D',
  drums: [ACCENT, ...bars(3, REEL), ACCENT, REEL, REEL, FILL],
  figure: 'contour',
};
const HAUL = 'B5:1 B5 D6:1.5 B5:.5 | A5:1 A5 F#5:.5 G5 A5:1 |';
const chorus: Section = {
  voice: lead,
  doubled: true,
  melody: `${HAUL} B5:.5 A5 G5 F#5 E5 F#5 G5 B5 | A5:3 G5:.5 A5 |
    ${HAUL} B5:.5 C#6 D6 B5 E6 D6 C#6 A5 | D6:3 r:1`,
  chords: 'G | D | Em | A | G | D | G A | D',
  drums: [HEAVE, HEAVE, REEL, REEL, HEAVE, HEAVE, REEL, FILL],
  figure: 'circle',
};
const bridge: Section = {
  voice: fife,
  melody: `F#5:3 D5:.5 E5 | D5:1 B4 D5 G5 | A5:3 F#5:.5 G5 | E5:1 C#5 E5 A5 |
    B5:3 A5:.5 B5 | D6:1 B5 G5 B5 | C6:1 G5:.5 E5 C6:1 G5:.5 E5 | A4:.5 B4 C#5 D5 E5 F#5 G5 A5`,
  chords: 'Bm | G | D | A | Bm | G | C | A',
  drums: [...bars(6, DRIFT), STAMP, FILL],
  figure: 'fountain',
};
const ending: Section = {
  voice: lead,
  doubled: true,
  melody: 'B5:.5 A5 G5 B5 A5:1 C#6 | D6:4',
  chords: 'G A | D',
  drums: ['k:.5 s s s k+c:1 k+c', 'k+c:4'],
  figure: 'fountain',
};

export const herringReel: Song = {
  title: 'Herring Reel',
  bpm: 152,
  stepsPerBar: 4,
  stepsPerBeat: 1,
  countInBeats: 4,
  backing: {
    bass: '1:1 5 1 5',
    harmony: 'r:.5 1+3+5 r 1+3+5 r 1+3+5 r 1+3+5',
    ripple: '1:.5 8 5 8 1 8 5 8',
  },
  drumGain: 1,
  holdFrom: 2,
  sections: [intro, verse, chorus, bridge, verse, chorus, ending],
  charts: {
    easy: { level: 2, melody: [0, 2], drums: [], chords: [], instead: { circle: 'wreath' } },
    normal: { level: 5, melody: [0, 1, 2, 2.5, 3], drums: [], chords: [] },
    hard: { level: 8, melody: [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5], drums: [1, 2, 3], chords: [0, 3] },
  },
};
