// Saves a running game as a player would, loads that file, and compares the game before and after.

import type { Host } from '../../runtime/assets/host.ts';
import { Driver } from '../../runtime/driver/driver.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import { playerCells } from '../../runtime/flags/fresh-array.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import { type Snapshot, takeReplay, takeSnapshot } from '../../runtime/runner/snapshot.ts';
import { readRecord, snapshotOf, writeRecord } from '../../saves/record.ts';
import { HeadlessGraphics } from '../headless/headless-graphics.ts';
import { faultOfChange, type ModuleState, WHERE_STATE_HIDES } from '../headless/module-state.ts';

/** How a loaded game differs from the one that was saved. */
export interface Setback {
  /** The save holds only the last checkpoint: the screen takes checkpoints, or it ran for over 30 minutes. */
  cause: 'checkpoint' | 'too-long';
  /** How many frames earlier it resumed. */
  frames: number;
  /** The names of the flags that have another value now. */
  flags: string[];
  pictureChanged: boolean;
}

/** The game's folder, and the state of its modules. A game that was made in memory has neither. */
export interface GameModules {
  root: string;
  state: ModuleState;
}

/** What a player could notice of a game. */
interface Observation {
  screen: string;
  frame: number;
  hash: string;
  /** Each flag's value, as JSON. */
  flags: Map<string, string>;
  picture: number;
  texts: string[];
}

function observe(driver: Driver): Observation {
  const { screen, frame } = driver.visit!;
  const hash = hashOf(driver);
  const flags = new Map(
    Object.keys(driver.project.flags).map((name) => [name, JSON.stringify(driver.flags[name])]),
  );
  const g = new HeadlessGraphics(driver.project);
  driver.draw(g);
  return { screen, frame, hash, flags, picture: g.pictureHash(), texts: g.texts };
}

function describePictures(before: Observation, after: Observation): string {
  const onlyIn = (one: Observation, other: Observation): string =>
    JSON.stringify(one.texts.find((text) => !other.texts.includes(text)) ?? '');
  const [lost, gained] = [onlyIn(before, after), onlyIn(after, before)];
  return lost === gained ? 'the picture differs' : `the picture shows ${gained} where it showed ${lost}`;
}

function throughFile(driver: Driver): Snapshot {
  const { project } = driver;
  const file = writeRecord(project, takeSnapshot(driver), { place: '', playTime: 0, savedAt: 0 });
  return snapshotOf(project, readRecord(project, 'the save', new TextEncoder().encode(file)));
}

/**
 * Replays the running screen twice, on the side, and says whether the two runs end alike. They are compared
 * with each other because the game itself may differ for a good reason: a test can write to its flags.
 */
async function isRepeatable(driver: Driver, host: Host): Promise<boolean> {
  const { gameflag, replay } = takeReplay(driver);
  async function replayOnce(): Promise<string> {
    const trial = new Driver(driver.project, { ...host, playSound(): void {}, playMusic(): void {} });
    await trial.seek({ gameflag, recording: replay! }, replay!.ticks);
    const { hash, picture } = observe(trial);
    return `${hash} ${picture}`;
  }
  return (await replayOnce().catch(String)) === (await replayOnce().catch(String));
}

function warnOfSetback(setback: Setback, before: Observation, after: Observation): void {
  const losses = [
    ...setback.flags.map((name) => `${name} is ${after.flags.get(name)}, and was ${before.flags.get(name)}`),
    ...(setback.pictureChanged ? [describePictures(before, after)] : []),
  ];
  if (setback.cause === 'checkpoint' && losses.length === 0) return;
  const where =
    setback.cause === 'too-long'
      ? 'ran for over 30 minutes with no checkpoint(), so it started again'
      : 'resumed from its last checkpoint';
  const when =
    setback.frames > 0
      ? `${setback.frames} frame${setback.frames === 1 ? '' : 's'} earlier`
      : 'on the same frame';
  console.warn([`saveAndLoad: screen "${before.screen}" ${where}, ${when}`, ...losses].join('; '));
}

/** Throws if the screen does not play the same twice. A load that only goes back is returned as a setback. */
export async function saveAndLoad(
  driver: Driver,
  host: Host,
  modules?: GameModules,
): Promise<Setback | undefined> {
  const snapshot = throughFile(driver);
  const own = new Map(playerCells(driver.project.flags).map((cell) => [cell, driver.gameflag[cell]]));
  const changes = modules?.state.changes().map((change) => faultOfChange(modules.root, change)) ?? [];
  const before = observe(driver);

  function fail(difference: string): never {
    const suspects =
      changes.length > 0
        ? changes.map(formatFault)
        : [
            `Look for a clock, Math.random, a draw that changes state, or state in ${WHERE_STATE_HIDES}; ` +
              '`gameflag playtest` can say which. A test that writes to flags or pools in mid-screen has the same effect.',
          ];
    throw new Error(
      [`screen "${before.screen}" did not play the same again: ${difference}.`, ...suspects].join('\n'),
    );
  }

  // A load from a checkpoint replays nothing, and the modules keep their state, so it would look right here.
  if (!snapshot.replay && changes.length > 0 && !(await isRepeatable(driver, host)))
    fail('the same input gives another result each time');
  const entry = (await driver.load(snapshot, own))!;
  if (entry.setback === 'updated') fail('the same input left other flags or pools');
  const cause = entry.setback === 'too-long' ? 'too-long' : 'checkpoint';
  const after = observe(driver);
  const pictureChanged = after.picture !== before.picture;
  if (snapshot.replay && pictureChanged) fail(`after the load, ${describePictures(before, after)}`);

  for (const change of changes) console.warn(formatFault({ ...change, isWarning: true }));
  if (after.hash === before.hash && !pictureChanged) return undefined;
  const flags = [...before.flags.keys()].filter((name) => before.flags.get(name) !== after.flags.get(name));
  const setback: Setback = { cause, frames: before.frame - after.frame, flags, pictureChanged };
  warnOfSetback(setback, before, after);
  return setback;
}
