import { execFileSync } from 'node:child_process';

const HEADER_BYTES = 44;

/** 16-bit mono PCM. */
export function encodeWav(samples: Float32Array, rate: number): Buffer {
  const wav = Buffer.alloc(HEADER_BYTES + samples.length * 2);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(rate, 24);
  wav.writeUInt32LE(rate * 2, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(16, 34);
  wav.write('data', 36);
  wav.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, index) => wav.writeInt16LE(Math.round(sample * 32767), HEADER_BYTES + index * 2));
  return wav;
}

/** Needs `oggenc` from vorbis-tools. The serial is fixed because the default one is random. */
export function encodeOgg(samples: Float32Array, rate: number): Buffer {
  return execFileSync('oggenc', ['--quiet', '--quality', '0', '--serial', '1', '-'], {
    input: encodeWav(samples, rate),
    maxBuffer: 2 ** 26,
  });
}
