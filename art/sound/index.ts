// Renders every tune and effect: `npx tsx art/sound/index.ts`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { anchorEffects } from './effects/anchor.ts';
import { menuEffects } from './effects/menu.ts';
import { encodeOgg, encodeWav } from './encode.ts';
import { performLoop } from './score/score.ts';
import { master } from './synth/mastering.ts';
import { kraken } from './tunes/kraken.ts';
import { squall } from './tunes/squall.ts';
import { theme } from './tunes/theme.ts';
import { voyage } from './tunes/voyage.ts';

const MUSIC_RATE = 32000;
const MUSIC_LUFS = -20;
const EFFECT_RATE = 22050;
const EFFECT_WINDOW_SECONDS = 0.1;

const SCREENS = [
  { screen: '_shared', tunes: { theme }, effects: menuEffects },
  { screen: 'anchor', tunes: { voyage, squall, kraken }, effects: anchorEffects },
];

function save(screen: string, file: string, bytes: Buffer): void {
  const folder = new URL(`../../screens/${screen}/sound/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL(file, folder), bytes);
  console.log(`${screen}/${file}: ${bytes.length} bytes`);
}

for (const { screen, tunes, effects } of SCREENS) {
  for (const [name, score] of Object.entries(tunes)) {
    const raw = performLoop(score)(MUSIC_RATE);
    const samples = master(raw, MUSIC_RATE, MUSIC_LUFS, raw.length / MUSIC_RATE);
    save(screen, `${name}.ogg`, encodeOgg(samples, MUSIC_RATE));
  }
  for (const [name, { sound, lufs }] of Object.entries(effects)) {
    const samples = master(sound(EFFECT_RATE), EFFECT_RATE, lufs, EFFECT_WINDOW_SECONDS);
    save(screen, `${name}.wav`, encodeWav(samples, EFFECT_RATE));
  }
}
