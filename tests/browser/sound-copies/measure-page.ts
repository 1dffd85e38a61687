// Runs in a browser: decodes a file as the game would, and compares it with the test tone.

import { decodeSamples } from '../../../runtime/browser/sound/decode.ts';
import { toneAt } from '../../test-tone.ts';

export interface Measured {
  length: number;
  /** How many samples late the tone is. */
  lag: number;
  /** The worst error of any sample in the millisecond at either end. A gap would be 0.6. */
  seamError: number;
}

const MOST_LAG = 3000;
const COMPARED = 4000;
const SEAM = 48;

export async function measure(file: string): Promise<Measured> {
  const sound = await decodeSamples(new Uint8Array(await (await fetch(file)).arrayBuffer()));
  const { length, numberOfChannels, sampleRate } = sound;
  const samples = sound.getChannelData(numberOfChannels - 1);
  const tone = samples.map((_, at) => toneAt(at / sampleRate, numberOfChannels - 1));
  const misfits = Array.from({ length: 2 * MOST_LAG }, (_, shift) => {
    let sum = 0;
    for (let at = 0; at < COMPARED; at++) sum += (samples[at + shift] - tone[at + MOST_LAG]) ** 2;
    return sum;
  });
  const errors = samples.map((sample, at) => Math.abs(sample - tone[at]));
  return {
    length,
    lag: misfits.indexOf(Math.min(...misfits)) - MOST_LAG,
    seamError: Math.max(...errors.subarray(0, SEAM), ...errors.subarray(-SEAM)),
  };
}
