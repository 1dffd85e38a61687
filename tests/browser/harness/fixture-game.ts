import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { temporaryFolder } from './temporary-folder.ts';

const FIXTURES = path.resolve(import.meta.dirname, '../../fixtures/games');

/** A test tells the sounds apart by their lengths. */
export const SOUND_SECONDS = { blip: 0.05, 'track-1': 1, 'track-2': 2 };

function png(size: number, paint: (context: SKRSContext2D) => void): Buffer {
  const canvas = createCanvas(size, size);
  paint(canvas.getContext('2d'));
  return canvas.toBuffer('image/png');
}

function paintGreenTileAmongRed(context: SKRSContext2D): void {
  context.fillStyle = '#f00';
  context.fillRect(0, 0, 48, 48);
  context.fillStyle = '#0f0';
  context.fillRect(16, 16, 16, 16);
}

/** A gradient that differs along both axes and is partly transparent, so that a wrong flip or blend shows. */
function paintRamp(context: SKRSContext2D): void {
  for (let y = 0; y < 24; y++) {
    for (let x = 0; x < 24; x++) {
      context.fillStyle = `rgba(${x * 10},${y * 10},200,${x < 6 ? 0.5 : 1})`;
      context.fillRect(x, y, 1, 1);
    }
  }
}

function silentWav(seconds: number): Buffer {
  const rate = 8000;
  const wav = Buffer.alloc(44 + seconds * rate * 2);
  wav.write('RIFF....WAVEfmt ....................data');
  const [pcmInMono, twoBytesOfSixteenBits] = [0x1_0001, 0x10_0002];
  const format = [16, pcmInMono, rate, rate * 2, twoBytesOfSixteenBits];
  format.forEach((word, i) => wav.writeUInt32LE(word, 16 + i * 4));
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - 44, 40);
  return wav;
}

/** A copy of a game in `tests/fixtures/games`, completed with its page, pictures and sounds. */
export function copyFixtureGame(name: string): string {
  const game = temporaryFolder();
  const shared = path.join(game, 'screens/_shared');
  cpSync(path.join(FIXTURES, name), game, { recursive: true });
  cpSync(path.join(FIXTURES, 'index.html'), path.join(game, 'index.html'));
  mkdirSync(shared, { recursive: true });
  writeFileSync(path.join(shared, 'tiles.png'), png(48, paintGreenTileAmongRed));
  writeFileSync(path.join(shared, 'ramp.png'), png(24, paintRamp));
  for (const [sound, seconds] of Object.entries(SOUND_SECONDS)) {
    writeFileSync(path.join(shared, `${sound}.wav`), silentWav(seconds));
  }
  return game;
}
