// Redraws the story's tilesets and maps, overwriting edits made in Tiled: npx tsx art/story-maps/index.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { encodePng } from '../pictures/paint/png.ts';
import { caverns } from './caverns.ts';
import { faults } from './reach.ts';
import { rooms } from './rooms.ts';
import { town } from './town.ts';

const maps = [town(), ...rooms(), ...caverns()];
const found = maps.flatMap(faults);
if (found.length) throw new Error(found.join('\n'));

const folder = new URL('../../stages/field/maps/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const map of maps) writeFileSync(new URL(`${map.name}.tmx`, folder), map.tmx());
for (const set of new Set(maps.map((map) => map.set))) {
  writeFileSync(new URL(`${set.name}.tsx`, folder), set.tsx());
  writeFileSync(new URL(`${set.name}.png`, folder), encodePng(set.sheet()));
}
