// Renders every tune and effect, or those whose path contains the argument:
// npx tsx art/sound/index.ts [battle]
import { mkdirSync, writeFileSync } from 'node:fs';
import { anchorEffects } from './effects/anchor.ts';
import { battleEffects } from './effects/battle.ts';
import { fieldEffects } from './effects/field.ts';
import { menuEffects } from './effects/menu.ts';
import { encodeOgg, encodeWav } from './encode.ts';
import { performLoop } from './score/score.ts';
import { master } from './synth/mastering.ts';
import { battle } from './tunes/battle.ts';
import { cave } from './tunes/cave.ts';
import { kraken } from './tunes/kraken.ts';
import { squall } from './tunes/squall.ts';
import { theme } from './tunes/theme.ts';
import { town } from './tunes/town.ts';
import { voyage } from './tunes/voyage.ts';

const MUSIC_RATE = 32000;
const MUSIC_LUFS = -20;
const EFFECT_RATE = 22050;
const EFFECT_WINDOW_SECONDS = 0.1;

const FOLDERS = [
  { folder: 'screens/_shared', tunes: { theme }, effects: menuEffects },
  { folder: 'screens/anchor', tunes: { voyage, squall, kraken }, effects: anchorEffects },
  { folder: 'screens/battle', tunes: { battle }, effects: battleEffects },
  { folder: 'stages/field', tunes: { town, cave }, effects: fieldEffects },
];

function save(folder: string, file: string, render: () => Buffer): void {
  const path = `${folder}/sound/${file}`;
  if (!path.includes(process.argv[2] ?? '')) return;
  const target = new URL(`../../${path}`, import.meta.url);
  const bytes = render();
  mkdirSync(new URL('.', target), { recursive: true });
  writeFileSync(target, bytes);
  console.log(`${path}: ${bytes.length} bytes`);
}

for (const { folder, tunes, effects } of FOLDERS) {
  for (const [name, score] of Object.entries(tunes)) {
    save(folder, `${name}.ogg`, () => {
      const raw = performLoop(score)(MUSIC_RATE);
      return encodeOgg(master(raw, MUSIC_RATE, MUSIC_LUFS, raw.length / MUSIC_RATE), MUSIC_RATE);
    });
  }
  for (const [name, { sound, lufs }] of Object.entries(effects)) {
    save(folder, `${name}.wav`, () =>
      encodeWav(master(sound(EFFECT_RATE), EFFECT_RATE, lufs, EFFECT_WINDOW_SECONDS), EFFECT_RATE),
    );
  }
}
