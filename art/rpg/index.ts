// Redraws the RPG template's pictures, tilesets and music, or those whose path contains the argument:
// npx tsx art/rpg/index.ts [battle].
// Each tileset's `.tsj` is written as well as its picture, so tile properties and terrains edited in Tiled are lost.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Gallery } from '../pictures/paint/picture.ts';
import { encodePng } from '../pictures/paint/png.ts';
import { fieldEffects } from '../sound/effects/field.ts';
import { encodeOgg } from '../sound/encode.ts';
import { performLoop } from '../sound/score/score.ts';
import { master } from '../sound/synth/mastering.ts';
import { fieldCreatures, monsters } from './creatures.ts';
import { fighters, people } from './people.ts';
import { iceCave, icon, loaf, valley } from './scenes.ts';
import { outdoors, underground } from './tilesets.ts';
import { tunes } from './tunes.ts';

const RATE = 32000;
const MUSIC_LUFS = -20;
const EFFECT_WINDOW_SECONDS = 0.1;
const MAPS = 'stages/field/maps';

const urlOf = (file: string): URL => new URL(`../../templates/rpg/${file}`, import.meta.url);
const isWanted = (path: string): boolean => path.includes(process.argv[2] ?? '');

function save(file: string, make: () => Buffer | string): void {
  if (!isWanted(file)) return;
  mkdirSync(new URL('.', urlOf(file)), { recursive: true });
  writeFileSync(urlOf(file), make());
}

const galleries: Record<string, () => Gallery> = {
  'stages/field/art': () => ({ ...people(), ...fieldCreatures(), loaf: loaf() }),
  'stages/battle/art': () => ({ ...fighters(), ...monsters(), cave: iceCave() }),
  'stages/title/art': () => ({ valley: valley(640, 360), 'valley-upright': valley(360, 612) }),
};
for (const [folder, draw] of Object.entries(galleries).filter(([each]) => isWanted(each)))
  for (const [name, picture] of Object.entries(draw()))
    save(`${folder}/${name}.png`, () => encodePng(picture));
save('icon.png', () => encodePng(icon()));

for (const { set, json } of [outdoors, underground]) {
  save(`${MAPS}/${set.name}.png`, () => encodePng(set.sheet()));
  save(`${MAPS}/${set.name}.tsj`, () => `${JSON.stringify(json)}\n`);
}

for (const [name, score] of Object.entries(tunes))
  save(`stages/field/sound/${name}.ogg`, () => {
    const raw = performLoop(score)(RATE);
    return encodeOgg(master(raw, RATE, MUSIC_LUFS, raw.length / RATE), RATE);
  });
for (const name of ['door', 'item', 'rest'] as const) {
  const { sound, lufs } = fieldEffects[name];
  save(`stages/field/sound/${name}.ogg`, () =>
    encodeOgg(master(sound(RATE), RATE, lufs, EFFECT_WINDOW_SECONDS), RATE),
  );
}
