import { chime, fife, lead } from '../../sound/synth/instruments.ts';
import { bars, type Section, type Song } from '../song.ts';

// F major. The verse rocks like a moored boat, and the chorus lets its lanterns rise.
const SWAY = 'k:.5 h h h h h';
const DANCE = 'k:.5 h s h s h';
const ACCENT = 'k+c:.5 h s h s h';
const FILL = 'k:.5 h s s t t';

const intro: Section = {
  voice: chime,
  melody: 'C6:1 A5 F5 | D6 Bb5 F5 | C6 A5:.5 G5 F5:1 | G5:3',
  chords: 'F | Bb | F | C',
  drums: bars(4, SWAY),
  figure: 'sweep',
};
const VERSE_OPENING = 'C5:1 F5 G5 | A5:1.5 G5:.5 F5:1 | D5:1 F5 Bb5 | A5:3 |';
const verse: Section = {
  voice: fife,
  melody: `${VERSE_OPENING} G5:1 A5 Bb5 | A5:1.5 F5:.5 D5:1 | G5:1 F5:.5 E5 D5:1 | C5:3`,
  chords: 'F | F | Bb | F | Gm | Dm | G | C',
  drums: ['k+c:.5 h h h h h', ...bars(7, SWAY)],
  figure: 'contour',
};
const answer: Section = {
  ...verse,
  melody: `${VERSE_OPENING} Bb5:1 C6 D6 | C6:1.5 A5:.5 F5:1 | G5:1 A5:.5 G5 E5:1 | F5:3`,
  chords: 'F | F | Bb | F | Bb | F | C | F',
  drums: [ACCENT, ...bars(6, DANCE), FILL],
};
const chorus: Section = {
  voice: lead,
  doubled: true,
  melody: `F5:1 Bb5 D6 | C6:2 A5:1 | Bb5:.5 C6 Bb5:1 G5 | A5:3 |
    F5:1 Bb5 D6 | F6:1.5 E6:.5 D6:1 | C6:.5 Bb5 A5:1 G5 | F5:3`,
  chords: 'Bb | F | C | F | Bb | Dm | C | F',
  drums: [ACCENT, ...bars(3, DANCE), ACCENT, ACCENT, DANCE, FILL],
  figure: 'circle',
};
const bridge: Section = {
  voice: fife,
  melody: 'D5:1 F5 A5 | E5:3 | D5:1 F5 Bb5 | C5:3 | Bb4:1 D5 G5 | F5:1 A5 D6 | B5:1 A5:.5 G5 B5:1 | C6:3',
  chords: 'Dm | Am | Bb | F | Gm | Dm | G | C',
  drums: [...bars(7, 't:.5 h h h h h'), FILL],
  figure: 'fountain',
};
const ending: Section = {
  voice: chime,
  melody: 'C6:1 A5 F5 | Db6 Bb5 F5 | C5:.5 E5 G5 Bb5 C6 E6 | F6:3',
  chords: 'F | Bbm | C | F',
  drums: [...bars(3, SWAY), 'k+c:3'],
  figure: 'sweep',
};

export const lanternWaltz: Song = {
  title: 'Lantern Waltz',
  bpm: 126,
  stepsPerBar: 3,
  stepsPerBeat: 1,
  countInBeats: 6,
  backing: { bass: '1:2 5:1', harmony: 'r:1 1+3+5:.5 r 1+3+5 r', ripple: '1:.5 5 8 5 3 5' },
  drumGain: 0.8,
  holdFrom: 3,
  sections: [intro, verse, answer, chorus, bridge, chorus, ending],
  charts: {
    easy: { level: 1, melody: [0, 2], drums: [], chords: [], instead: { circle: 'wreath' } },
    normal: { level: 4, melody: [0, 0.5, 1, 1.5, 2], drums: [2], chords: [0] },
    hard: { level: 7, melody: [0, 0.5, 1, 1.5, 2, 2.5], drums: [0.5, 1, 2, 2.5], chords: [0] },
  },
};
