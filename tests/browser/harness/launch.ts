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

function launchOptions({ webgl2 = true }: ChromiumOptions): LaunchOptions {
  // SwiftShader gives a machine without a GPU its WebGL2.
  const graphics = webgl2 ? ['--enable-unsafe-swiftshader'] : ['--disable-webgl2', '--disable-gpu'];
  return { executablePath: findChromium(), args: [...OFFLINE_FLAGS, ...graphics] };
}

export function launchChromium(options: ChromiumOptions = {}): Promise<Browser> {
  return chromium.launch(launchOptions(options));
}

/** A browser whose storage is in `folder`, and so outlives it, as a player's does. */
export function launchWithProfile(folder: string, options: ChromiumOptions = {}): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, {
    ...launchOptions(options),
    viewport: { width: 640, height: 360 },
  });
}
