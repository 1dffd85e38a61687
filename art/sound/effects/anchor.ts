import { perform } from '../score/score.ts';
import { hiss, thump } from '../synth/drums.ts';
import { echo } from '../synth/echo.ts';
import { adsr, decay, glide, swell } from '../synth/envelopes.ts';
import { filter } from '../synth/filters.ts';
import { chime, fife, lead } from '../synth/instruments.ts';
import { fm, noise, pulse, saw, sine, triangle } from '../synth/oscillators.ts';
import { mix, type Sound, sound } from '../synth/signal.ts';
import { clear, gameOver } from '../tunes/jingles.ts';
import { type Effect, run } from './effect.ts';

function metal(hertz: number, fall: number): Sound {
  return sound(fall * 5, decay(fall), (rate) => fm(rate, hertz, 1.41, glide(1.7, 0.4, fall * 2)));
}

function whoosh(from: number, to: number, seconds: number): Sound {
  return sound(seconds, swell(seconds), (rate) =>
    filter(rate, 'band', glide(from, to, seconds), noise(3), 2),
  );
}

/** Kept dark and given a pitched core, so a chain's rising pitch is audible but never shrill. */
function explosion(hertz: number, fall: number): Sound {
  const roar = sound(fall * 5, decay(fall), (rate) =>
    filter(rate, 'high', 60, filter(rate, 'low', glide(2600, 260, fall * 3), noise(11), 1.1)),
  );
  const core = sound(fall * 3, decay(fall * 0.6), (rate) => triangle(rate, glide(hertz * 1.5, hertz, 0.03)));
  return mix([
    { sound: roar, gain: 2 },
    { sound: core, gain: 0.55 },
    { sound: thump(hertz * 0.8, 45, fall * 0.8), gain: 0.6 },
  ]);
}

// Uneven pitches, so the links rattle rather than play a tune.
const chain = mix([
  { sound: whoosh(500, 2200, 0.26) },
  ...[1500, 1830, 1620, 2010, 1740].map((hertz, link) => ({
    sound: metal(hertz, 0.012),
    at: 0.02 + link * 0.04,
    gain: 0.25,
  })),
]);

const heave = mix([
  { sound: whoosh(1700, 450, 0.28) },
  {
    sound: sound(0.2, swell(0.2), (rate) =>
      filter(rate, 'low', 1200, pulse(rate, glide(150, 420, 0.18), 0.3)),
    ),
    gain: 0.5,
  },
]);

const yelp = sound(0.36, decay(0.13), (rate) => {
  const fall = glide(620, 130, 0.32);
  const wobble = sine(rate, 28);
  return filter(
    rate,
    'low',
    2200,
    pulse(rate, (seconds) => fall(seconds) * (1 + 0.12 * wobble(seconds)), 0.4),
  );
});

/** A tritone, to sound like a ship's horn gone wrong. */
function horn(held: number): Sound {
  return sound(held + 0.18, adsr({ attack: 0.05, fall: 0.3, sustain: 0.85, release: 0.18 }, held), (rate) => {
    const reeds = [130.8, 131.6, 185].map((hertz) => saw(rate, glide(hertz * 0.92, hertz, 0.09)));
    return filter(
      rate,
      'low',
      glide(400, 1200, 0.12),
      (seconds) => reeds.reduce((sum, reed) => sum + reed(seconds), 0),
      1.5,
    );
  });
}

// A cast bell's partials: hum, prime, minor third, fifth, nominal and one above.
const BELL_PARTIALS = [
  [0.5, 0.25],
  [1, 1],
  [1.19, 0.4],
  [1.5, 0.2],
  [2, 0.55],
  [3.01, 0.2],
] as const;
const bell = mix(
  BELL_PARTIALS.map(([ratio, gain]) => ({
    gain,
    sound: sound(1.1, decay(0.22 / Math.max(1, ratio) ** 0.6), (rate) => sine(rate, 988 * ratio)),
  })),
);

export const anchorEffects: Readonly<Record<string, Effect>> = {
  throw: { lufs: -16, sound: chain },
  grab: {
    lufs: -14,
    sound: mix([
      { sound: metal(390, 0.03) },
      { sound: metal(587, 0.05), at: 0.04 },
      { sound: thump(220, 110, 0.03), gain: 0.6 },
    ]),
  },
  release: { lufs: -14, sound: heave },
  hit: {
    lufs: -14,
    sound: mix([{ sound: thump(280, 85, 0.045) }, { sound: hiss(800, 0.025), gain: 1.6 }]),
  },
  clink: {
    lufs: -15,
    sound: mix([{ sound: metal(1568, 0.045) }, { sound: metal(2090, 0.02), gain: 0.3 }]),
  },
  blast: { lufs: -13, sound: explosion(196, 0.1) },
  'big-blast': {
    lufs: -11,
    sound: mix([
      { sound: explosion(147, 0.14) },
      { sound: explosion(123, 0.16), at: 0.11, gain: 0.8 },
      { sound: explosion(98, 0.26), at: 0.25, gain: 0.8 },
    ]),
  },
  shot: { lufs: -17, sound: thump(760, 300, 0.026) },
  hurt: { lufs: -12, sound: mix([{ sound: yelp }, { sound: hiss(1200, 0.03) }]) },
  heal: { lufs: -14, sound: echo(run(chime, 'G5 B5 D6 E6 G6', 0.07, 0.14), 0.09, 0.3) },
  power: {
    lufs: -13,
    sound: mix([
      { sound: run(lead, 'G4 D5 G5 A4 E5 A5 D5 A5 D6', 0.048, 0.2) },
      { sound: run(fife, 'G3 A3 D4', 0.144, 0.3), gain: 0.4 },
    ]),
  },
  warning: { lufs: -11, sound: mix([{ sound: horn(0.42) }, { sound: horn(0.9), at: 0.62 }]) },
  ready: {
    lufs: -12,
    sound: mix([
      { sound: bell, gain: 0.85 },
      { sound: bell, at: 0.24 },
    ]),
  },
  clear: { lufs: -12, sound: perform(clear) },
  'game-over': { lufs: -13, sound: perform(gameOver) },
};
