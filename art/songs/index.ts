// Renders the festival's songs, charts and jackets: `npx tsx art/songs/index.ts`.
// With `--no-audio` it skips the slow part, for work on charts and jackets.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encodePng } from '../pictures/paint/png.ts';
import { encodeOgg } from '../sound/encode.ts';
import { perform } from '../sound/score/score.ts';
import { master } from '../sound/synth/mastering.ts';
import { mix } from '../sound/synth/signal.ts';
import { scoreOf } from './arrangement.ts';
import { stageText } from './charting/stage.ts';
import { herringJacket, lanternJacket, tempestJacket } from './jackets.ts';
import { LEAD_IN_SECONDS } from './song.ts';
import { calibrationClicks } from './sticks.ts';
import { herringReel } from './tunes/herring-reel.ts';
import { lanternWaltz } from './tunes/lantern-waltz.ts';
import { tempestJig } from './tunes/tempest-jig.ts';

const RATE = 32000;
const LUFS = -18;

const SONGS = [
  { name: '01-lantern-waltz', song: lanternWaltz, jacket: lanternJacket },
  { name: '02-herring-reel', song: herringReel, jacket: herringJacket },
  { name: '03-tempest-jig', song: tempestJig, jacket: tempestJacket },
];

function save(path: string, content: Buffer | string): void {
  const file = new URL(`../../${path}`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, content);
  console.log(`${path}: ${Buffer.byteLength(content)} bytes`);
}

for (const { name, song, jacket } of SONGS) {
  save(`stages/rhythm/${name}.json`, stageText(name, song));
  save(`stages/rhythm/songs/${name}.png`, encodePng(jacket()));
}

if (!process.argv.includes('--no-audio')) {
  for (const { name, song } of SONGS) {
    const raw = mix([{ sound: perform(scoreOf(song)), at: LEAD_IN_SECONDS }])(RATE);
    save(`stages/rhythm/songs/${name}.ogg`, encodeOgg(master(raw, RATE, LUFS, raw.length / RATE), RATE));
  }
  save('screens/calibrate/sound/clicks.ogg', encodeOgg(calibrationClicks(RATE), RATE));
}
