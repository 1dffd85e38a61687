// What a map gets from its project's classes, and what its properties switch on.

import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import type { TileMapData } from '../../runtime/kits/maps/map-data.ts';
import { createTileMap } from '../../runtime/kits/maps/tile-map.ts';
import { createCamera } from '../../runtime/drawing/camera.ts';
import { Graphics } from '../../runtime/drawing/graphics.ts';
import { packSprites } from '../../runtime/drawing/sprites.ts';
import type { Converted } from '../../runtime/stages/converted.ts';
import { differingPixels } from '../../tests/picture-difference.ts';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';
import { readOrConvert } from '../convert/project-files.ts';
import { headlessDisplay } from '../headless/node-host.ts';

function painted(
  width: number,
  height: number,
  ...rects: [string, number, number, number, number][]
): Buffer {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  for (const [fillStyle, ...box] of rects) Object.assign(context, { fillStyle }).fillRect(...box);
  return canvas.toBuffer('image/png');
}

const TILES = painted(32, 16, ['red', 0, 0, 8, 16], ['blue', 8, 0, 8, 16], ['lime', 16, 0, 16, 16]);
const on = (name: string, value = true): string =>
  `<properties><property name="${name}" type="bool" value="${value}"/></properties>`;
const cells = (csv: string, more = ''): string =>
  `<layer name="a" width="2" height="2" ${more}><data encoding="csv">${csv}</data></layer>`;
const tmx = (body: string, tiles = '', more = ''): string =>
  `<map width="2" height="2" tilewidth="16" tileheight="16" ${more}>
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/>${tiles}</tileset>${body}</map>`;

function project(map: string, files: Files = {}) {
  const { root, write } = tempProject({ 'stages/maps/a.tmx': map, 'stages/maps/tiles.png': TILES, ...files });
  async function read() {
    const bytes = await readOrConvert(root, 'stages/maps/a.tmx.gameflag.json');
    const { data, faults }: Converted = JSON.parse(Buffer.from(bytes).toString());
    return { data: data as TileMapData, map: createTileMap(data as TileMapData), faults };
  }
  return { root, write, read };
}

const member = (name: string, type: string, value: unknown, propertyType?: string) => ({
  name,
  type,
  value,
  propertyType,
});
const type = (name: string, useAs: string[], ...members: object[]) => ({
  type: 'class',
  name,
  useAs,
  members,
});
const CLASSES = JSON.stringify({
  propertyTypes: [
    { type: 'enum', name: 'Mood', storageType: 'string', values: ['calm', 'angry'] },
    type('Wall', ['tile'], member('solid', 'bool', true)),
    type('Roof', ['layer'], member('above', 'bool', true)),
    type('Room', ['map'], member('walled', 'bool', true)),
    type('Pest', ['layer'], member('speed', 'int', 99)),
    type(
      'Pest',
      ['object'],
      member('speed', 'int', 3),
      member('mood', 'string', 'calm', 'Mood'),
      member('stats', 'class', { hp: 5 }, 'Stats'),
    ),
    type(
      'Stats',
      ['property'],
      member('hp', 'int', 1),
      member('mp', 'int', 1),
      member('reach', 'class', {}, 'Reach'),
    ),
    type('Reach', ['property'], member('near', 'float', 0.5), member('far', 'int', 9)),
  ],
});
const CLASSY = tmx(
  `${cells('2,0,0,0', 'class="Roof"')}<objectgroup>
<object id="1" type="Pest"/>
<object id="2" class="Pest"><properties><property name="speed" type="int" value="0"/>
  <property name="stats" type="class" propertytype="Stats"><properties><property name="mp" type="int" value="7"/></properties></property>
  <property name="aims" type="list"><item type="class" propertytype="Reach"/></property></properties></object>
<object id="3" gid="2"/><object id="4" gid="2" type="Unknown"/></objectgroup>`,
  '<tile id="1" type="Wall"/>',
  'class="Room"',
);

test.each([
  ['stages/maps/world.tiled-project', CLASSES],
  ['world.tiled-project', `\ufeff${JSON.stringify(JSON.parse(CLASSES), null, 1).replaceAll('\n', '\r\n')}`],
])('tiles, objects, layers and the map take their defaults from %s', async (file, classes) => {
  const { data, map, faults } = await project(CLASSY, { [file]: classes }).read();
  expect([faults, map.isSolid(0, 0), map.properties, data.layers[0].properties]).toEqual([
    [],
    true,
    { walled: true },
    { above: true },
  ]);
  const reach = { near: 0.5, far: 9 };
  expect(map.objects.map(({ properties }) => properties)).toEqual([
    { speed: 3, mood: 'calm', stats: { hp: 5, mp: 1, reach } },
    { speed: 0, mood: 'calm', stats: { hp: 5, mp: 7, reach }, aims: [reach] },
    { solid: true },
    {},
  ]);
});

test('a project file that appears, changes or breaks is noticed', async () => {
  const { write, read } = project(CLASSY);
  const speeds = [];
  for (const classes of [
    undefined,
    CLASSES,
    CLASSES.replace('"value":3', '"value":44'),
    '{ "propertyTypes": [',
  ]) {
    write({ 'stages/a.tiled-project': classes });
    speeds.push((await read()).map.objects[0].properties.speed);
  }
  expect(speeds).toEqual([undefined, 3, 44, undefined]);
  expect((await read()).faults).toMatchObject([{ file: 'stages/a.tiled-project', isWarning: true }]);
});

test('import finds a project file above the folder that it runs in', async () => {
  const { root } = project(CLASSY, { 'a.tiled-project': CLASSES });
  await gameflagIn(`${root}/stages/maps`, 'import', 'a.tmx', '--out', '../../a.json');
  expect(JSON.parse(readFileSync(`${root}/a.json`, 'utf8')).objects[0].properties.speed).toBe(3);
});

const shapeTile = (shape: string): string => `<tile id="0"><objectgroup>${shape}</objectgroup></tile>`;

test.each([
  ['rectangle', '<object y="8" width="16" height="8"/>', 24],
  ['polygon', '<object y="16"><polygon points="0,0 16,-16 16,0"/></object>', 24],
  ['polyline', '<object y="3"><polyline points="0,0 8,0 16,9"/></object>', 19],
  ['ellipse', '<object x="2" y="6" width="10" height="10"><ellipse/></object>', 22],
  ['turned rectangle', '<object x="16" y="5" width="4" height="16" rotation="90"/>', 21],
])(
  "a tile's %s stops a box if the map has tileShapes, and is a warning if the map does not say",
  async (_, shape, feet) => {
    const results = [];
    for (const properties of [on('tileShapes'), on('tileShapes', false), '']) {
      const { map, faults } = await project(tmx(properties + cells('0,0,1,0'), shapeTile(shape))).read();
      const box = { x: 4, y: 0, width: 4, height: 8 };
      map.move(box, 0, 100);
      results.push([box.y + 8, ...faults.map(({ message }) => message)]);
    }
    expect(results).toEqual([
      [feet],
      [16],
      [16, expect.stringContaining('tile 0 of "t" has its own collision shape')],
    ]);
  },
);

test('a shape that fills its tile is no cause for a warning', async () => {
  const { faults } = await project(
    tmx(cells('1,0,0,0'), shapeTile('<object width="16" height="15.9"/>')),
  ).read();
  expect(faults).toEqual([]);
});

const OBJECTS = `<object gid="2" x="4" y="20" width="4" height="8"/><object gid="2147483649" x="0" y="16"/>
<object gid="1" x="16" y="16" rotation="90"/><object gid="2" x="16" y="16" visible="0"/><object x="16" width="9" height="9"/>`;

test.each([
  ['not drawn', tmx(`<objectgroup>${OBJECTS}</objectgroup>`), painted(32, 32)],
  [
    'stretched, flipped, turned and sorted by their feet, with drawObjects',
    tmx(`<objectgroup>${on('drawObjects')}${OBJECTS}</objectgroup>`),
    painted(
      32,
      32,
      ['blue', 0, 0, 8, 16],
      ['red', 8, 0, 8, 16],
      ['lime', 4, 12, 4, 8],
      ['red', 16, 16, 16, 8],
      ['blue', 16, 24, 16, 8],
    ),
  ],
  [
    "drawn from a template's own tileset, and flipped on the diagonal",
    tmx(
      `${on('drawObjects')}<objectgroup><object template="a.tx" y="16"/><object gid="536870913" x="16" y="16"/></objectgroup>`,
    ),
    painted(32, 32, ['lime', 0, 0, 16, 16], ['red', 16, 0, 16, 8], ['blue', 16, 8, 16, 8]),
  ],
  [
    'under the layers above theirs',
    tmx(
      `${on('drawObjects')}<objectgroup offsetx="8"><object gid="1" y="16"/></objectgroup>${cells('2,0,0,0')}`,
    ),
    painted(40, 32, ['lime', 0, 0, 16, 16], ['blue', 16, 0, 8, 16]),
  ],
])('tile objects are %s', async (_, map, expected) => {
  const { root } = project(map, {
    'stages/maps/a.tx': '<template><tileset firstgid="1" source="b.tsx"/><object gid="2"/></template>',
    'stages/maps/b.tsx': '<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>',
  });
  await gameflagIn(root, 'import', 'stages/maps/a.tmx', '--out', 'a.json');
  await gameflagIn(root, 'import', 'a.json', '--out', 'b.json', '--preview', 'b.png');
  expect(await differingPixels(`${root}/b.png`, expected)).toBe(0);
});

test('the background is drawn only if asked for, and an object that a screen hides is not drawn', async () => {
  async function drawn(properties: string, hides: boolean = false): Promise<number[]> {
    const body = `${properties}<objectgroup>${on('drawObjects')}<object gid="1" y="16"/></objectgroup>`;
    const { data, map } = await project(tmx(body, '', 'backgroundcolor="#123456"')).read();
    if (hides) map.objects[0].visible = false;
    const sheet = { picture: { width: 32, height: 16 }, width: 32, height: 16, cuts: [], tags: {} };
    const g = new Graphics(32, 32, headlessDisplay);
    g.begin(packSprites(new Map([['tiles.png', sheet]]), { width: 1, height: 1 }), 0, 1, 0);
    map.draw(g, createCamera({ width: 32, height: 32, start: { x: 16, y: 16 } }));
    return [g.list.background, g.list.quadCount, Number(data.objects[0].visible)];
  }
  expect([await drawn(''), await drawn(on('drawBackground'), true)]).toEqual([
    [0, 1, 1],
    [0x123456, 0, 1],
  ]);
});
