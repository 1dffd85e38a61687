import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { builtFiles } from '../../tests/built-files.ts';
import { tempProject } from '../../tests/temp-project.ts';
import { toneSamples } from '../../tests/test-tone.ts';
import { wavFile } from '../../tests/wav-file.ts';
import { filesUnder, findScreens } from '../project/files.ts';

const PNG = readFileSync(path.join(import.meta.dirname, '../../icon.png'));
const WAV = wavFile(toneSamples(22050, 1), { sampleRate: 22050 });

const each = (content: string | Buffer, ...files: string[]) =>
  Object.fromEntries(files.map((file) => [file, content]));
const gameFiles = (site: Map<string, Buffer>): string[] =>
  [...site.keys()].filter((file) => /^(screens|stages)\//.test(file)).toSorted();
const screenWith = (assets: object): string => `import * as z from 'zod/mini';
export default { assets: ${JSON.stringify(assets)}, stage: z.object({}), main: () => ({}) };`;

const FRAME = { x: 0, y: 0, w: 8, h: 8 };
const SHEET = JSON.stringify({
  frames: [{ frame: FRAME, spriteSourceSize: FRAME, sourceSize: FRAME, duration: 100 }],
  meta: { image: 'sheet.png' },
});

test('a build ships what the game loads or a replaced stage could, and names the rest', async () => {
  const kept = {
    ...each(PNG, 'screens/_shared/hero.png', 'screens/_shared/sheet.png', 'screens/_shared/for a stage.png'),
    ...each(PNG, 'stages/title/spare.png'),
    ...each(WAV, 'stages/_voice/hello.wav', 'stages/title/spare.wav'),
    ...each('…', 'screens/_shared/OFL.txt', 'screens/_shared/LICENSE', 'stages/Font-Licence-1.1.md'),
    'screens/_shared/sheet.json': SHEET,
    'stages/title/one.json': '{ "$assets": { "a": "/screens/_shared/for a stage.png" } }',
  };
  const leftOut = {
    ...each(PNG, 'screens/_shared/unused.png', 'screens/_shared/credits.png', 'stages/title/hero.psd'),
    ...each(WAV, 'screens/_shared/unused.wav'),
    ...each('…', 'screens/Thumbs.db', 'screens/title.ts.orig', 'screens/notes.txt', 'screens/#old.ts'),
    ...each(
      '…',
      'stages/title/desktop.ini',
      'stages/title/one.json.orig',
      'stages/TODO',
      'stages/credits.txt.bak',
    ),
    'screens/_shared/ideas.json': '[]',
  };
  const { site, said } = await builtFiles({
    'screens/title.ts': screenWith({ hero: '_shared/hero.png', sheet: '_shared/sheet.json' }),
    ...kept,
    ...leftOut,
  });
  expect(gameFiles(site)).toEqual(Object.keys(kept).toSorted());
  const listed = said.slice(said.indexOf('Left out')).match(/(?<=^ {2}).*/gm);
  expect(listed?.toSorted()).toEqual(Object.keys(leftOut).toSorted());
  expect(site.get('stages/_voice/hello.wav')!.length).toBeLessThan(WAV.length / 3);
  expect(site.has('.nojekyll')).toBe(true);
});

test('what the page names by its path ships untouched', async () => {
  const named = {
    ...each(PNG, 'screens/_page/card.png', 'screens/_page/map 1.png', 'screens/_gallery/1.png'),
    ...each(PNG, 'screens/_help/keys.png', 'screens/_page/press.png'),
    'screens/_help/index.html': '<img src="keys.png">',
    'screens/_page/scores.csv': '1,2',
    'screens/_page/ding.wav': WAV,
  };
  const { site } = await builtFiles({
    ...named,
    ...each(PNG, 'screens/_page/unused.png', 'screens/_page/backdrop.png'),
    'index.html': `<meta name="card" content="https://games.example/mine/screens/_page/card.png">
      <link rel="stylesheet" href="./style.css">
      <a href="screens/_help/index.html">Help</a> <a href="screens/_page/map%201.png">Map</a>
      <script type="module">import './page.ts'; new Audio('screens/_page/ding.wav').play();</script>`,
    'page.ts': "fetch('screens/_page/scores.csv'); open(`screens/_gallery/${location.hash}.png`);",
    'style.css': 'body { background: url(screens/_page/backdrop.png) }',
    'public/press.html': '<img src="screens/_page/press.png">',
  });
  expect(gameFiles(site)).toEqual(Object.keys(named).toSorted());
  expect(site.get('screens/_page/ding.wav')!.equals(WAV)).toBe(true);
  expect([...site.keys()]).toContainEqual(expect.stringMatching(/^assets\/backdrop-.*\.png$/));
});

test('shipAsIs keeps files and folders untouched, and warns of one that is not there', async () => {
  const { site, warnings } = await builtFiles({
    'game.ts': `export default { id: 'a', title: 'A', shipAsIs: ['./screens/_mods/', 'stages/a.wav', 'gone'] };`,
    ...each(WAV, 'screens/_mods/deep/a.wav', 'screens/_mods2/a.wav', 'stages/a.wav'),
  });
  expect(gameFiles(site)).toEqual(['screens/_mods/deep/a.wav', 'stages/a.wav']);
  for (const file of gameFiles(site)) expect(site.get(file)!.equals(WAV)).toBe(true);
  expect(warnings).toEqual(['game.ts: "shipAsIs" names gone, and there is no such file or folder']);
});

test('a name may start with "#", and only what editors and systems leave is hidden', () => {
  const shown = ['stages/a/#1.png', 'stages/a/#2 boss.json'];
  const hidden = ['stages/a/#b.json#', 'stages/a/.#b.json', 'stages/a/b.json~', 'stages/.DS_Store'];
  const { root } = tempProject(each('', ...shown, ...hidden, 'screens/#old.ts', 'screens/#older/index.ts'));
  expect(filesUnder(root, 'stages')).toEqual(shown);
  expect(findScreens(root)).toEqual([['title', 'screens/title.ts']]);
});
