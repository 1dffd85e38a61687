// Starts a game from a screen or a save, and plays it with no input.

import type { Driver } from '../../runtime/driver/driver.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import { writeTypedFlag } from '../../runtime/flags/paths.ts';
import { createChannels } from '../../runtime/input/channels.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Snapshot } from '../../runtime/runner/snapshot.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { describeCrash, faultsOfCrash, momentOf } from './crash.ts';
import { createNodeHost } from './node-host.ts';
import { createWatchedDriver } from './watchdog.ts';

export interface IdlePlay {
  from: Snapshot;
  /** Each is `flag=value`. */
  settings: string[];
  frames: number;
  onSetback(setback: NonNullable<Snapshot['setback']>): void;
}

export function withSettings(project: Project, gameflag: Int32Array, settings: string[]): Int32Array {
  const cells = gameflag.slice();
  const flags = viewFlags(cells, project.flags);
  for (const setting of settings) {
    const at = setting.indexOf('=');
    if (at < 1) throw new Error(`--set takes flag=value, not "${setting}"`);
    writeTypedFlag(flags, setting.slice(0, at), setting.slice(at + 1));
  }
  return cells;
}

export async function playIdle(
  loaded: LoadedProject,
  { from, settings, frames, onSetback }: IdlePlay,
): Promise<Driver> {
  const { project, root } = loaded;
  const driver = createWatchedDriver(project, { ...createNodeHost(root), playSound(): void {} });
  const edited = withSettings(project, from.gameflag, settings);
  const noInput = createChannels(Object.keys(project.actions).length);
  try {
    const setback = from.replay ? (await driver.load(from))!.setback : from.setback;
    if (setback) onSetback(setback);
    // In mid-screen `main` has run already, so the settings arrive as input, which a later save records.
    if (from.replay && !setback)
      withSettings(project, driver.gameflag, settings).forEach((value, cell) => driver.write(cell, value));
    else await driver.load({ gameflag: edited });
    await driver.play({ next: () => noInput }, frames);
  } catch (error) {
    const moment = momentOf(driver);
    const hook = driver.visit ? 'update' : 'main';
    throw new Error(describeCrash(faultsOfCrash(loaded, error, hook, moment), hook, moment), {
      cause: error,
    });
  }
  return driver;
}
