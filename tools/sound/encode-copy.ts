// Writes the MP3 that `runtime/assets/sound-copy.ts` describes:
//
//     silence, click, silence, the sound's end │ the sound │ the sound's start, silence, tag
//
// MP3 smears each moment over its neighbours. With the end before the start and the start after the end,
// a loop's seam is encoded like any other moment of it.

import { createMp3Encoder } from 'wasm-media-encoders';
import { CLICK_GAP_SECONDS, TAG_BYTES, TAG_START } from '../../runtime/assets/sound-copy.ts';
import type { Samples } from './decode-ogg.ts';

/**
 * By sample rate, and then for one channel and for two. The rate is constant, since a decoder may work out a
 * file's length from its first frames.
 */
const KILOBITS = { 22050: [48, 96], 24000: [48, 96], 44100: [80, 160], 48000: [80, 160] } as const;
const MARGIN_SECONDS = 0.06;
/** Slow enough for its shape to survive the encoder, and short enough to have one clear peak. */
const CLICK_HALF_SECONDS = 0.00025;
const CLICK_LEVEL = 0.8;
/** A sound whose last 10 ms are below this level has died away. */
const SILENT_LEVEL = 0.003;
const SAMPLES_AT_ONCE = 2 ** 16;

function surround(sound: Float32Array, sampleRate: number): Float32Array {
  const gap = Math.round(CLICK_GAP_SECONDS * sampleRate);
  const margin = Math.round(MARGIN_SECONDS * sampleRate);
  const start = 2 * gap;
  const padded = new Float32Array(start + sound.length + margin + gap);
  const half = CLICK_HALF_SECONDS * sampleRate;
  // At some rates this is between two samples.
  const click = start - CLICK_GAP_SECONDS * sampleRate;
  for (let at = Math.ceil(click - half); at < click + half; at++)
    padded[at] = CLICK_LEVEL * (1 - Math.abs(at - click) / half);
  const end = sound.subarray(-margin);
  padded.set(end, start - end.length);
  padded.set(sound, start);
  // Smeared back into a silent ending, a loud start would be heard as a tick.
  if (sound.subarray(-sampleRate / 100).some((sample) => Math.abs(sample) > SILENT_LEVEL))
    padded.set(sound.subarray(0, margin), start + sound.length);
  return padded;
}

/** A sound with no high notes to keep is encoded at half the rate, which takes fewer bytes. */
function outputRateFor(sampleRate: number): keyof typeof KILOBITS {
  if (sampleRate % 11025 === 0) return sampleRate <= 22050 ? 22050 : 44100;
  return sampleRate <= 24000 ? 24000 : 48000;
}

export async function encodeCopy({ channels, sampleRate }: Samples): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  const isMono = channels.length === 1;
  const outputSampleRate = outputRateFor(sampleRate);
  encoder.configure({
    channels: isMono ? 1 : 2,
    bitrate: KILOBITS[outputSampleRate][isMono ? 0 : 1],
    sampleRate,
    outputSampleRate,
  });
  const padded = channels.map((channel) => surround(channel, sampleRate));
  // Each part is copied, because the encoder reuses its buffer.
  const parts: Uint8Array[] = [];
  for (let at = 0; at < padded[0].length; at += SAMPLES_AT_ONCE)
    parts.push(encoder.encode(padded.map((channel) => channel.subarray(at, at + SAMPLES_AT_ONCE))).slice());
  const tag = Buffer.alloc(TAG_BYTES);
  tag.write(TAG_START + (channels[0].length / sampleRate).toFixed(8));
  return Buffer.concat([...parts, encoder.finalize(), tag]);
}
