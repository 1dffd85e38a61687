import { hiss, thump } from '../sound/synth/drums.ts';
import { mix, type Sound } from '../sound/synth/signal.ts';

const CLICKS = 24;
const FIRST_CLICK_SECONDS = 1;
const CLICK_GAP_SECONDS = 0.6;

/** Two drumsticks struck together. */
export const stick: Sound = mix([
  { sound: thump(1900, 1750, 0.014), gain: 0.7 },
  { sound: thump(950, 900, 0.018), gain: 0.35 },
  { sound: hiss(3800, 0.007), gain: 0.7 },
]);

/** What the calibration screen has the player tap along to. It ends one gap after the last click. */
export const calibrationClicks: Sound = mix([
  ...Array.from({ length: CLICKS }, (_, index) => ({
    sound: stick,
    at: FIRST_CLICK_SECONDS + index * CLICK_GAP_SECONDS,
    gain: 0.6,
  })),
  { sound: () => new Float32Array(0), at: FIRST_CLICK_SECONDS + CLICKS * CLICK_GAP_SECONDS },
]);
