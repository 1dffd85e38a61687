// Plays recorded input through any jumps, and checks that each screen keeps the rules. The outcome depends
// only on the array and the input, so `run --replay` finds exactly what `playtest` found.

import { SCREEN, STAGE } from '../../runtime/array/cells.ts';
import type { Driver } from '../../runtime/driver/driver.ts';
import type { Writable } from '../../runtime/driver/input-source.ts';
import { Playback } from '../../runtime/driver/playback.ts';
import type { Recording } from '../../runtime/input/recording.ts';
import { type Place, placeOfIds } from '../../runtime/project/places.ts';
import type { Request } from '../../runtime/runner/exits.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import type { GameState } from '../../runtime/runner/runner.ts';
import { type Moment, momentOf } from '../headless/crash.ts';
import type { HeadlessGraphics } from '../headless/headless-graphics.ts';
import { isSameVariable, type ModuleChange } from '../headless/module-state.ts';
import { withScreenLoader } from '../headless/screen-loader.ts';
import { createWatchedDriver } from '../headless/watchdog.ts';
import type { Copies } from './copies.ts';
import { undeclaredIn } from './declarations.ts';
import { FIRST_CLOCK } from './environment.ts';
import {
  crashFinding,
  type Finding,
  undeclaredFinding,
  type Violation,
  violationFinding,
} from './finding.ts';
import { compareWithFreshCopy, compareWithReload, type Trace } from './rerun.ts';

/** Hashing costs more than playing, and a difference seldom disappears within this many updates. */
const TICKS_BETWEEN_SAMPLES = 13;

export interface Audit {
  /** The game, where the input or the fault left it. */
  game: GameState;
  finding?: Finding;
  /** Every place entered, even one whose `main` jumped on or threw. */
  visited: Place[];
  /** Each module-level variable that changed, with the update after which that was first seen. */
  changes: (ModuleChange & { tick: number })[];
}

export interface AuditOptions {
  /** Called on entering a screen, and after each update that stays in it. */
  observe?(game: GameState, tick: number): void;
  /** Whether to try a load in the screen where the run ended, though no variable has changed. Yes by default. */
  wantsReload?(screen: string): boolean;
}

/** Thrown through the driver, to end the run at a broken rule. */
class RuleBroken extends Error {
  readonly finding: Finding;

  constructor(finding: Finding) {
    super(finding.text);
    this.finding = finding;
  }
}

export const isPowerOfTwo = (count: number): boolean => Number.isInteger(Math.log2(count));

const bytesOf = (cells: Int32Array): Buffer => Buffer.from(cells.buffer, cells.byteOffset, cells.byteLength);

/** Draws a frame, and returns the rule that `draw` broke. Given a trace, it adds a sample to it. */
function drawChecked(driver: Driver, g: HeadlessGraphics, trace: Trace | undefined): Violation | undefined {
  const visit = driver.visit!;
  const cells = driver.gameflag.slice();
  const hash = trace && hashOf(driver);
  driver.draw(g);
  if (visit.requests.take(visit.frame) || visit.checkpointLabel !== undefined) return 'exit';
  if (!bytesOf(cells).equals(bytesOf(driver.gameflag))) return 'array';
  if (hash && hash !== hashOf(driver)) return 'pool';
  trace?.samples.push({ ticks: visit.recording.ticks, hash: hash!, picture: g.pictureHash() });
  return undefined;
}

async function playChecked(
  copies: Copies,
  start: Int32Array,
  input: Recording,
  { observe, wantsReload = () => true }: AuditOptions,
): Promise<Audit> {
  const { loaded, environment, g } = copies;
  const { project, moduleState } = await copies.preloadedCopy();
  const visited: Place[] = [];
  const changes: Audit['changes'] = [];
  // The driver announces no entry for a screen whose `main` jumps or throws, so its loading is noted instead.
  const driver: Driver = createWatchedDriver(
    withScreenLoader(project, (entry) => {
      visited.push(placeOfIds(project, driver.gameflag[SCREEN], driver.gameflag[STAGE]));
      return entry.load();
    }),
    copies.host,
  );
  const playback = new Playback(input, Object.keys(project.actions).length);
  let from = start;
  let trace: Trace;
  let entered: Moment;
  let request: Request | undefined;
  let isDrawing = false;
  let hasEnded = false;

  function noteChanges(): void {
    for (const change of moduleState.changes())
      if (!changes.some((known) => isSameVariable(known, change)))
        changes.push({ ...change, tick: playback.tick });
  }

  function checkThenPlay(game: Writable): Int32Array | undefined {
    if (hasEnded) return undefined;
    hasEnded = playback.isOver;
    observe?.(driver, playback.tick);
    const isSampled = hasEnded || (trace.recording.ticks + 1) % TICKS_BETWEEN_SAMPLES === 0;
    isDrawing = true;
    const violation = drawChecked(driver, g, isSampled ? trace : undefined);
    isDrawing = false;
    if (violation) throw new RuleBroken(violationFinding(loaded, violation, momentOf(driver), playback.tick));
    // Reading every variable is slow and most changes last, so it is done less often as a visit goes on.
    if (hasEnded || (isSampled && isPowerOfTwo(trace.samples.length))) noteChanges();
    environment.setTick(playback.tick + 1);
    return playback.next(game);
  }

  const momentInVisit = (ticks: number): Moment => ({ ...entered, frame: entered.frame + ticks });

  async function checkInFreshCopy(): Promise<void> {
    const divergence = await compareWithFreshCopy(copies, trace);
    if (!divergence) return;
    const { cause, ticks, isEndless } = divergence;
    const suspects = cause === 'state' ? changes.filter(({ tick }) => tick <= trace.startTick) : [];
    const finding = violationFinding(loaded, cause, momentInVisit(ticks), trace.startTick + ticks, suspects);
    throw new RuleBroken({ ...finding, isEndless });
  }

  async function checkReload(): Promise<void> {
    const mismatch = await compareWithReload(copies, trace, project);
    if (!mismatch) return;
    // The state that the reload met was left by the whole run, so the replay needs all of it.
    const finding = violationFinding(loaded, 'state', momentInVisit(mismatch.ticks), playback.tick, changes);
    throw new RuleBroken({ ...finding, isEndless: mismatch.isEndless });
  }

  function checkDeclarations(): void {
    const deed = undeclaredIn(copies, driver, request);
    if (deed) throw new RuleBroken(undeclaredFinding(loaded, deed, momentOf(driver), playback.tick));
  }

  driver.on('frame', (made) => void (request = made));
  driver.on('departure', async ({ cause }): Promise<void> => {
    if (cause === 'jump') {
      checkDeclarations();
      from = driver.gameflag.slice();
      trace.samples.push({ ticks: trace.recording.ticks, hash: hashOf(driver) });
      noteChanges();
      await checkInFreshCopy();
    }
    environment.setTick(playback.tick);
  });
  driver.on('entry', (): void => {
    request = undefined;
    entered = momentOf(driver);
    trace = { from, startTick: playback.tick, recording: driver.visit!.recording, samples: [] };
  });

  const result = { game: driver, visited, changes };
  try {
    await driver.load({ gameflag: start });
    await driver.play({ next: checkThenPlay });
    checkDeclarations();
    await checkInFreshCopy();
    if (changes.length > 0 || wantsReload(driver.visit!.screen)) await checkReload();
    return result;
  } catch (error) {
    if (error instanceof RuleBroken) return { ...result, finding: error.finding };
    const hook = isDrawing ? 'draw' : driver.visit ? 'update' : 'main';
    return { ...result, finding: crashFinding(loaded, error, hook, momentOf(driver), playback.tick) };
  }
}

/** Stops at the first fault. */
export function audit(
  copies: Copies,
  start: Int32Array,
  input: Recording,
  options: AuditOptions = {},
): Promise<Audit> {
  copies.environment.removeGlobals();
  copies.environment.setTick(0);
  return copies.environment.within(FIRST_CLOCK, () => playChecked(copies, start, input, options));
}
