// Maps from other projects, against the pictures that Tiled makes of them. They are not in this repository.

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createTileMap } from '../../runtime/kits/maps/tile-map.ts';
import { runCli } from '../../tools/cli/cli.ts';
import { differingPixels } from '../picture-difference.ts';

const CORPUS = path.resolve(import.meta.dirname, '../../../shared/formats/tiled');
if (!existsSync(CORPUS)) throw new Error(`the corpus is missing: ${CORPUS}`);
const cwd = mkdtempSync(path.join(tmpdir(), 'gameflag-corpus-'));
afterAll(() => rmSync(cwd, { recursive: true }));

async function importMap(name: string, ...options: string[]) {
  const folder = path.join(CORPUS, name);
  const file = path.join(
    folder,
    readdirSync(folder).find((each) => each.startsWith('map.'))!,
  );
  const complaints: string[] = [];
  const code = await runCli(['import', file, '--out', `${name}.json`, ...options], {
    cwd,
    print() {},
    complain: (text) => complaints.push(text),
  });
  return { code, complaints };
}

async function play(name: string) {
  await importMap(name);
  return createTileMap(JSON.parse(readFileSync(path.join(cwd, `${name}.json`), 'utf8')));
}

const orthogonal = readdirSync(CORPUS).filter((name) => !name.startsWith('refuse-'));

test('the corpus is whole', () => expect(orthogonal.length).toBeGreaterThanOrEqual(16));

test.each(orthogonal)('%s looks as it does in Tiled', async (name) => {
  const { code, complaints } = await importMap(name, '--preview', `${name}.png`);
  expect([code, complaints.filter((each) => !each.includes('"tileShapes"'))]).toEqual([0, []]);
  expect(await differingPixels(path.join(cwd, `${name}.png`), path.join(CORPUS, name, 'expected.png'))).toBe(
    0,
  );
});

test('a hexagonal map is refused by name', async () => {
  const { code, complaints } = await importMap('refuse-hexagonal');
  expect(code).toBe(1);
  expect(complaints[0]).toMatch(/map\.tmx:2:\d+: this map is hexagonal/);
  expect(existsSync(path.join(cwd, 'refuse-hexagonal.json'))).toBe(false);
});

test('objects keep their shape, class and typed properties', async () => {
  const [maggots, chest] = (await play('outside')).objects;
  expect(maggots).toEqual({
    id: 1,
    name: 'maggots',
    type: 'location',
    layer: 'Objects',
    x: 435,
    y: 74,
    width: 155,
    height: 99,
    rotation: 0,
    shape: 'rectangle',
    visible: true,
    properties: { spawncount: 5, spawntype: 'maggot' },
  });
  expect(chest).toMatchObject({ shape: 'ellipse', type: 'trigger', x: 201, y: 200 });
});

test('a template gives what its instance leaves out, and a tile object is placed by its top left', async () => {
  const [plain, tile, resized, flipped] = (await play('scifi-templates')).objects;
  expect(plain).toMatchObject({
    shape: 'tile',
    x: 32,
    y: 0,
    width: 32,
    height: 32,
    properties: { property: 1 },
  });
  expect(tile).toMatchObject({ x: 0, y: 0, tile: 45 });
  expect(resized).toMatchObject({ x: 0, y: 32, width: 64, height: 32, properties: { property: 1 } });
  expect(flipped).toMatchObject({ x: 64, y: 0, tile: 3221225517 });
  const coin = (await play('town-mixed-formats')).objects.find(({ name }) => name === 'Coin');
  expect(coin).toMatchObject({ type: 'Collectable', width: 16, properties: { item: 'coin' } });
});
