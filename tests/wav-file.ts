// Writes WAV files in the layouts that sound editors do.

export interface WavLayout {
  sampleRate: number;
  bits?: 8 | 16 | 24 | 32 | 64;
  isFloat?: boolean;
  /** WAVE_FORMAT_EXTENSIBLE, which editors write for more than 16 bits. */
  isExtensible?: boolean;
  /** Goes in a chunk before the samples, as a title or a marker does. */
  note?: string;
}

function chunk(name: string, body: Buffer): Buffer {
  const header = Buffer.from(`${name}....`);
  header.writeUInt32LE(body.length, 4);
  return Buffer.concat([header, body, Buffer.alloc(body.length % 2)]);
}

export function wavFile(channels: ArrayLike<number>[], layout: WavLayout): Buffer {
  const { sampleRate, bits = 16, isFloat, isExtensible, note } = layout;
  const [bytes, format] = [bits / 8, isFloat ? 3 : 1];
  const about = Buffer.alloc(isExtensible ? 40 : 16);
  about.writeUInt16LE(isExtensible ? 0xfffe : format, 0);
  about.writeUInt16LE(channels.length, 2);
  about.writeUInt32LE(sampleRate, 4);
  about.writeUInt32LE(sampleRate * channels.length * bytes, 8);
  about.writeUInt16LE(channels.length * bytes, 12);
  about.writeUInt16LE(bits, 14);
  if (isExtensible) {
    about.writeUInt16LE(22, 16);
    about.writeUInt16LE(bits, 18);
    about.write(`0${format}00000000001000800000aa00389b71`, 24, 'hex');
  }
  const data = Buffer.alloc(channels.length * channels[0].length * bytes);
  for (let i = 0; i < data.length / bytes; i++) {
    const sample = channels[i % channels.length][Math.floor(i / channels.length)];
    const whole = Math.round(sample * 2 ** (bits - 1));
    if (isFloat) data[bits === 32 ? 'writeFloatLE' : 'writeDoubleLE'](sample, i * bytes);
    else if (bits === 8) data[i] = whole + 128;
    else data.writeIntLE(whole, i * bytes, bytes);
  }
  const notes = note === undefined ? [] : [chunk('LIST', Buffer.from(note))];
  return chunk(
    'RIFF',
    Buffer.concat([Buffer.from('WAVE'), chunk('fmt ', about), ...notes, chunk('data', data)]),
  );
}
