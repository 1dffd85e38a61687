// The field screen in a game of its own, on maps that are drawn in text. It has no optional table unless given one.

import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestGame } from 'gameflag/testing';
import { afterAll } from 'vitest';
import { encodePng } from '../art/pictures/paint/png.ts';
import { Picture } from '../art/pictures/paint/picture.ts';

export interface Yard {
  /** `#` is a wall. A letter is a place of that name, and the party starts at `S`. */
  rows: string[];
  size?: number;
  /** More objects, as Tiled writes them. */
  objects?: object[];
  events?: object;
  [field: string]: unknown;
}

export const MEMBERS = ['ann', 'bo', 'cy', 'di', 'ed', 'flo', 'gus', 'hal'];

const byMember = (row: (key: string) => object) => Object.fromEntries(MEMBERS.map((key) => [key, row(key)]));
const SHEET = { file: '../art.png', grid: [16, 16] };

const TABLES = {
  items: { hat: { name: 'Hat', description: 'A hat.' } },
  party: {
    $assets: { art: SHEET },
    ...byMember((name) => ({
      name,
      sprite: 'art',
      face: 'art',
      stats: { health: 10 },
      growth: { health: 1 },
    })),
  },
  people: {
    $assets: { ...byMember(() => SHEET), npc: SHEET },
    ...byMember((name) => ({ name, sprite: name })),
  },
};

function tiledMap({ rows, size = 32, objects = [] }: Yard): object {
  const cells = rows.flatMap((row, y) => [...row].map((name, x) => ({ name, x: x * size, y: y * size })));
  const marks = cells
    .filter(({ name }) => /\w/.test(name))
    .map((cell) => ({ ...cell, width: size, height: size }));
  const [width, height] = [rows[0].length, rows.length];
  const tile = { tilewidth: size, tileheight: size };
  const wall = { id: 1, properties: [{ name: 'solid', type: 'bool', value: true }] };
  return {
    type: 'map',
    orientation: 'orthogonal',
    width,
    height,
    ...tile,
    tilesets: [{ firstgid: 1, name: 'tiles', image: '../../art.png', ...tile, tiles: [wall] }],
    layers: [
      {
        type: 'tilelayer',
        name: 'ground',
        width,
        height,
        data: cells.map(({ name }) => (name === '#' ? 2 : 1)),
      },
      {
        type: 'objectgroup',
        name: 'places',
        objects: [...marks, ...objects].map((each, i) => ({ id: i + 1, ...each })),
      },
    ],
  };
}

/** Call it at the top of a test file or a `describe`. Returns the project's root. */
export function fieldProject(
  yards: Record<string, Yard>,
  more: Record<string, object | string> = {},
): string {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'gameflag-')));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const filter = (file: string) => !file.endsWith('.test.ts');
  for (const part of ['screens/field', 'screens/_shared', 'screens/title'])
    cpSync(part, path.join(root, part), { recursive: true, filter });
  const stages = Object.entries(yards).flatMap(([name, yard]) => {
    const { rows: _rows, size: _size, objects: _objects, ...fields } = yard;
    return [
      [`stages/field/maps/${name}.tmj`, tiledMap(yard)],
      [
        `stages/field/${name}.json`,
        { title: name, map: `maps/${name}.tmj`, start: 'S', events: {}, ...fields },
      ],
    ];
  });
  const files = {
    'package.json': { type: 'module' },
    'game.ts': `import { defineGame } from 'gameflag';\nexport default defineGame({ id: 'yards', title: 'Yards' });`,
    'screens/bag.ts': `import { defineScreen } from 'gameflag';\nexport default defineScreen({ main: ({ back }) => ({ update: () => back() }) });`,
    'screens/battle.ts': `import { defineScreen } from 'gameflag';\nexport default defineScreen({ main: ({ back }) => ({ update: () => back() }) });`,
    'stages/title/title.json': { title: 'Yards', menu: [{ newGame: 'field' }] },
    'stages/art.png': encodePng(new Picture(96, 96)),
    ...Object.fromEntries(Object.entries(TABLES).map(([name, rows]) => [`stages/_data/${name}.json`, rows])),
    ...Object.fromEntries(stages),
    ...more,
  };
  for (const [file, content] of Object.entries(files)) {
    const isReady = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), isReady ? content : JSON.stringify(content, null, 1));
  }
  mkdirSync(path.join(root, 'node_modules'));
  symlinkSync(realpathSync('node_modules/zod'), path.join(root, 'node_modules/zod'), 'junction');
  return root;
}

export async function walk(game: TestGame, ...ways: string[]): Promise<void> {
  for (const way of ways) {
    await game.press(way);
    await game.step(9);
  }
}

/** Where those with this sprite are drawn, as "column,row", on a map with tiles of 32 pixels. */
export function tilesOf(game: TestGame, sprite: string): string[] {
  return game.sprites(sprite).map(({ x, y }) => `${Math.floor(x / 32)},${Math.floor((y - 14) / 32)}`);
}
