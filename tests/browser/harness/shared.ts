// Sites and browsers that are made on first use and then shared by every test file in the worker.
// A test must not change or close them. One that edits a game builds its own with `buildSite`.

import type { Browser } from 'playwright-core';
import { type BuiltSite, buildSite, OUR_GAME } from './build-site.ts';
import { copyFixtureGame } from './fixture-game.ts';
import { type ChromiumOptions, launchChromium } from './launch.ts';

const sites = new Map<string, Promise<BuiltSite>>();
const browsers = new Map<boolean, Promise<Browser>>();

function madeOnce<Key, Value>(made: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!made.has(key)) made.set(key, make());
  return made.get(key)!;
}

/** The build of this repository's game. */
export function ourSite(): Promise<BuiltSite> {
  return madeOnce(sites, OUR_GAME, () => buildSite(OUR_GAME));
}

/** The build of a game in `tests/fixtures/games`. */
export function fixtureSite(name: string): Promise<BuiltSite> {
  return madeOnce(sites, name, () => buildSite(copyFixtureGame(name)));
}

/** A Chromium that ends with the worker. It has no WebGL2 unless asked, since software WebGL is slow. */
export function sharedBrowser({ webgl2 = false }: ChromiumOptions = {}): Promise<Browser> {
  return madeOnce(browsers, webgl2, () => launchChromium({ webgl2 }));
}
