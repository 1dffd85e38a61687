import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { createServer } from 'vite';
import { expect, test } from 'vitest';
import { createResources } from '../../runtime/assets/resources.ts';
import { loadScreen } from '../../runtime/runner/load-screen.ts';
import { differingPixels } from '../../tests/picture-difference.ts';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { loadProject } from '../project/load-project.ts';
import { gameflag } from '../vite/index.ts';
import { shippedFiles } from '../vite/shipped-files.ts';

/** A row of squares of 8 pixels. */
function squares(...colors: string[]): Buffer {
  const canvas = createCanvas(colors.length * 8, 8);
  const context = canvas.getContext('2d');
  colors.forEach((color, at) => Object.assign(context, { fillStyle: color }).fillRect(at * 8, 0, 8, 8));
  return canvas.toBuffer('image/png');
}

const tileset = (image = 'source="the tiles.png"') =>
  `<tileset name="t" tilewidth="8" tileheight="8">\n<image ${image}/></tileset>`;
const tmx = (body: string, source = 'tiles.tsx') =>
  `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">\n<tileset firstgid="1" source="${source}"/>\n${body}</map>`;
const layer = (data = '<data encoding="csv">2,1</data>') =>
  `<layer name="a" width="2" height="1">${data}</layer>`;
const packed = (compression: string, bytes: Buffer) =>
  layer(`<data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data>`);
const CELLS = Buffer.from(Uint32Array.of(2, 1).buffer);

async function importMap(map: string | Uint8Array, files: Files = {}) {
  const { root } = tempProject({
    'a.tmx': map,
    'tiles.tsx': tileset(),
    'the tiles.png': squares('red', 'blue'),
    ...files,
  });
  const result = await gameflagIn(root, 'import', 'a.tmx', '--out', 'out/a.json', '--preview', 'a.png');
  return {
    ...result,
    root,
    said: JSON.stringify(result),
    data: () => JSON.parse(readFileSync(`${root}/out/a.json`, 'utf8')),
  };
}

test.each([
  ['tile elements', tmx(layer('<data><tile gid="2"/><tile gid="1"/></data>'))],
  ['zlib', tmx(packed('zlib', deflateSync(CELLS)))],
  ['gzip', tmx(packed('gzip', gzipSync(CELLS)))],
  ['a byte order mark and a backslash', `\ufeff${tmx(layer(), '.\\tiles.tsx')}`],
  ['UTF-16', Buffer.from(`\ufeff${tmx(layer())}`, 'utf16le')],
])('reads a map with %s', async (_, map) => {
  const { root, data } = await importMap(map);
  expect(data().images).toEqual(['../the tiles.png']);
  expect(await differingPixels(`${root}/a.png`, squares('blue', 'red'))).toBe(0);
});

test('an embedded image with a transparent colour becomes a file', async () => {
  const image = `<image format="png" trans="0000ff"><data encoding="base64">${squares('red', 'blue').toString('base64')}</data></image>`;
  const { root, data } = await importMap(tmx(layer()), {
    'tiles.tsx': `<tileset tilewidth="8" tileheight="8">${image}</tileset>`,
  });
  expect(data().images).toEqual(['a.1.png']);
  expect(await differingPixels(`${root}/a.png`, squares('transparent', 'red'))).toBe(0);
});

test('a tile may be a part of its image, and be scaled to the cell', async () => {
  const image = '<image source="the tiles.png"/>';
  const tiles = `<tile id="0" x="0" y="0" width="2" height="2">${image}</tile><tile id="1" x="8" y="0" width="8" height="4">${image}</tile>`;
  const collection = (fill: string) => ({
    'tiles.tsx': `<tileset tilewidth="8" tileheight="4" tilerendersize="grid" fillmode="${fill}">${tiles}</tileset>`,
  });
  const stretched = await importMap(tmx(layer()), collection('stretch'));
  expect(await differingPixels(`${stretched.root}/a.png`, squares('blue', 'red'))).toBe(0);
  // Kept to its shape, the blue tile leaves two clear rows above it and two below.
  const fitted = await importMap(tmx(layer()), collection('preserve-aspect-fit'));
  expect(await differingPixels(`${fitted.root}/a.png`, squares('blue', 'red'))).toBe(32);
});

test('a stage may point at a map that was imported before', async () => {
  const { root } = tempProject({
    'screens/title.ts': `import { createTileMap, defineScreen, tileMapFile } from 'gameflag';
      import * as z from 'zod';
      export default defineScreen({ stage: z.object({ map: tileMapFile() }), main({ stage, gameflag }) {
        gameflag[2] = createTileMap(stage.map).tileAt('a', 0, 0); } });`,
    'stages/title/one.json': '{ "map": "maps/a.json" }',
    'stages/title/a.tmx': tmx(layer()),
    'stages/title/tiles.tsx': tileset(),
    'stages/title/the tiles.png': squares('red', 'blue'),
  });
  await gameflagIn(root, 'import', 'stages/title/a.tmx', '--out', 'stages/title/maps/a.json');
  expect(JSON.parse((await gameflagIn(root, 'run')).out).gameflag[2]).toBe(2);
});

test('a sheet too wide for a texture is cut up', async () => {
  const wide = squares(...Array(511).fill('black'), 'lime', 'blue');
  const { root, data } = await importMap(tmx(layer('<data encoding="csv">513,512</data>')), {
    'the tiles.png': wide,
  });
  expect(data().images).toHaveLength(2);
  expect(await differingPixels(`${root}/a.png`, squares('blue', 'lime'))).toBe(0);
});

test('a polygon is placed by its box, with class and list properties', async () => {
  const { data } = await importMap(
    tmx(`<group offsetx="100"><objectgroup><object x="5" y="5"><polygon points="0,0 -2,3 4,-1"/><properties>
      <property name="door" type="class"><properties><property name="open" type="bool" value="false"/></properties></property>
      <property name="loot" type="list"><item type="int" value="3"/><item value="key"/></property>
    </properties></object></objectgroup></group>`),
  );
  const [object] = data().objects;
  expect(object).toMatchObject({
    x: 103,
    y: 4,
    width: 6,
    height: 4,
    properties: { door: { open: false }, loot: [3, 'key'] },
  });
  expect(object.points[0]).toEqual({ x: 2, y: 1 });
});

test.each([
  [1, 'a.tmx:1:6: this map is isometric', tmx('').replace('orthogonal', 'isometric')],
  [1, 'a.tmx:2:23: no file gone.tsx', tmx('', 'gone.tsx')],
  [1, 'has 1 cells here', tmx(layer('<data encoding="csv">1</data>'))],
  [1, 'unpacks to more cells', tmx(packed('zlib', deflateSync(Buffer.alloc(1e7))))],
  [1, 'too large', tmx('<layer width="99999" height="99999"/>')],
  [1, 'nested deeper', tmx('<group>'.repeat(50_000) + '</group>'.repeat(50_000))],
  [1, 'not valid XML', tmx('<layer>')],
  [0, 'warning: layer', tmx(layer().replace('name', 'mode="multiply" name'))],
])('exits %i and says "%s"', async (code, message, map) => {
  expect(await importMap(map)).toMatchObject({ code, said: expect.stringContaining(message) });
});

const GAME: Files = {
  'screens/field.ts': `import { createTileMap, defineScreen, tileMapFile } from 'gameflag';
    import * as z from 'zod';
    export default defineScreen({
      stage: z.object({ map: tileMapFile() }).refine(({ map }) => map.columns === 2),
      main: ({ stage }) => (createTileMap(stage.map), {}),
    });`,
  'stages/field/town.json': '{ "map": "maps/a.tmx" }',
  'stages/field/maps/a.tmx': tmx(layer(), '../../_data/art/tiles.tsx'),
  'stages/_data/art/tiles.tsx': tileset(),
  'stages/_data/art/the tiles.png': squares('red', 'blue'),
};

test("a map's images are the screen's sheets, and its content is in the fingerprint", async () => {
  const load = async (files: Files) => {
    const { root, project } = await loadProject(tempProject(files).root);
    const host = createNodeHost(root);
    return loadScreen(project, host, createResources(host), { screen: 'field', stage: 'town' });
  };
  const before = await load(GAME);
  const after = await load({
    ...GAME,
    'stages/field/maps/a.tmx': String(GAME['stages/field/maps/a.tmx']).replace('2,1', '1,1'),
  });
  expect(before.sprites.get('stages/_data/art/the tiles.png').width).toBe(16);
  expect(after.data!.fingerprint).not.toBe(before.data!.fingerprint);
});

test('check places a fault in the tileset', async () => {
  const { root } = tempProject({ ...GAME, 'stages/_data/art/tiles.tsx': tileset('source="The tiles.png"') });
  expect(JSON.stringify(await gameflagIn(root, 'check'))).toMatch(
    /stages\/_data\/art\/tiles\.tsx:2:\d+: no file .*Letter case/,
  );
});

test('a build ships the converted map and no Tiled file; add copies them all', async () => {
  const { root } = tempProject(GAME);
  expect([...(await shippedFiles(root)).keys()].toSorted()).toEqual([
    'stages/_data/art/the tiles.png',
    'stages/field/maps/a.tmx.gameflag.json',
    'stages/field/town.json',
  ]);
  const other = tempProject().root;
  await gameflagIn(other, 'add', 'field', '--from', root);
  expect((await shippedFiles(other)).size).toBe(3);
});

test('the dev server converts, and tells the page when a tileset is saved', async () => {
  const { root, write } = tempProject(GAME);
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: gameflag(),
    server: { port: 0 },
  });
  try {
    await server.listen();
    const file = 'stages/field/maps/a.tmx.gameflag.json';
    const fetchMap = async () => (await fetch(server.resolvedUrls!.local[0] + file)).json();
    expect((await fetchMap()).data.grids[0].spacing).toBe(0);
    const sent: unknown[] = [];
    server.environments.client.hot.send = (...message: unknown[]) => void sent.push(message);
    write({ 'stages/_data/art/tiles.tsx': tileset().replace('name', 'spacing="1" name') });
    await expect.poll(() => JSON.stringify(sent), { timeout: 30_000 }).toContain(file);
    expect((await fetchMap()).data.grids[0].spacing).toBe(1);
  } finally {
    await server.close();
  }
});
