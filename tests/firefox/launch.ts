// Firefox, driven over WebDriver BiDi. Playwright needs its own patched build; Puppeteer takes a stock one.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { onTestFinished } from 'vitest';

/** Firefox calls home from a fresh profile. A test talks to its own server and nothing else. */
const OFFLINE_PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.blockedURIs.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'browser.search.update': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  // Remote settings have no off switch in a release build, so no name is looked up at all.
  'network.dns.disabled': true,
  'network.prefetch-next': false,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
};

/** A test that cannot run fails: it never skips. */
function findFirefox(): string {
  const { FIREFOX_PATH, PATH = '' } = process.env;
  const usualPlaces = [
    ...PATH.split(path.delimiter).flatMap((folder) =>
      ['firefox-esr', 'firefox'].map((name) => path.join(folder, name)),
    ),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ];
  const found = (FIREFOX_PATH ? [FIREFOX_PATH] : usualPlaces).find((place) => existsSync(place));
  if (!found) throw new Error('These tests need Firefox. Install it, or set FIREFOX_PATH to its executable.');
  return found;
}

/** It closes with the test. With a `profile` folder, its storage outlives it, as a player's does. */
export async function launchFirefox(profile?: string): Promise<Browser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: OFFLINE_PREFERENCES,
    userDataDir: profile,
    defaultViewport: { width: 640, height: 360 },
    timeout: 90_000,
  });
  onTestFinished(() => (browser.connected ? browser.close() : undefined));
  return browser;
}

/** `initScript` runs in the page before the page's own scripts do. */
export async function openInFirefox(browser: Browser, url: string, initScript?: () => void): Promise<Page> {
  const page = await browser.newPage();
  if (initScript) await page.evaluateOnNewDocument(initScript);
  await page.goto(url);
  return page;
}
