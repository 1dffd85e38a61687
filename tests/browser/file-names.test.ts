// A file that passes `check` loads wherever the game runs, whatever its name.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { gameflag } from '../../tools/vite/index.ts';
import { serveProject } from '../serve-project.ts';
import { tempProject } from '../temp-project.ts';
import { buildSite, openGame, OUR_GAME, runFrames, sharedBrowser, statusOf, tap } from './harness/index.ts';
import { host, newProfile, openTab, visit } from './offline/editions.ts';

const NAMES = ['hero@2x', 'a&b+c,d=e$f;g', '100%', '%41', 'why?', '#2 boss', "it's (1) [2]", '海 مرحبا 🐟'];
/** Each as it is on disk, and as the game spells it. */
const SPELLINGS = [
  ...NAMES.map((name) => [name, name]),
  ['café が'.normalize('NFD'), 'café が'.normalize('NFC')],
  ['über'.normalize('NFC'), 'über'.normalize('NFD')],
  ['señor'.normalize('NFD'), 'señor'.normalize('NFD')],
];
const STAGES = SPELLINGS.map(([onDisk]) => onDisk);
const SCREEN = "l@v&l+1, it's 100% %41 海";

const read = (file: string): Buffer => readFileSync(path.join(OUR_GAME, file));
const mapWith = (image: string): string =>
  JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: 1,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    tilesets: [{ firstgid: 1, name: 'a', image, tilewidth: 8, tileheight: 8, tilecount: 1, columns: 1 }],
    layers: [{ type: 'tilelayer', name: 'ground', width: 1, height: 1, data: [1] }],
  });

/** Each stage has a picture, a sound and a map that are named like it. Confirm goes to the next. */
function oddlyNamedGame(): string {
  const files = SPELLINGS.flatMap(([onDisk, spelled]) => [
    [`screens/_shared/${onDisk}/${onDisk}.png`, read('icon.png')],
    [`stages/${SCREEN}/${onDisk}.ogg`, read('tests/fixtures/sounds/tone.opus')],
    [`stages/${SCREEN}/${onDisk}.tmj`, mapWith(`../../screens/_shared/${spelled}/${spelled}.png`)],
    [
      `stages/${SCREEN}/${onDisk}.json`,
      JSON.stringify({
        $assets: { picture: `/screens/_shared/${spelled}/${spelled}.png`, sound: `${spelled}.ogg` },
        map: `${spelled}.tmj`,
        next: STAGES[STAGES.indexOf(onDisk) + 1],
      }),
    ],
  ]);
  const jumping = (stage: string): string =>
    `main: ({ input, jump, stage }) => ({ update: () => void (input.pressed('confirm') && jump("${SCREEN}", ${stage})) })`;
  return tempProject({
    'index.html': read('tests/fixtures/games/index.html'),
    'game.ts': "export default { id: 'names', title: 'Names', offline: true };",
    'screens/title.ts': `export default { ${jumping(JSON.stringify(STAGES[0]))} };`,
    [`screens/${SCREEN}/index.ts`]: `import { tileMapFile } from 'gameflag';
      import * as z from 'zod';
      export default { stage: z.object({ map: tileMapFile(), next: z.string().optional() }), ${jumping('stage.next')} };`,
    ...Object.fromEntries(files),
  }).root;
}

async function expectEveryStagePlays(page: Page): Promise<void> {
  for (const stage of STAGES) {
    await tap(page, 'Enter');
    await runFrames(page, 1);
    expect(await statusOf(page)).toMatchObject({ screen: SCREEN, stage, state: 'playing' });
  }
}

test('any name works on the dev server', async () => {
  const server = await serveProject(oddlyNamedGame());
  onTestFinished(() => server.close());
  await expectEveryStagePlays(await openGame(await sharedBrowser(), server.resolvedUrls!.local[0]));
});

test('the dev server converts a map again after an edit, however its name is spelled', async () => {
  const root = oddlyNamedGame();
  const server = await serveProject(root);
  onTestFinished(() => server.close());
  for (const [onDisk] of SPELLINGS) {
    const converted = ['stages', SCREEN, `${onDisk.normalize()}.tmj.gameflag.json`];
    const url = server.resolvedUrls!.local[0] + converted.map(encodeURIComponent).join('/');
    const download = async (): Promise<string> => (await fetch(url)).text();
    expect(await download()).toContain('ground');
    const file = path.join(root, 'stages', SCREEN, `${onDisk}.tmj`);
    writeFileSync(file, readFileSync(file, 'utf8').replace('ground', 'water'));
    expect(await download(), onDisk).toContain('water');
  }
});

test('any name works in a build: under vite preview, on a plain host, and offline', async () => {
  const root = oddlyNamedGame();
  const { folder } = await buildSite(root);
  const previewer = await preview({
    root,
    configFile: false,
    plugins: [gameflag()],
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => previewer.close());
  await expectEveryStagePlays(await openGame(await sharedBrowser(), previewer.resolvedUrls!.local[0]));

  const server = await host(folder);
  await expectEveryStagePlays(await openGame(await sharedBrowser(), server.url));
  const profile = await newProfile();
  await visit(profile, server.url);
  await server.close();
  await expectEveryStagePlays(await openTab(profile, server.url));
});
