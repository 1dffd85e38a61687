// Draws and composes all that the novel template holds, or the files whose path contains the argument:
// npx tsx art/novel/index.ts [Berit]
import { mkdirSync, writeFileSync } from 'node:fs';
import { encodeOgg } from '../sound/encode.ts';
import { performLoop } from '../sound/score/score.ts';
import { master } from '../sound/synth/mastering.ts';
import { painted } from './brushwork.ts';
import { clear, icon, present, title, vacancy } from './cards.ts';
import { CLOUD, cloud } from './cloud.ts';
import { HEIGHT, WIDTH } from './landscape.ts';
import { cable, dawn, night, rain, summit, valley } from './outdoors.ts';
import { type Drawing, drawn, type Pen, placed } from './pen.ts';
import { BERIT, berit, TOBBE, tobbe } from './people.ts';
import { room } from './room.ts';
import { EFFECTS, TUNES } from './sounds.ts';

const STORY = 'stages/novel';
const RATE = 32000;

function save(path: string, render: () => Buffer): void {
  if (!path.includes(process.argv[2] ?? '')) return;
  const target = new URL(`../../templates/novel/${path}`, import.meta.url);
  const bytes = render();
  mkdirSync(new URL('.', target), { recursive: true });
  writeFileSync(target, bytes);
  console.log(`${path}: ${bytes.length} bytes`);
}

function savePaintings(folder: string, drawings: Record<string, Drawing>): void {
  for (const [name, drawing] of Object.entries(drawings))
    save(`stages/${folder}/${name}.webp`, () =>
      painted(drawn(WIDTH, HEIGHT, drawing)).encodeSync('webp', 72),
    );
}

function saveFaces<Face>(
  who: string,
  faces: Record<string, Face>,
  draw: (pen: Pen, face: Face) => void,
): void {
  for (const [name, face] of Object.entries(faces))
    save(`${STORY}/people/${who}/${name}.webp`, () =>
      drawn(600, 900, (pen) => draw(pen, face)).encodeSync('webp', 82),
    );
}

savePaintings('novel/backgrounds', { valley, cable, summit, room, night, dawn, rain });
savePaintings('novel/endings', { present, clear, vacancy });
savePaintings('title', { title });
saveFaces('Berit', BERIT, berit);
saveFaces('Tobbe', TOBBE, tobbe);
saveFaces('Cloud', CLOUD, (pen, weather) => placed(pen, 300, 240, 1.05, () => cloud(pen, weather)));
save('icon.png', () => drawn(512, 512, icon).encodeSync('png'));

for (const [name, score] of Object.entries(TUNES)) {
  save(`${STORY}/music/${name}.ogg`, () => {
    const raw = performLoop(score)(RATE);
    return encodeOgg(master(raw, RATE, -22, raw.length / RATE), RATE);
  });
}
for (const [name, { sound, lufs }] of Object.entries(EFFECTS))
  save(`${STORY}/sounds/${name}.ogg`, () => encodeOgg(master(sound(RATE), RATE, lufs, 0.1), RATE));
