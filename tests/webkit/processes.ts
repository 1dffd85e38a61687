// Starts WebKitGTK's programs on a display of their own. A test that cannot run fails: it never skips.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { onTestFinished } from 'vitest';

const HOW_TO_INSTALL = 'These tests need Linux, and the WebKit packages that .ci/run installs.';

export interface Running {
  child: ChildProcess;
  /** Ends it and all that it started. The end of the test does so too. */
  stop(): Promise<void>;
}

async function run(command: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<Running> {
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(child, 'spawn').catch((cause) => {
    throw new Error(`${command} did not start. ${HOW_TO_INSTALL}`, { cause });
  });
  child.stdout!.resume();
  const exited = once(child, 'exit');
  async function stop(): Promise<void> {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!);
    await exited;
  }
  onTestFinished(stop);
  return { child, stop };
}

/** `home` holds all that the browser stores. */
export async function runOnDisplay(command: string, args: string[], home: string): Promise<Running> {
  // Xvfb picks a free display, and prints its number once it is ready.
  const xvfb = await run('Xvfb', ['-displayfd', '1', '-screen', '0', '800x600x24', '-nolisten', 'tcp']);
  const [display] = await once(xvfb.child.stdout!, 'data');
  return run(command, args, {
    DISPLAY: `:${parseInt(display)}`,
    GDK_BACKEND: 'x11',
    HOME: home,
    XDG_CACHE_HOME: undefined,
    XDG_CONFIG_HOME: undefined,
    XDG_DATA_HOME: undefined,
  });
}

/** Debian keeps it in a folder that is named for the processor. */
export function findMiniBrowser(): string {
  const places = readdirSync('/usr/lib').map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  const found = places.find((place) => existsSync(place));
  if (!found) throw new Error(`MiniBrowser was not found. ${HOW_TO_INSTALL}`);
  return found;
}
