// Redraws the story's tilesets: npx tsx art/tilesets/index.ts
// Each `.tsx` is written as well as its picture, so tile properties and animations edited in Tiled are lost.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encodePng } from '../pictures/paint/png.ts';
import { caveTiles, harbourTiles, indoorTiles } from './story.ts';

const folder = new URL('../../stages/field/maps/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const set of [harbourTiles(), indoorTiles(), caveTiles()]) {
  writeFileSync(new URL(`${set.name}.tsx`, folder), set.tsx());
  writeFileSync(new URL(`${set.name}.png`, folder), encodePng(set.sheet()));
}
