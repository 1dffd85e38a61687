import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unpackTar } from 'modern-tar';
import { describe, expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';
import { filesUnder } from '../project/files.ts';
import { loadProject } from '../project/load-project.ts';
import { packageRoot } from '../project/own-package.ts';
import { play } from '../testing/index.ts';
import { TEMPLATES } from './templates.ts';

const read = (...parts: string[]) => readFileSync(path.join(...parts), 'utf8');

describe('new', () => {
  test('a name stays text, and each game has its own id', async () => {
    const { root } = tempProject({ 'one/.keep': '', 'two/.keep': '' });
    const name = "星 Bob's $& (ゲーム)";
    const { code, out } = await gameflagIn(`${root}/one`, 'new', name);
    await gameflagIn(`${root}/two`, 'new', name);
    expect([code, out]).toEqual([0, expect.stringContaining('npm install')]);

    const [one, two] = [`${root}/one/${name}`, `${root}/two/${name}`];
    const { game } = (await loadProject(one)).project;
    expect(game.title).toBe(name);
    expect(game.id).not.toBe((await loadProject(two)).project.game.id);
    expect((await play({ root: one })).texts()).toContain(name);
    expect(read(one, 'index.html')).toContain("<title>星 Bob's $&#38; (ゲーム)</title>");
    expect(JSON.parse(read(one, 'package.json')).name).toBe('bob-s');
  });

  test('the editor knows the stages before anything is installed', async () => {
    const { root } = tempProject();
    rmSync(`${root}/node_modules`, { recursive: true });
    await gameflagIn(root, 'new', 'game');
    const written = filesUnder(`${root}/game`, '.gameflag').map((file) => read(root, 'game', file));
    expect(written.join('\n')).toContain('Pixels that the firefly moves');
  });

  test('the demo is our game with another id, its font and no tests', { tags: 'slow' }, async () => {
    const { root } = tempProject();
    await gameflagIn(root, 'new', 'demo', '--template', 'demo');
    expect(filesUnder(`${root}/demo`, 'screens')).toEqual(
      filesUnder(packageRoot, 'screens').filter((file) => !file.endsWith('.test.ts')),
    );
    expect(read(root, 'demo/game.ts')).toMatch(/id: 'demo\.[\da-f-]{36}'/);
    expect(JSON.parse(read(root, 'demo/package.json')).dependencies).toHaveProperty([
      '@fontsource/dotgothic16',
    ]);
  });

  test.each(Object.keys(TEMPLATES))(
    'the %s template has every file that its page links to',
    { tags: 'slow' },
    async (template) => {
      const { root } = tempProject();
      await gameflagIn(root, 'new', 'game', '--template', template);
      const links = [...read(root, 'game/index.html').matchAll(/href="(.*?)"/g)].map(([, file]) => file);
      expect(links).toContain('./icon.png');
      expect(links.filter((file) => !existsSync(path.join(root, 'game', file)))).toEqual([]);
    },
  );

  test('a folder must be empty', async () => {
    const { root } = tempProject({ 'full/notes.txt': 'mine' });
    for (const taken of ['full', 'full/notes.txt'])
      expect((await gameflagIn(root, 'new', taken)).err).toContain('is not an empty folder');
    expect(filesUnder(root, 'full')).toEqual(['full/notes.txt']);
    mkdirSync(`${root}/empty`);
    expect((await gameflagIn(`${root}/empty`, 'new', '.')).code).toBe(0);
  });

  test('a project carries the engine, built, and with no script to approve', async () => {
    const { root } = tempProject();
    await gameflagIn(root, 'new', 'game');
    const source = JSON.parse(read(root, 'game/package.json')).dependencies.gameflag;
    expect(source).toMatch(/^file:vendor\/gameflag-[\d.]+\.tgz$/);
    const entries = await unpackTar(gunzipSync(readFileSync(`${root}/game/${source.slice('file:'.length)}`)));
    const files = new Map(entries.map(({ header, data }) => [header.name, data]));
    expect([...files.keys()]).toContain('package/lib/tools/cli/main.js');
    const manifest = JSON.parse(new TextDecoder().decode(files.get('package/package.json')));
    expect([manifest.name, manifest.scripts]).toEqual(['gameflag', undefined]);
  });
});

describe('add', () => {
  const shop: Files = {
    'screens/shop/index.ts': `import { defineScreen, int } from 'gameflag';
import * as z from 'zod';
import { PRICE } from '../_shared/prices';
export default defineScreen({
  flags: { gold: int({ max: PRICE }) },
  stage: z.object({}),
  tables: { wares: z.object({}) },
  stageLists: { town: z.object({}) },
  assets: { bell: '../_shared/bell.wav' },
  main({ jump, input }) {
    return { update: () => (input.pressed('cancel') ? jump('title') : jump('town')) };
  },
});`,
    'screens/shop/shop.test.ts': '',
    'screens/town.ts': 'export default { main() {} };',
    'screens/_shared/prices.ts': "import type { Coin } from './coin.ts';\nexport * from './base.ts';",
    'screens/_shared/base.ts': 'export const PRICE = 9;',
    'screens/_shared/coin.ts': 'export type Coin = number;',
    'screens/_shared/unused.ts': '',
    'screens/_shared/bell.wav': '',
    'screens/_shared/keeper.json': '{ "meta": { "image": "keeper.png" } }',
    'screens/_shared/keeper.png': '',
    'stages/shop/inn.json': '{ "$assets": { "keeper": "/screens/_shared/keeper.json" } }',
    'stages/shop/art/sign.png': '',
    'stages/_data/wares.json': '{}',
    'stages/_data/monsters.json': '{}',
  };
  const contents = (root: string) =>
    ['screens', 'stages', 'translations'].flatMap((folder) => filesUnder(root, folder));
  const addShop = (root: string) => gameflagIn(root, 'add', 'shop', '--from', tempProject(shop).root);

  test('copies what the screen needs, and no more', async () => {
    const { root } = tempProject();
    expect((await addShop(root)).code).toBe(0);
    const stayBehind = /test|town|unused|monsters/;
    expect(contents(root).toSorted()).toEqual(
      [...Object.keys(shop).filter((file) => !stayBehind.test(file)), 'screens/title.ts'].toSorted(),
    );
    expect((await addShop(root)).out).toContain('is already here');
  });

  test('names the jumps, flags and stage lists that need attention', async () => {
    const { root } = tempProject({
      'screens/bank.ts':
        "import { bool } from 'gameflag';\nexport default { flags: { gold: bool() }, main() {} };",
    });
    const { out } = await addShop(root);
    expect(out).toContain('redirects: {\n    "town": "title",\n  },');
    expect(out).toContain('flag "gold" disagrees');
    expect(out).toContain('lists the stages of "town"');
  });

  test('with --no-stages it copies none, and says what to write', async () => {
    const { root } = tempProject();
    const from = tempProject({
      ...shop,
      'screens/shop/index.ts': String(shop['screens/shop/index.ts'])
        .replace(
          'stage: z.object({})',
          "stage: z.object({ owner: z.string().describe('Who sells'), sign: z.string().optional() })",
        )
        .replace('wares: z.object({})', 'wares: z.object({ price: z.int() })'),
      'stages/_data/wares.json': '{ "rope": { "price": 3 } }',
    }).root;
    const { out } = await gameflagIn(root, 'add', 'shop', '--no-stages', '--from', from);
    expect(filesUnder(root, 'stages')).toEqual(['stages/_data/wares.json']);
    expect(read(root, 'stages/_data/wares.json')).toBe('{}\n');
    expect(out).toContain(
      'stages/shop/NAME.json, with:\n    "owner": Who sells\n  rows in stages/_data/wares.json, each with:\n    "price"',
    );
    expect(out).toContain('gameflag add town --no-stages');
  });

  test('it brings the font once, and keeps one that the game has chosen', async () => {
    const from = tempProject({
      ...shop,
      'package.json': '{ "type": "module", "devDependencies": { "@fonts/runes": "^2.0.0", "other": "1" } }',
      'style.css': `\uFEFF@font-face { font-family: Runes; src: url('@fonts/runes/a.woff2'), url("./my fonts/b.woff2"); }\r
body { color: red }\r\n#game { --gameflag-font: Runes, serif }`,
      'my fonts/b.woff2': 'glyphs',
    }).root;
    const { root } = tempProject({ 'style.css': "@import 'reset.css';\n/* --gameflag-font: Old; */" });
    expect((await gameflagIn(root, 'add', 'shop', '--from', from)).out).toContain('npm install');
    const styles = read(root, 'style.css');
    expect(styles).toMatch(/^@import.*@font-face.*--gameflag-font: Runes, serif;/s);
    expect(styles).not.toContain('red');
    expect(read(root, 'my fonts/b.woff2')).toBe('glyphs');
    expect(JSON.parse(read(root, 'package.json')).dependencies).toEqual({ '@fonts/runes': '^2.0.0' });
    await gameflagIn(root, 'add', 'town', '--from', from);
    expect(read(root, 'style.css')).toBe(styles);

    const own = tempProject({ 'style.css': '#game { --gameflag-font: Mine }' }).root;
    expect((await gameflagIn(own, 'add', 'shop', '--from', from)).out).toContain('keeps its own');
    expect(read(own, 'style.css')).toBe('#game { --gameflag-font: Mine }');
  });

  test(
    'our field comes with the screens that its stages name, and has no fault',
    { tags: 'slow' },
    async () => {
      const { root } = tempProject();
      expect((await gameflagIn(root, 'add', 'field')).out).toMatch(/"battle".* came too/);
      expect((await gameflagIn(root, 'check')).out).toContain('Found no faults');
    },
  );

  test.each(['screens/_shared/base.ts', 'screens/shop.ts', 'stages/shop/art'])(
    'another %s stops it, and nothing changes',
    async (file) => {
      const { root } = tempProject({ [file]: 'export default { main() {} };' });
      const before = contents(root);
      expect(await addShop(root)).toMatchObject({ code: 1, err: expect.stringContaining(`  ${file}`) });
      expect(contents(root)).toEqual(before);
    },
  );
});

describe('build', () => {
  test('a fault is printed once, with no stack and no zip', async () => {
    const { root } = tempProject({
      'index.html': read(packageRoot, 'templates/blank/index.html'),
      'style.css': '',
      'screens/a.ts': '\nconst = 1;',
    });
    const { code, err } = await gameflagIn(root, 'build', '--zip');
    expect([code, err]).toEqual([1, expect.stringMatching(/^screens\/a\.ts:2:7: /)]);
    expect(err).not.toMatch(/\n\s+at /);
    expect(existsSync(path.join(root, `${path.basename(root)}.zip`))).toBe(false);
  });
});

test.each([
  ['nwe', 'no command "nwe"; did you mean "new"?'],
  ['new', 'usage: gameflag new DIR'],
  ['new a b', 'usage: gameflag new DIR'],
  ['new a --template dmeo', 'did you mean "demo"?'],
  ['new a --template', 'argument missing'],
  ['new a#b', 'choose a path without "#"'],
  ['build --zap', 'did you mean "--zip"?'],
  ['dev --port many', '--port takes a whole number'],
  ['dev --port 70000', '--port goes up to 65535'],
  ['add scroes', 'did you mean "scores"?'],
  ['add shop --from nowhere', 'no game.ts in'],
])('gameflag %s is refused', async (line, message) => {
  const result = await gameflagIn(tempProject().root, ...line.split(' '));
  expect(result).toMatchObject({ code: 1, err: expect.stringContaining(message) });
});
