// The fixture game "quest", in three builds, and a fresh browser profile for each test.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterEach, beforeAll, beforeEach, expect } from 'vitest';
import {
  buildSite,
  copyFixtureGame,
  installProbes,
  openGame,
  serve,
  type Server,
  settle,
  sharedBrowser,
} from '../harness/index.ts';
import { type } from '../saves-player.ts';

export interface Quest {
  /** The folder of its source. */
  game: string;
  sites: Record<'first' | 'updated' | 'other', string>;
  server: Server;
  page: Page;
  /** A new browser profile, in a new game. */
  startPlaying(initScript?: () => void): Promise<Page>;
  secondTab(url?: string): Promise<Page>;
}

type Edits = Record<string, [before: string, after: string][]>;

const UPDATE: Edits = {
  'game.ts': [['width:', 'migrations: { 1() {} }, width:']],
  'screens/camp.ts': [
    ['coins: int(),', 'apples: int({ default: 7 }), coins: int(), dates: int(),'],
    ["['stick', 'sword', 'bow']", "['bow', 'axe', 'stick', 'sword']"],
    ['yield* wait(30);', 'yield* wait(5); flags.apples++; yield* wait(10);'],
    ['${flags.weapon}', '${flags.weapon}, ${flags.apples} apples'],
  ],
};

async function buildEdited(edits: Edits): Promise<string> {
  const copy = copyFixtureGame('quest');
  for (const [name, pairs] of Object.entries(edits)) {
    const file = path.join(copy, name);
    for (const [before, after] of pairs) {
      const source = readFileSync(file, 'utf8');
      expect(source).toContain(before);
      writeFileSync(file, source.replace(before, after));
    }
  }
  return (await buildSite(copy)).folder;
}

async function buildVersions(): Promise<Pick<Quest, 'game' | 'sites'>> {
  const game = copyFixtureGame('quest');
  const sites = {
    first: (await buildSite(game)).folder,
    updated: await buildEdited(UPDATE),
    other: await buildEdited({ 'game.ts': [['test.quest', 'test.other']] }),
  };
  return { game, sites };
}

/** Shared by every test file in the worker. */
let built: ReturnType<typeof buildVersions> | undefined;

/** Call at the top of a test file. Each of its tests starts in a new game, and fails on an uncaught error. */
export function useQuest(): Quest {
  let browser: Browser;
  let uncaught: Error[];
  const quest = {
    async startPlaying(initScript) {
      const page = await openGame(browser, quest.server.url, { initScript });
      page.on('pageerror', (error) => uncaught.push(error));
      await page.evaluate(installProbes);
      await page.context().addInitScript(installProbes);
      await type(page, 'n');
      return page;
    },
    async secondTab(url = quest.server.url) {
      const tab = await quest.page.context().newPage();
      await tab.goto(url);
      await settle(tab);
      return tab;
    },
  } as Quest;

  beforeAll(async () => {
    built ??= buildVersions();
    Object.assign(quest, await built);
    browser = await sharedBrowser();
  });

  beforeEach(async () => {
    uncaught = [];
    quest.server = await serve(quest.sites.first);
    quest.page = await quest.startPlaying();
  });
  afterEach(async () => {
    await quest.server.close();
    expect(uncaught).toEqual([]);
  });

  return quest;
}
