// Redraws every picture: npx tsx art/pictures/index.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { boats } from './boats.ts';
import { creatures } from './creatures.ts';
import { effects } from './effects.ts';
import { isles } from './isles.ts';
import { items } from './items.ts';
import { kraken } from './kraken.ts';
import { logo } from './logo.ts';
import { lock, medals, menus } from './menus.ts';
import type { Gallery } from './paint/picture.ts';
import { encodePng } from './paint/png.ts';
import { seas } from './seas.ts';
import { seascape } from './seascape.ts';
import { skies } from './skies.ts';
import { tug } from './tug.ts';

const screens: Record<string, Gallery> = {
  anchor: {
    ...boats(),
    ...creatures(),
    ...kraken(),
    ...items(),
    ...effects(),
    ...seas(),
    ...skies(),
  },
  _shared: { ...menus(), ...seascape() },
  title: { logo: logo(), tug: tug() },
  select: { isles: isles(), lock: lock() },
  result: { medals: medals() },
};

for (const [screen, gallery] of Object.entries(screens)) {
  const folder = new URL(`../../screens/${screen}/art/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [name, picture] of Object.entries(gallery)) {
    writeFileSync(new URL(`${name}.png`, folder), encodePng(picture));
  }
}
