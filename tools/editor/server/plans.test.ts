import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { picture } from '../../../tests/novel-project.ts';
import { type Files, tempProject } from '../../../tests/temp-project.ts';
import { checkProject } from '../../check/check-project.ts';
import { readProject } from '../../project/load-project.ts';
import { openModules } from '../../project/modules.ts';
import { recordRelease } from '../../release/record-release.ts';
import type { Asked, Plans } from '../shared/protocol.ts';
import { createAnswers } from './editor-requests.ts';

const XML = `\uFEFF<?xml version="1.0" encoding="UTF-8"?>
<!-- 港 😀 <object id="1"/> -->
<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16" nextlayerid="4" nextobjectid="3">
\t<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="t.png"/><tile id="0"><objectgroup><object id="1" x="9"/></objectgroup></tile></tileset>
\t<group id="1" offsetx="4">
\t\t<objectgroup id="2" offsety="8">
\t\t\t<object name='a > b' id="1" x='1.5'  width="16" height="16"/>
\t\t\t<object id="2" name="chest" x="16" y="16">
\t\t\t\t<point/>
\t\t\t</object>
\t\t</objectgroup>
\t</group>
</map>
`.replaceAll('\n', '\r\n');

const TMJ = `{ "height":4, "width":4, "tileheight":16, "tilewidth":16, "type":"map",
 "layers":[
        {
         "objects":[
                {
                 "id":1,
                 "name":"a",
                 "x":1.50,
                 "y":0
                }],
         "offsetx":4,
         "type":"objectgroup"
        }],
 "nextobjectid":2
}`;

const GAME: Files = {
  'game.ts': `\uFEFFimport { defineGame } from 'gameflag';\r\nexport default defineGame({\r\n  id: 'é', // Never change it\r\n  title: 'Test' // Last\r\n});\r\n`,
  'screens/title.ts': `import { defineScreen } from 'gameflag';
export default defineScreen({ main: ({ jump }) => jump('room', 'hall') });`,
  'screens/room.ts': `import { bool, defineScreen, defineScripts, int, ref, table, tileMapFile } from 'gameflag';
import * as z from 'zod';
const grammar = defineScripts({ commands: { go: z.object({ go: ref.stage('room') }) } });
export default defineScreen({
  flags: { ...grammar.flags, items: table({ rowsOf: 'items' }, int()), seen: table({ stagesOf: 'room' }, bool()) },
  tables: { items: z.object({ to: ref.destination().optional() }) },
  stage: z.object({ map: tileMapFile(), prices: z.record(ref.row('items'), z.int()).optional(), events: grammar.events }),
  main() {},
});`,
  'stages/_data/items.json': '{ "key": { "to": "room/attic" } }',
  'stages/room/t.png': picture(16, 16, '#fff'),
  'stages/room/hall.tmx': XML,
  'stages/room/attic.tmj': TMJ,
  'stages/room/hall.json': `{
  "$yarn": "hall.yarn",
  "map": "hall.tmx",
  "prices": { "key": 3 },
  "events": {
    "chest": { "once": true, "do": "Chest" },
    "peek": { "if": "once.room/attic/box", "do": [{ "call": "room", "stage": "attic", "label": "up" }, { "run": "chest" }] }
  }
}`,
  'stages/room/hall.yarn':
    'title: Chest\r\n---\r\nThe attic key! <<if $seen.attic and $items.key < 1>> #line:a\r\n<<give key>>\r\n<<go attic>>\r\n===\r\n',
  'stages/room/attic.json':
    '{ "map": "attic.tmj", "events": { "box": { "once": true, "do": [{ "say": "{items.key} keys" }] } } }',
};

async function openProject(files: Files = {}) {
  const { root } = tempProject({ ...GAME, ...files });
  const modules = await openModules(root);
  onTestFinished(() => modules.close());
  const current = () => (modules.reset([path.join(root, 'game.ts')]), readProject(root, modules));
  const answers = createAnswers(root, { current, onWritten() {} });
  return {
    answers,
    current,
    read: (file: string) =>
      readFileSync(
        path.join(root, file.includes('/') || file === 'game.ts' ? file : `stages/room/${file}`),
        'utf8',
      ),
    faults: async () => (await checkProject(await current())).map(({ message }) => message),
    async perform<Name extends keyof Plans>(name: Name, asked: Asked<Name>) {
      const { changes, note } = await answers[name](asked as never);
      expect(await answers.write({ changes })).toEqual({ stale: [] });
      return note;
    },
  };
}

test(
  'renaming a released stage, row and event updates each use, and leaves check with nothing to say',
  { tags: 'slow' },
  async () => {
    const { perform, read, faults, current } = await openProject();
    recordRelease(await current());
    await perform('renameFile', { file: 'stages/room/attic.json', name: '屋根 裏', redirects: true });
    await perform('renameKey', { file: 'stages/_data/items.json', path: ['key'], name: 'iron-key' });
    await perform('renameKey', { file: 'stages/room/hall.json', path: ['events', 'chest'], name: 'trunk' });
    await perform('renameFile', { file: 'stages/room/hall.yarn', name: 'story', redirects: false });
    expect(read('story.yarn')).toBe(
      'title: Chest\r\n---\r\nThe attic key! <<if $seen.屋根_裏 and $items.iron_key < 1>> #line:a\r\n<<give iron-key>>\r\n<<go "屋根 裏">>\r\n===\r\n',
    );
    expect(read('hall.json')).toBe(
      String(GAME['stages/room/hall.json'])
        .replaceAll('attic', '屋根 裏')
        .replace('key', 'iron-key')
        .replaceAll('"chest"', '"trunk"')
        .replace('hall.yarn', 'story.yarn'),
    );
    expect(read('hall.tmx')).toBe(XML.replace('"chest"', '"trunk"'));
    expect(read('stages/_data/items.json')).toBe('{ "iron-key": { "to": "room/屋根 裏" } }');
    expect(read('game.ts')).toBe(
      String(GAME['game.ts']).replace(
        "'Test' // Last",
        "'Test', // Last\r\n  redirects: { 'room/attic': 'room/屋根 裏' },\r\n  renames: { 'items.key': 'iron-key', 'room/hall/event:chest': 'trunk' }",
      ),
    );
    expect(await faults()).toEqual([]);
  },
);

test('renaming a stage back takes its redirect away, and says where code still names one', async () => {
  const { perform, read, faults } = await openProject({
    'game.ts': "export default { id: 'a', title: 'A' };",
  });
  const note = await perform('renameFile', { file: 'stages/room/hall.json', name: "it's", redirects: true });
  expect(note).toBe('The editor changes no code, and "hall" is also in screens/title.ts.');
  expect(await faults()).toEqual([]);
  await expect(perform('makeStage', { screen: 'room', stage: 'hall' })).rejects.toThrow(
    'game.ts redirects "room/hall"',
  );
  await perform('renameFile', { file: "stages/room/it's.json", name: 'hall', redirects: true });
  expect(read('game.ts')).not.toContain('redirects');
  expect(await faults()).toEqual([]);
});

test('new and copied stages get maps and scripts of their own, and a deleted one says what names it', async () => {
  const { perform, read, faults } = await openProject();
  await perform('duplicateFile', { file: 'stages/room/hall.json', name: 'wing' });
  await perform('makeStage', { screen: 'room', stage: 'yard' });
  await perform('makeScript', { stageFile: 'stages/room/wing.json', name: 'old well' });
  expect([read('wing.tmx'), read('yard.tmj')]).toEqual([XML, TMJ]);
  expect(read('wing.json')).toContain('"$yarn": ["wing.yarn", "old well.yarn"],');
  expect(read('yard.json')).toBe('{\n  "map": "yard.tmj",\n  "events": {}\n}\n');
  expect(await faults()).toEqual([]);
  for (const name of ['../up', '#1', 'a:b', 'NUL', 'HALL', ''])
    await expect(perform('makeStage', { screen: 'room', stage: name })).rejects.toThrow(
      /cannot be a file's name|exists already/,
    );
  expect(await perform('deleteFile', { file: 'stages/room/attic.json' })).toContain('stages/room/hall.yarn');
});

test('a map’s objects are changed, in XML and in JSON, and no other character is', async () => {
  const { perform, read, faults } = await openProject();
  const [xml, json] = ['stages/room/hall.tmx', 'stages/room/attic.tmj'];
  const by = { x: 16, y: 32, width: 0, height: 0 };
  for (const file of [xml, json]) {
    await perform('editMap', { file, edit: { move: 1, by } });
    await perform('editMap', { file, edit: { add: 'R&D "1"', at: { ...by, width: 16, height: 16 } } });
  }
  await perform('editMap', { file: xml, edit: { copy: 2, by, name: 'twin' } });
  await perform('editMap', { file: xml, edit: { remove: 2 } });
  expect(read(xml)).toBe(
    XML.replace('nextobjectid="3"', 'nextobjectid="5"')
      .replace(`x='1.5'  width="16" height="16"`, 'x="17.5"  width="16" height="16" y="32"')
      .replace(
        '<object id="2" name="chest" x="16" y="16">',
        '<object id="3" name="R&#38;D &#34;1&#34;" x="12" y="24" width="16" height="16"/>\r\n\t\t\t<object id="4" name="twin" x="32" y="48">',
      ),
  );
  expect(read(json).replace(/,\s*\{\s*"id": 2[^}]*\}/, '')).toBe(
    TMJ.replace('1.50', '17.5').replace('"y":0', '"y":32').replace('id":2', 'id":3'),
  );
  expect(JSON.parse(read(json)).layers[0].objects[1]).toMatchObject({ id: 2, name: 'R&D "1"', x: 12, y: 32 });
  expect(await faults()).toEqual([]);
});

test('removing a new event leaves its stage and its script as they were', async () => {
  const { perform, read } = await openProject();
  const [stageFile, file] = ['stages/room/hall.json', 'stages/room/hall.tmx'];
  const before = ['hall.json', 'hall.yarn'].map(read);
  await perform('addEvent', {
    stageFile,
    name: '2nd cat',
    event: {},
    script: ['Mew.'],
    map: { file, at: { x: 0, y: 0, width: 16, height: 16 } },
  });
  expect(read('hall.yarn')).toBe(`${before[1]}\r\ntitle: Node2ndCat\r\n---\r\nMew.\r\n===\r\n`);
  await perform('removeEvent', { stageFile, name: '2nd cat', map: { file, id: 3 } });
  expect(['hall.json', 'hall.yarn'].map(read)).toEqual(before);
  expect(read(file)).toBe(XML.replace('nextobjectid="3"', 'nextobjectid="4"'));
});
