import type { OggVorbisDecoder } from '@wasm-audio-decoders/ogg-vorbis';
import type { OggOpusDecoder } from 'ogg-opus-decoder';

export interface Samples {
  /** One or two. */
  channels: Float32Array[];
  sampleRate: number;
}

/** The codec names itself in the first packet, just after the first page's header. */
const HEADER_BYTES = 64;

/** Ogg orders surround channels left, centre, right and so on, except that four have no centre. */
function toStereo(channels: Float32Array[]): Float32Array[] {
  if (channels.length <= 2) return channels;
  const hasCentre = channels.length !== 4;
  const sides = hasCentre ? channels.toSpliced(1, 1) : channels;
  // A last channel without a partner is the subwoofer's or the rear centre, and is left out.
  const pairs = Math.min(Math.floor(sides.length / 2), channels.length === 7 ? 2 : 3);
  return [0, 1].map((side) =>
    sides[side].map((front, at): number => {
      let others = hasCentre ? channels[1][at] : 0;
      for (let pair = 1; pair < pairs; pair++) others += sides[pair * 2 + side][at];
      return front + others * Math.SQRT1_2;
    }),
  );
}

async function decoderFor(bytes: Uint8Array): Promise<OggOpusDecoder | OggVorbisDecoder> {
  const header = Buffer.from(bytes.subarray(0, HEADER_BYTES)).toString('latin1');
  if (/^OggS.*OpusHead/s.test(header)) return new (await import('ogg-opus-decoder')).OggOpusDecoder();
  if (/^OggS.*vorbis/s.test(header))
    return new (await import('@wasm-audio-decoders/ogg-vorbis')).OggVorbisDecoder();
  throw new Error('it is not Ogg Vorbis or Ogg Opus');
}

export async function decodeOgg(bytes: Uint8Array): Promise<Samples> {
  const decoder = await decoderFor(bytes);
  await decoder.ready;
  try {
    const decoded = await decoder.decodeFile(bytes).catch(() => undefined);
    if (!decoded?.samplesDecoded) throw new Error('it is damaged or empty');
    return { channels: toStereo(decoded.channelData), sampleRate: decoded.sampleRate };
  } finally {
    decoder.free();
  }
}
