import { type Browser, type BrowserContext, chromium, type LaunchOptions } from 'playwright-core';
import { findChromium } from './find-chromium.ts';

export interface ChromiumOptions {
  /** With `false`, the browser has no WebGL2, so a game falls back to Canvas 2D. */
  webgl2?: boolean;
}

const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

// Chromium reads only the last --disable-features, so this list replaces Playwright's and repeats from it.
const DISABLED_FEATURES = [
  // For each new window, these load two hidden pages for the address bar, which cost more than most tests.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These contact outside servers.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // Playwright needs these off to drive pages reliably.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

function launchOptions({ webgl2 = true }: ChromiumOptions): LaunchOptions {
  // SwiftShader gives a machine without a GPU its WebGL2.
  const graphics = webgl2 ? ['--enable-unsafe-swiftshader'] : ['--disable-webgl2', '--disable-gpu'];
  return {
    executablePath: findChromium(),
    args: [...OFFLINE_FLAGS, ...graphics, `--disable-features=${DISABLED_FEATURES.join()}`],
  };
}

/** A browser that the caller must close. Tests use `sharedBrowser` instead. */
export function launchChromium(options: ChromiumOptions = {}): Promise<Browser> {
  return chromium.launch(launchOptions(options));
}

/** A browser that keeps its storage in `folder`, so that a later launch finds it again. */
export function launchWithProfile(folder: string, options: ChromiumOptions = {}): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, {
    ...launchOptions(options),
    viewport: { width: 640, height: 360 },
  });
}
