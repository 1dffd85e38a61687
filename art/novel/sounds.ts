import type { Effect } from '../sound/effects/effect.ts';
import { run } from '../sound/effects/effect.ts';
import { accompany } from '../sound/score/accompaniment.ts';
import { phrase } from '../sound/score/notation.ts';
import type { Score } from '../sound/score/score.ts';
import { decay, glide, swell } from '../sound/synth/envelopes.ts';
import { filter } from '../sound/synth/filters.ts';
import { chime, type Instrument } from '../sound/synth/instruments.ts';
import { fm, hertzOf, noise, triangle } from '../sound/synth/oscillators.ts';
import { type Control, mix, type Sound, sound } from '../sound/synth/signal.ts';

const piano: Instrument = (key, seconds) =>
  sound(seconds + 1.6, decay(0.25 + seconds * 0.3), (rate) =>
    fm(rate, hertzOf(key), 1, glide(1.3, 0.25, 0.6)),
  );

const strings: Instrument = (key, seconds) =>
  sound(seconds + 0.8, swell(seconds + 0.8), (rate) => triangle(rate, hertzOf(key)));

function tune(
  bpm: number,
  meter: number,
  lead: Instrument,
  chords: string,
  figure: string,
  melody: string,
): Score {
  return {
    tempo: [{ beat: 0, bpm }],
    parts: {
      melody: { instrument: lead, gain: 0.7, echo: 1.5, phrase: phrase(meter, melody) },
      leftHand: { instrument: piano, gain: 0.36, phrase: accompany(meter, chords, figure, 'A2') },
      strings: {
        instrument: strings,
        gain: 0.09,
        phrase: accompany(meter, chords, `1+3+5:${meter}`, 'G3', 'close'),
      },
    },
  };
}

export const TUNES: Record<string, Score> = {
  valley: tune(
    104,
    3,
    piano,
    'G | Bm | C | G | Em | Am | D | D | G | Bm | C | Am | G | D | C | G',
    '1:1 5+8 5+8',
    `B4:1 D5 G5 | F#5:2 D5:1 | E5:1.5 G5:.5 E5:1 | D5:3 | B4:1 E5 G5 | E5:1.5 C5:.5 A4:1 | F#4:1 A4 E5 | D5:2 r:1 |
     B4:1 D5 G5 | B5:2 F#5:1 | G5:1.5 A5:.5 G5:1 | E5:2 C5:1 | B4:1.5 D5:.5 G5:1 | F#5:1 E5 A4 | C5:1 E5 A4 | G4:2 r:1`,
  ),
  station: tune(
    76,
    4,
    piano,
    'F | Dm | Bb | C | F | Am | Gm C | F | Bb | F | Gm | C',
    '1:1 5 8 5',
    `A4:1.5 C5:.5 G5:1 F5 | D5:3 r:1 | D5:1.5 F5:.5 C5:1 Bb4 | G4:3 r:1 | A4:1.5 C5:.5 G5:1 A5 | E5:2 C5 |
     D5:1 Bb4 G4 E5 | F5:3 r:1 | F5:1 D5 F5 G5 | A5:2 C5 | Bb4:1.5 D5:.5 F5:1 D5 | E5:2 G4`,
  ),
  stars: tune(
    60,
    4,
    chime,
    'Am | F | C | G | Am | F | Dm Em | Am',
    '1:1 5 8:2',
    `E5:2 B5:1 C6 | A5:3 r:1 | G5:1 E5 D6 C6 | B5:3 r:1 | E5:2 C6:1 E6 | C6:2 A5 | F5:1 A5 G5 B4 | A5:3 r:1`,
  ),
};

function air(seconds: number, envelope: Control, mode: 'low' | 'band', cutoff: Control): Sound {
  return sound(seconds, envelope, (rate) => filter(rate, mode, cutoff, noise(4), 1.4));
}

const ding = sound(1.4, decay(0.3), (rate) => fm(rate, 1180, 2.76, glide(1.2, 0.2, 0.5)));

export const EFFECTS: Record<string, Effect> = {
  bell: { lufs: -19, sound: mix([{ sound: ding }, { sound: ding, at: 0.24 }]) },
  chime: { lufs: -19, sound: run(chime, 'F5 C6 G6 A6', 0.11, 0.7) },
  gust: { lufs: -18, sound: air(2.2, swell(2.2), 'band', (time) => 380 + 520 * Math.sin(time * 1.4)) },
  page: {
    lufs: -24,
    sound: mix([
      { sound: air(0.25, swell(0.25), 'band', glide(1800, 4200, 0.25)) },
      { sound: air(0.1, decay(0.02), 'band', 1500), at: 0.22 },
    ]),
  },
  thunder: {
    lufs: -15,
    sound: air(
      4.5,
      (time) => swell(4.5)(time) * (1 + 0.4 * Math.sin(time * 17) * Math.sin(time * 7)),
      'low',
      glide(420, 70, 3.5),
    ),
  },
};
