// A game of our title, shop and party's menu, with none of our story: eight members and 250 items.

import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type TempProject, tempProject } from './temp-project.ts';
import { REPOSITORY } from './type-check.ts';

const NAMES = ['Ada', 'Bram', 'Cosima', 'Dov', 'Edda', 'Finn', 'Gudrun', 'Hal'];
const COPIED = ['_shared', 'title', 'bag', 'shop', 'battle/sound'];

function itemNumbered(number: number): object {
  const kinds = [
    { name: `Herb ${number}`, use: { target: 'ally', heal: 10 } },
    { name: `Dart ${number}`, use: { target: 'foe', damage: 10 } },
    { name: `Sword ${number}`, gear: { slot: 'hand', stats: { might: number, haste: -1 }, element: 'ice' } },
    { name: `Cloak ${number}`, gear: { slot: 'back', stats: { life: 5 }, elements: { ice: 0.5 } } },
    { name: `Gem ${number}` },
  ];
  return { description: 'One of a great many.', price: 10, ...kinds[number % kinds.length] };
}

const items = Object.fromEntries(Array.from({ length: 250 }, (_, at) => [`item${at}`, itemNumbered(at)]));
const stats = { life: 40, mana: 6, might: 5, haste: 5 };
const skills = ['patch', 'chorus'].map((skill) => ({ skill, level: 1 }));
const party = Object.fromEntries(
  NAMES.map((name) => [name.toLowerCase(), { name, sprite: 'face', face: 'face', stats, skills }]),
);

const DATA = {
  '_data/items': items,
  '_data/party': { $assets: { face: '../face.png' }, ...party },
  '_data/stats': {
    life: { name: 'Life', role: 'health' },
    mana: { name: 'Mana', role: 'cost' },
    might: { name: 'Might', role: 'attack' },
    haste: { name: 'Haste', role: 'order' },
  },
  '_data/slots': { hand: { name: 'Hand' }, back: { name: 'Shoulders' } },
  '_data/elements': { ice: { name: 'Ice' } },
  '_data/skills': {
    patch: { name: 'Patch', target: 'ally', heal: '$user.might * 2', cost: 4 },
    chorus: { name: 'Chorus', target: 'allies', heal: 3, cost: 1 },
  },
  '_data/rules': {
    currency: 'crowns',
    start: {
      party: Object.keys(party),
      items: Object.fromEntries(Object.keys(items).map((key) => [key, 2])),
    },
  },
  '_data/quests': {
    well: {
      name: 'The Dry Well',
      steps: { ask: { text: 'Ask the miller.' }, dig: { text: 'Dig by the oak.' } },
    },
  },
  'bag/anywhere': {},
  'shop/stall': { title: 'Stall', greeting: 'Hello.', thanks: 'Thanks.', goods: Object.keys(items) },
  'title/title': { title: 'Eight', menu: [{ newGame: 'bag' }] },
};

/** `changes` are JSON files by their path under `stages/`, without the ending. `undefined` leaves one out. */
export function menuGame(changes: Record<string, object | undefined> = {}): TempProject {
  const files = Object.entries({ ...DATA, ...changes }).map(([name, value]) => [
    `stages/${name}.json`,
    JSON.stringify(value),
  ]);
  const project = tempProject({
    ...Object.fromEntries(files),
    'screens/title.ts': undefined,
    'stages/face.png': readFileSync(path.join(REPOSITORY, 'stages/field/art/face-mira.png')),
  });
  for (const part of COPIED)
    cpSync(path.join(REPOSITORY, 'screens', part), path.join(project.root, 'screens', part), {
      recursive: true,
      filter: (file) => !file.endsWith('.test.ts'),
    });
  return project;
}
