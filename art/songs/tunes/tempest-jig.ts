import { brass, fife, lead } from '../../sound/synth/instruments.ts';
import { bars, type Section, type Song } from '../song.ts';

// E minor in 6/8, written in quavers. The wind rises, drops in the storm's eye and comes back harder.
const THUNDER = 'k:1 h h t h h';
const JIG = 'k:1 h h s h h';
const ACCENT = 'k+c:1 h h s h h';
const FILL = 'k:1 s s s t t';
const FOUR_BARS = [ACCENT, JIG, JIG, JIG];

const intro: Section = {
  voice: brass,
  melody:
    'E5:2 E5:1 B4:3 | E5:2 F#5:1 G5:3 | F#5:2 E5:1 D5:3 | E5:6 | E5:2 E5:1 G5:3 | A5:2 G5:1 E5:3 | F#5:1 G5 A5 B5:3 | B4:6',
  chords: 'Em | Em | D | Em | C | Am | B | B',
  drums: [...bars(7, THUNDER), FILL],
  figure: 'sweep',
};
const GUST = 'E5:1 G5 B5 E6:2 B5:1 | A5:1 B5 G5 E5:3 | D5:1 F#5 A5 D6:2 A5:1 | G5:1 A5 F#5 D5:3 |';
const verse: Section = {
  bpm: 132,
  voice: lead,
  melody: `${GUST} E5:1 G5 B5 E6:2 D6:1 | C6:1 B5 A5 G5:2 A5:1 | B5:2 G5:1 F#5:2 D#5:1 | E5:6`,
  chords: 'Em | Em | D | D | Em | C | Em B | Em',
  drums: [ACCENT, ...bars(3, JIG), ACCENT, JIG, JIG, FILL],
  figure: 'contour',
};
const DEFIANCE = 'G5:3 C6 | B5:2 A5:1 G5:2 B5:1 | A5:3 D6 | B5:1 A5 G5 E5:3 |';
const chorus: Section = {
  bpm: 144,
  voice: lead,
  doubled: true,
  melody: `${DEFIANCE} G5:3 C6 | D6:2 B5:1 G5:2 B5:1 | A5:1 B5 C6 B5 A5 G5 | F#5:6 |
    ${DEFIANCE} E6:2 D6:1 C6:2 E6:1 | D6:2 C6:1 B5:2 G5:1 | F#5:1 G5 A5 B5:2 D#6:1 | E6:6`,
  chords: 'C | G | D | Em | C | G | Am | B | C | G | D | Em | C | G | B | Em',
  drums: [...FOUR_BARS, ...FOUR_BARS, ...FOUR_BARS, ACCENT, ACCENT, JIG, FILL],
  figure: 'circle',
};
const eye: Section = {
  bpm: 96,
  voice: fife,
  melody:
    'B4:2 D5:1 G5:2 A5:1 | F#5:6 | G5:2 F#5:1 E5:2 B4:1 | E5:6 | C5:2 E5:1 A5:2 B5:1 | G5:6 | A5:1 G5 F#5 E5:2 C5:1 | B4:6',
  chords: 'G | D | Em | C | Am | Em | Am | B',
  drums: bars(8, 't:1 h h h h h'),
  figure: 'contour',
};
const rising = (bpm: number, chords: string, melody: string): Section => ({
  bpm,
  voice: brass,
  melody,
  chords,
  drums: [ACCENT, FILL],
  figure: 'fountain',
});
const ending: Section = {
  voice: brass,
  doubled: true,
  melody: 'E6:1 D6 C6 G5:3 | D6:1 C6 B5 A5:3 | B5:3 D#6 | E6:6',
  chords: 'C | D | B | E',
  drums: [JIG, JIG, 'k+c:3 k+c', 'k+c:6'],
  figure: 'sweep',
};

export const tempestJig: Song = {
  title: 'Tempest Jig',
  bpm: 120,
  stepsPerBar: 6,
  stepsPerBeat: 3,
  countInBeats: 4,
  backing: { bass: '1:2 1:1 5:2 8:1', harmony: 'r:2 1+3+5:1 r:2 1+3+5:1', ripple: '1:1 5 8 3 5 8' },
  drumGain: 1.05,
  holdFrom: 2,
  sections: [
    intro,
    verse,
    verse,
    chorus,
    eye,
    rising(108, 'Em | Em', 'E5:2 E5:1 G5:2 E5:1 | B4:1 E5 G5 B5:3'),
    rising(120, 'C | C', 'G5:2 G5:1 C6:2 G5:1 | C5:1 E5 G5 C6:3'),
    rising(132, 'D | D', 'A5:2 A5:1 D6:2 A5:1 | D5:1 F#5 A5 D6:3'),
    rising(144, 'B | B', 'B5:2 B5:1 D#6:2 B5:1 | B4:1 D#5 F#5 B5:3'),
    { ...chorus, bpm: 156 },
    ending,
  ],
  charts: {
    easy: { level: 3, melody: [0], drums: [], chords: [], instead: { circle: 'wreath' } },
    normal: { level: 6, melody: [0, 3, 5], drums: [], chords: [] },
    hard: { level: 10, melody: [0, 1, 2, 3, 4, 5], drums: [3], chords: [0] },
  },
};
