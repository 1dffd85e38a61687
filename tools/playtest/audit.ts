// Plays recorded input through any jumps, and holds each screen to the rules. The outcome depends on
// the array and the input alone, which is why `run --replay` finds just what `playtest` found.

import type { Recording } from '../../runtime/input/recording.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import type { Place } from '../../runtime/project/places.ts';
import { createPlayback } from '../../runtime/runner/playback.ts';
import type { Runner } from '../../runtime/runner/runner.ts';
import { momentOf } from '../headless/crash.ts';
import { playWhile } from '../headless/watchdog.ts';
import type { Copies } from './copies.ts';
import { createEasel, type Easel } from '../headless/headless-graphics.ts';
import { type Breach, breachFinding, crashFinding, type Finding } from './finding.ts';
import { HOME } from './environment.ts';
import { findParting, type Trace } from './rerun.ts';

/** Hashing costs more than playing, and a difference seldom heals this fast. */
const TICKS_BETWEEN_SAMPLES = 13;

export interface Audit {
  runner: Runner;
  finding?: Finding;
  /** Every place entered, even one whose `main` jumped on or threw. */
  visited: Place[];
}

/** Told of the runner on entering a screen and after each update that stays in it. */
export type Watcher = (runner: Runner, tick: number) => void;

const bytesOf = (cells: Int32Array): Buffer => Buffer.from(cells.buffer, cells.byteOffset, cells.byteLength);

/** Draws a frame, noting a sample in `trace` if one is given. Returns the rule that `draw` broke. */
function drawChecked(runner: Runner, easel: Easel, trace: Trace | undefined): Breach | undefined {
  const visit = runner.visit!;
  const cells = runner.gameflag.slice();
  const hash = trace && hashOf(runner);
  easel.draw(runner);
  if (visit.requests.take(visit.frame) || visit.checkpointLabel !== undefined) return 'exit';
  if (!bytesOf(cells).equals(bytesOf(runner.gameflag))) return 'array';
  if (hash && hash !== hashOf(runner)) return 'pool';
  trace?.samples.push({ ticks: visit.recording.ticks, hash: hash!, picture: easel.fingerprint() });
  return undefined;
}

async function playChecked(
  copies: Copies,
  start: Int32Array,
  input: Recording,
  watch?: Watcher,
): Promise<Audit> {
  const { loaded, outside } = copies;
  const visited: Place[] = [];
  const runner = await copies.lasting((place) => visited.push(place));
  const easel = createEasel(loaded.project);
  const playback = createPlayback(runner, input);
  let tick = 0;
  let hook = 'main';
  let hasJumped = false;

  function playVisit(trace: Trace): Breach | undefined {
    let breach: Breach | undefined;
    playWhile((): boolean => {
      watch?.(runner, tick);
      hook = 'draw';
      const isSampled = playback.done || (trace.recording.ticks + 1) % TICKS_BETWEEN_SAMPLES === 0;
      breach = drawChecked(runner, easel, isSampled ? trace : undefined);
      if (breach || playback.done) return false;
      hook = 'update';
      outside.setTick(++tick);
      hasJumped = playback.step()?.type === 'jump';
      if (hasJumped) trace.samples.push({ ticks: trace.recording.ticks, hash: hashOf(runner) });
      return !hasJumped;
    });
    return breach;
  }

  try {
    for (let from = start; ; from = runner.gameflag.slice()) {
      [hook, hasJumped] = ['main', false];
      outside.setTick(tick);
      const { recording } = await runner.enter(from);
      const entered = momentOf(runner);
      const trace: Trace = { from, startTick: tick, recording, samples: [] };
      const breach = playVisit(trace);
      if (breach) return { runner, visited, finding: breachFinding(loaded, breach, momentOf(runner), tick) };
      const parting = await findParting(copies, easel, trace);
      if (parting) {
        const moment = { ...entered, frame: entered.frame + parting.ticks };
        const finding = breachFinding(loaded, parting.cause, moment, trace.startTick + parting.ticks);
        return { runner, visited, finding: { ...finding, isEndless: parting.isEndless } };
      }
      if (!hasJumped) break;
    }
  } catch (error) {
    return { runner, visited, finding: crashFinding(loaded, error, hook, momentOf(runner), tick) };
  }
  playback.flushWrites();
  return { runner, visited };
}

/** Stops at the first fault. */
export function audit(copies: Copies, start: Int32Array, input: Recording, watch?: Watcher): Promise<Audit> {
  copies.outside.takeGlobals();
  copies.outside.setTick(0);
  return copies.outside.within(HOME, () => playChecked(copies, start, input, watch));
}
