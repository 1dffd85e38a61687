// What a player downloads and stores in a game with many stages.

import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { writeLargeSokoban } from '../large-project.ts';
import {
  buildSite,
  type BuiltSite,
  openGame,
  runFrames,
  sharedBrowser,
  statusOf,
  tap,
  temporaryFolder,
} from './harness/index.ts';
import { host, newProfile, openTab, said, visit } from './offline/editions.ts';
import { load, reload, save, stored } from './saves-player.ts';

const LIST = 'stages/puzzle.list.json';
const GAME_ID = 'sokoban.6d93ebe8-a1c7-4f2a-981f-b84ed86a770e';

function sokoban(puzzles: number): Promise<BuiltSite> {
  const root = temporaryFolder();
  writeLargeSokoban(root, puzzles);
  return buildSite(root);
}

let shared: Promise<BuiltSite> | undefined;
const sokobanOf200 = (): Promise<BuiltSite> => (shared ??= sokoban(200));

async function open(folder: string): Promise<{ page: Page; stageRequests: string[] }> {
  const server = await host(folder);
  const page = await openGame(await sharedBrowser(), server.url);
  await runFrames(page, 2);
  return { page, stageRequests: server.requests.filter((file) => file.startsWith('stages/')).toSorted() };
}

async function enterPuzzle(page: Page): Promise<void> {
  await tap(page, 'Enter');
  await expect
    .poll(() => runFrames(page, 20).then(() => statusOf(page)))
    .toMatchObject({ screen: 'puzzle', state: 'playing' });
}

test('a level select over 200 stages makes one request, beside that for the names', async () => {
  const { page, stageRequests } = await open((await sokobanOf200()).folder);
  expect(stageRequests).toEqual([expect.stringMatching(/^stages\/names-\w+\.json$/), LIST]);
  expect(await said(page)).toContain('Puzzle 1');
});

test('the scripts are as long at 500 stages as at 200, and as few as at 5', async () => {
  const bytesOf = ({ folder, sources }: BuiltSite): number =>
    [...sources.keys()].reduce((sum, file) => sum + statSync(path.join(folder, file)).size, 0);
  const [small, large, larger] = [await sokoban(5), await sokobanOf200(), await sokoban(500)];
  expect(bytesOf(larger)).toBe(bytesOf(large));
  expect(larger.sources.size).toBe(small.sources.size);
});

test.each<[string, (text: string) => string | undefined]>([
  ['its line is taken out of the list', (text) => text.replace(/^"1":.*\n/m, '')],
  [
    'the list is edited, and saved by Windows',
    (text) => `\uFEFF${text.replace('Puzzle 1"', 'Replaced"').replaceAll('\n', '\r\n')}`,
  ],
  ['the list is deleted', () => undefined],
])('a stage that is replaced in a build shows in the level select once %s', async (_, change) => {
  const folder = temporaryFolder();
  cpSync((await sokobanOf200()).folder, folder, { recursive: true });
  const [stage, list] = ['stages/puzzle/1.json', LIST].map((file) => path.join(folder, file));
  writeFileSync(stage, readFileSync(stage, 'utf8').replace('Puzzle 1', 'Replaced'));
  const text = change(readFileSync(list, 'utf8'));
  if (text === undefined) rmSync(list);
  else writeFileSync(list, text);
  expect(await said((await open(folder)).page)).toContain('Replaced');
});

test('with the server gone, a large game starts, saves without the stages that were not seen, and loads', async () => {
  const server = await host((await sokobanOf200()).folder);
  const profile = await newProfile();
  await (await visit(profile, server.url)).close();
  await server.close();

  const page = await openTab(profile, server.url);
  await enterPuzzle(page);
  await tap(page, 'ArrowRight');
  await runFrames(page, 20);
  await save(page, '1');
  const { format, changed } = JSON.parse((await stored(page, {}, GAME_ID))['slot/1']);
  expect({ format, changed }).toEqual({ format: 1.1, changed: { best: { 1: 1 } } });
  await reload(page);
  await load(page, '1');
  expect(await statusOf(page)).toMatchObject({ screen: 'puzzle', stage: '1' });
});
