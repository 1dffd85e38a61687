// Redraws every picture, or those whose set's name contains the argument:
// npx tsx art/pictures/index.ts [walkers]
import { mkdirSync, writeFileSync } from 'node:fs';
import { boats } from './boats.ts';
import { creatures } from './creatures.ts';
import { effects } from './effects.ts';
import { lanterns, panels } from './festival/lanterns.ts';
import { quay, QUAY_PLANS } from './festival/quay.ts';
import { icon } from './icon.ts';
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
import { backdrops } from './story/backdrops.ts';
import { heroes } from './story/heroes.ts';
import { battleMonsters, fieldMonsters } from './story/monsters.ts';
import { portraits } from './story/portraits.ts';
import { emotes, props } from './story/props.ts';
import { skills } from './story/skills.ts';
import { walkers } from './story/walkers.ts';
import { tug } from './tug.ts';

/** Named by the folder they are saved under and, after a colon, by what they hold. */
const sets: Record<string, () => Gallery> = {
  'screens/anchor': () => ({
    ...boats(),
    ...creatures(),
    ...kraken(),
    ...items(),
    ...effects(),
    ...seas(),
    ...skies(),
  }),
  'screens/_shared': () => ({ ...menus(), ...seascape() }),
  'stages/title': () => ({ logo: logo(), tug: tug() }),
  'screens/select': () => ({ isles: isles(), lock: lock() }),
  'screens/result': () => ({ medals: medals() }),
  'screens/_shared:festival': () => ({
    quay: quay(QUAY_PLANS.wide),
    'quay-upright': quay(QUAY_PLANS.upright),
    ...lanterns(),
  }),
  'screens/rhythm:festival': panels,
  'screens/field:emotes': () => ({ emotes: emotes() }),
  'screens/battle:skills': skills,
  'stages/field:walkers': walkers,
  'stages/field:portraits': portraits,
  'stages/field:monsters': fieldMonsters,
  'stages/field:props': props,
  'stages/battle:heroes': heroes,
  'stages/battle:monsters': battleMonsters,
  'stages/battle:backdrops': backdrops,
};

for (const [set, draw] of Object.entries(sets)) {
  if (!set.includes(process.argv[2] ?? '')) continue;
  const folder = new URL(`../../${set.split(':')[0]}/art/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [name, picture] of Object.entries(draw())) {
    writeFileSync(new URL(`${name}.png`, folder), encodePng(picture));
  }
}

if ('icon'.includes(process.argv[2] ?? ''))
  writeFileSync(new URL('../../icon.png', import.meta.url), encodePng(icon()));
