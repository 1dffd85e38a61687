// The RPG template with a generated story. Each quest has a region of five maps, and a guard who stays until it is
// done. Its token is in a chest in that region or any earlier one, and every fifth quest also costs gold.

import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { createRandom } from '../runtime/math/random.ts';
import { writeTemplate } from './large-project.ts';
import { writeFiles } from './novel-project.ts';

const MAPS_IN_A_REGION = 5;
/** Chests, for every two maps. */
const ONCE_EVENTS = 5;
const FEE = 40;
const ROWS = [
  '################',
  '#####......#####',
  '#####......#####',
  '................',
  '#####,,,,,,#####',
  '#####,,,,,,#####',
  '################',
];
/** Of underground.tsj: a wall, a floor, and a floor that is wild. */
const TILES = { '#': 1, '.': 145, ',': 149 };
const PLACES = {
  west: [0, 3],
  'from-west': [1, 3],
  east: [15, 3],
  'from-east': [14, 3],
  guard: [12, 3],
  giver: [5, 1],
  pedlar: [10, 5],
  ...Object.fromEntries([0, 1, 2].map((i) => [`chest-${i}`, [7 + i, 1]])),
};

const MAP = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="16" height="7" tilewidth="32" tileheight="32" infinite="0">
 <tileset firstgid="1" source="underground.tsj"/>
 <layer id="1" name="ground" width="16" height="7"><data encoding="csv">${[...ROWS.join('')].map((tile) => TILES[tile])}</data></layer>
 <objectgroup id="2" name="events">
${Object.entries(PLACES)
  .map(
    ([name, [x, y]], i) =>
      `<object id="${i + 1}" name="${name}" x="${x * 32}" y="${y * 32}" width="32" height="32"/>`,
  )
  .join('\n')}
 </objectgroup>
</map>`;

function giver(quest: number, isLast: boolean): object {
  const fee = quest % 5 === 4 ? FEE : 0;
  const at = (is: string) => ({ flag: `quests.q${quest}`, is });
  const handIn = [
    { take: `token-${quest}` },
    { set: 'gold', add: -fee },
    { quest: `q${quest}`, step: 'done' },
    isLast ? { ending: 'The End', text: 'All is done.' } : { say: 'Thank you. The guard will let you by.' },
  ];
  const canHandIn = { all: [at('found'), `items.token-${quest}`, { flag: 'gold', atLeast: fee }] };
  const answers = [{ text: 'Here it is.', if: canHandIn, do: handIn }, { text: 'Not yet.' }];
  const begun = [{ if: at('done'), do: [{ say: 'Safe travels.' }], else: [{ choose: answers }] }];
  return {
    sprite: 'pedlar',
    do: [{ if: at('none'), do: [{ say: 'Please find my token.' }, { quest: `q${quest}` }], else: begun }],
  };
}

/** With `hasFault`, the last quest's token can be sold. Resolves to what the game has. */
export async function writeGeneratedRpg(root: string, quests: number, hasFault: boolean) {
  await writeTemplate(root, 'rpg');
  const read = (file: string) => parse(readFileSync(path.join(root, file), 'utf8'));
  const write = (file: string, value: object) =>
    writeFiles(root, [[file, JSON.stringify(value, undefined, 2)]]);
  const random = createRandom(Int32Array.of(17), 0);
  const maps = quests * MAPS_IN_A_REGION;
  const chests = Array.from({ length: (maps * ONCE_EVENTS) / 2 }, (_, i) => ({
    map: Math.floor((2 * i) / ONCE_EVENTS),
    do: [
      { say: 'Something is inside.' },
      i % 2 ? { give: 'bun' } : { set: 'gold', add: random.int(1, 25) },
    ] as object[],
  }));
  const items = read('stages/_data/items.json');
  const log = read('stages/_data/quests.json');
  for (let quest = 0; quest < quests; quest++) {
    const price = hasFault && quest === quests - 1 ? 10 : undefined;
    items[`token-${quest}`] = { name: `Token ${quest}`, description: 'Someone wants it.', price };
    random
      .pick(chests.filter(({ map }) => map < (quest + 1) * MAPS_IN_A_REGION))
      .do.push({ give: `token-${quest}` });
    const isFound = { all: [`items.token-${quest}`, { not: { flag: `quests.q${quest}`, is: 'none' } }] };
    log[`q${quest}`] = {
      name: `Quest ${quest}`,
      steps: { seek: { text: 'Find it.' }, found: { text: 'Bring it.', if: isFound } },
    };
  }
  write('stages/_data/items.json', items);
  write('stages/_data/quests.json', log);
  write('stages/title/title.json', {
    ...read('stages/title/title.json'),
    menu: [{ newGame: 'field/map-0' }],
  });

  for (let map = 0; map < maps; map++) {
    const [quest, inRegion] = [Math.floor(map / MAPS_IN_A_REGION), map % MAPS_IN_A_REGION];
    const door = (to: number, at: string) => ({ on: 'touch', do: [{ transfer: `map-${to}`, at }] });
    const events: Record<string, object> = {};
    if (map > 0) events.west = door(map - 1, 'from-east');
    if (map < maps - 1) events.east = door(map + 1, 'from-west');
    if (inRegion === 1) events.giver = giver(quest, quest === quests - 1);
    if (inRegion === 2 && quest % 4 === 0)
      events.pedlar = { sprite: 'pedlar', do: [{ call: 'shop', label: 'shopped' }] };
    if (inRegion === 4)
      events.guard = {
        sprite: 'pedlar',
        if: { not: { flag: `quests.q${quest}`, is: 'done' } },
        do: [{ say: 'Halt!' }],
      };
    for (const [i, chest] of chests.filter((each) => each.map === map).entries())
      events[`chest-${i}`] = { sprite: 'basket', look: 'thing', once: true, do: chest.do };
    writeFiles(root, [[`stages/field/maps/map-${map}.tmx`, MAP]]);
    write(`stages/field/map-${map}.json`, {
      $assets: { pedlar: { file: 'art/pedlar.png', grid: [32, 40] } },
      title: `Map ${map}`,
      map: `maps/map-${map}.tmx`,
      start: 'from-west',
      encounters: inRegion === 3 ? { battles: ['snowpuffs'], steps: [9, 14] } : undefined,
      wake: { stage: `map-${map - inRegion}`, at: 'from-west' },
      events,
    });
  }
  for (const stage of ['village', 'cave'])
    for (const ending of ['json', 'yarn']) rmSync(path.join(root, `stages/field/${stage}.${ending}`));
  return { maps, onceEvents: chests.length, quests };
}
