import { filter } from './filters.ts';
import { mix, type Sound, sound } from './signal.ts';

const REPEATS = 3;

/** Repeats are darker than the source, so they sit behind it instead of blurring it. */
export function echo(source: Sound, delay: number, feedback: number): Sound {
  return (rate) => {
    const dry = source(rate);
    const dark = sound(dry.length / rate, 1, () =>
      filter(rate, 'low', 2200, (seconds) => dry[Math.round(seconds * rate)] ?? 0),
    )(rate);
    const repeats = Array.from({ length: REPEATS }, (_, index) => ({
      sound: () => dark,
      at: delay * (index + 1),
      gain: feedback ** (index + 1),
    }));
    return mix([{ sound: () => dry }, ...repeats])(rate);
  };
}
