import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function usualPlaces(): string[] {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': olderPrograms } = process.env;
  const windowsFolders = [PROGRAMFILES, olderPrograms, LOCALAPPDATA].filter((folder) => folder !== undefined);
  return [
    ...PATH.split(path.delimiter).flatMap((folder) => COMMANDS.map((command) => path.join(folder, command))),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap((program) =>
      windowsFolders.map((folder) => path.join(folder, program)),
    ),
    chromium.executablePath(),
  ];
}

function run(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: 'inherit' }).status === 0;
}

function installWithApt(): boolean {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  return (
    canUseApt &&
    run('apt-get', 'update') &&
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium')
  );
}

function installWithPlaywright(): boolean {
  const folder = path.dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  return run(process.execPath, path.join(folder, 'cli.js'), 'install', '--no-shell', 'chromium');
}

/** The path of a Chromium, installed now if there is none. A test that cannot run fails: it never skips. */
export function findChromium(): string {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, and there is no such file.`);
    return chosen;
  }
  for (const prepare of [(): boolean => true, installWithApt, installWithPlaywright]) {
    const found = prepare() && usualPlaces().find((place) => existsSync(place));
    if (found) return found;
  }
  throw new Error(
    'The browser tests need Chromium. None was found, and installing one failed. ' +
      'Install Chromium, Chrome or Edge, or set CHROMIUM_PATH to its executable.',
  );
}
