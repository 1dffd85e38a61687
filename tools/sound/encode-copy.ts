// Writes the MP3 that `runtime/assets/sound-copy.ts` describes:
//
//     silence, click, silence, the sound's end │ the sound │ the sound's start, silence, tag
//
// MP3 smears each moment over its neighbours. With the end before the start and the start after the end,
// a loop's seam is encoded like any other moment of it.

import { createMp3Encoder } from 'wasm-media-encoders';
import { CLICK_GAP_SECONDS, TAG_BYTES, TAG_START } from '../../runtime/assets/sound-copy.ts';
import type { Samples } from './decode-ogg.ts';

/** A constant rate, since a decoder may work out a file's length from its first frames. */
const KILOBITS = { mono: 80, stereo: 160 } as const;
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
  for (let at = -Math.floor(half); at < half; at++)
    padded[gap + at] = CLICK_LEVEL * (1 - Math.abs(at) / half);
  const end = sound.subarray(-margin);
  padded.set(end, start - end.length);
  padded.set(sound, start);
  // Smeared back into a silent ending, a loud start would be heard as a tick.
  if (sound.subarray(-sampleRate / 100).some((sample) => Math.abs(sample) > SILENT_LEVEL))
    padded.set(sound.subarray(0, margin), start + sound.length);
  return padded;
}

export async function encodeCopy({ channels, sampleRate }: Samples): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  const isMono = channels.length === 1;
  encoder.configure({
    channels: isMono ? 1 : 2,
    bitrate: KILOBITS[isMono ? 'mono' : 'stereo'],
    sampleRate,
    outputSampleRate: sampleRate % 11025 === 0 ? 44100 : 48000,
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
