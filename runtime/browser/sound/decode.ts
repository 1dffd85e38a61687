import { CLICK_GAP_SECONDS, TAG_BYTES, TAG_START } from '../../assets/sound-copy.ts';

const SAMPLE_RATE = 48000;

/** The click is the loudest sample before the sound, or the margin that leads into it, can have begun. */
function findClick(samples: Float32Array): number {
  let click = 0;
  for (let at = 0; at < CLICK_GAP_SECONDS * 1.5 * SAMPLE_RATE; at++)
    if (samples[at] > samples[click]) click = at;
  return click;
}

function cutOutSound(copy: AudioBuffer, seconds: number): AudioBuffer {
  const { numberOfChannels } = copy;
  const start = findClick(copy.getChannelData(0)) + CLICK_GAP_SECONDS * SAMPLE_RATE;
  const length = Math.max(1, Math.round(seconds * SAMPLE_RATE));
  const sound = new AudioBuffer({ numberOfChannels, length, sampleRate: SAMPLE_RATE });
  for (let channel = 0; channel < numberOfChannels; channel++)
    sound.getChannelData(channel).set(copy.getChannelData(channel).subarray(start, start + length));
  return sound;
}

/** An MP3 copy comes out with the same start and length as the sound that it was made from. */
export async function decodeSamples(bytes: Uint8Array): Promise<AudioBuffer> {
  const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);
  const tag = new TextDecoder().decode(bytes.subarray(-TAG_BYTES));
  return tag.startsWith(TAG_START) ? cutOutSound(buffer, parseFloat(tag.slice(TAG_START.length))) : buffer;
}
