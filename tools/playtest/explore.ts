// The bot's plan. It plays short runs from the rarest checkpoints in its archive. Then it directly opens
// the screens and stages that those runs never reached.

import { ENTRY_FRAME } from '../../runtime/array/cells.ts';
import { createRandom } from '../../runtime/math/random.ts';
import { type Place, placeNamed } from '../../runtime/project/places.ts';
import { isSameVariable, type ModuleChange } from '../headless/module-state.ts';
import { startArray } from '../headless/start-array.ts';
import { Archive, nameOfPlace } from './archive.ts';
import { audit, isPowerOfTwo } from './audit.ts';
import type { Copies } from './copies.ts';
import { DIRECTIONS, randomInput, recordingOf, type Rows } from './gestures.ts';
import { type Case, shrink } from './shrink.ts';

export interface Plan {
  screen?: string;
  seed: number;
  frames: number;
}

export interface Outcome {
  frames: number;
  reached: Place[];
  /** Not reached by play, but opened directly. */
  opened: Place[];
  /** Neither reached nor opened. */
  missed: Place[];
  cases: (Case & { wasOpenedDirectly: boolean })[];
  /** Module-level variables that changed, but were not seen to affect play. */
  warnings: ModuleChange[];
}

/** Lengths of a run. Short ones follow up a new checkpoint soon; only a long one sees the end of a stage. */
const RUN_FRAMES = [200, 200, 200, 400, 400, 800, 3600];
/** Lengths of a run in a screen that takes checkpoints as it goes, where stopping loses nothing. */
const CHECKPOINTED_RUN_FRAMES = [120, 120, 120, 300];
/** Runs from the newest checkpoint that may find nothing before the bot starts elsewhere. */
const RETRIES = 4;
/** While more than `MANY_UNREACHED` places are left, each run is followed by one this short in the least played place. */
const SIDE_RUN_FRAMES = 80;
const MANY_UNREACHED = 3;
const SHARE_FOR_UNREACHED = 0.25;
/** A run that fails at once still costs this many frames, or the budget would never run out. */
const LEAST_COST = 200;

export async function explore(copies: Copies, { screen, seed, frames }: Plan): Promise<Outcome> {
  const { project } = copies.loaded;
  const random = createRandom(Int32Array.of(seed), 0);
  const first = startArray(project, { screen, seed });
  const archive = new Archive(project, first);
  const cases = new Map<string, Outcome['cases'][number]>();
  const changed: ModuleChange[] = [];
  const entered = new Set<string>();
  const runsEndedIn = new Map<string, number>();
  let [left, played] = [frames, 0];
  // An endless loop ends the playtest, since each further visit to it would wait for the timeout again.
  let isStuck = false;
  let heading = random.pick(DIRECTIONS);

  async function noteFault(found: Case, wasOpenedDirectly: boolean): Promise<void> {
    isStuck ||= found.finding.isEndless ?? false;
    if (!cases.has(found.finding.key))
      cases.set(found.finding.key, { ...(await shrink(copies, found)), wasOpenedDirectly });
  }

  /**
   * An audit tries a load at the end of its run. A variable may be back at its first value by then, as the
   * `lastIndex` of a regular expression often is, so this ends a run where the change was seen.
   */
  async function loadAfterChange(start: Int32Array, rows: Rows, wasOpenedDirectly: boolean): Promise<void> {
    const { finding } = await audit(copies, start, recordingOf(rows));
    if (finding) await noteFault({ start, rows, finding }, wasOpenedDirectly);
  }

  /** A load costs as much as a rerun, so it is tried after a screen's 1st, 2nd, 4th, 8th run and so on. */
  function wantsReload(name: string): boolean {
    const count = (runsEndedIn.get(name) ?? 0) + 1;
    runsEndedIn.set(name, count);
    return isPowerOfTwo(count);
  }

  async function playRun(start: Int32Array, length: number, wasOpenedDirectly: boolean): Promise<void> {
    if (isStuck) return;
    const rows = randomInput(project, random, length, heading);
    const { finding, visited, changes } = await audit(copies, start, recordingOf(rows), {
      observe: (game) => archive.notice(game.visit!, game.checkpoint),
      wantsReload,
    });
    for (const place of visited) entered.add(nameOfPlace(place));
    const ticks = finding?.ticks ?? length;
    played += ticks;
    left -= Math.max(ticks, Math.min(length, LEAST_COST));
    changed.push(...changes.filter((change) => !changed.some((known) => isSameVariable(known, change))));
    if (finding) return noteFault({ start, rows, finding }, wasOpenedDirectly);
    for (const tick of new Set(changes.map((change) => change.tick)))
      if (tick < length && !isStuck) await loadAfterChange(start, rows.slice(0, tick), wasOpenedDirectly);
  }

  const places = Object.entries(project.screens).flatMap(([name, { stages }]) =>
    (stages.length > 0 ? stages : ['']).map((stage): Place => ({ screen: name, stage })),
  );
  const only = screen === undefined ? undefined : placeNamed(project, screen).screen;
  const isNew = (place: Place): boolean => !entered.has(nameOfPlace(place));
  const isWanted = (place: Place): boolean =>
    isNew(place) &&
    (only ?? place.screen) === place.screen &&
    // No player can get to a place that is redirected.
    nameOfPlace(placeNamed(project, place.screen, place.stage)) === nameOfPlace(place);
  const spare = (): number => left - (places.some(isWanted) ? Math.floor(frames * SHARE_FOR_UNREACHED) : 0);

  // While runs find new checkpoints, each starts from the newest one and keeps the same heading.
  let newest: Int32Array | undefined;
  let retriesLeft = 0;
  do {
    const start = (retriesLeft > 0 && newest) || (archive.isEmpty ? first : archive.pick(random));
    const takesCheckpoints = start[ENTRY_FRAME] > 0 || (newest?.[ENTRY_FRAME] ?? 1) > 0;
    const lengths = takesCheckpoints ? CHECKPOINTED_RUN_FRAMES : RUN_FRAMES;
    await playRun(start, Math.min(random.pick(lengths), spare()), false);
    const hasFound = archive.latest !== newest;
    newest = archive.latest;
    // A checkpoint at a screen's entry gets no retries: the archive weighs that screen against the others.
    retriesLeft = hasFound && newest![ENTRY_FRAME] > 0 ? RETRIES : retriesLeft - 1;
    // Without side runs, the bot would never leave the first large mode that the title leads to.
    if (!archive.isEmpty && places.filter(isWanted).length > MANY_UNREACHED && spare() > SIDE_RUN_FRAMES) {
      await playRun(archive.leastPlayed(), SIDE_RUN_FRAMES, false);
    }
    if (!hasFound) heading = DIRECTIONS[(DIRECTIONS.indexOf(heading) + 1) % DIRECTIONS.length];
  } while (!isStuck && spare() > 0);

  const reached = places.filter((place) => !isNew(place));
  const wanted = places.filter(isWanted);
  const framesEach = Math.floor(Math.max(0, left) / wanted.length);
  for (const place of wanted) await playRun(startArray(project, { ...place, seed }), framesEach, true);
  const opened = wanted.filter((place) => !isStuck || !isNew(place));
  const missed = places.filter((place) => !reached.includes(place) && !opened.includes(place));
  const reported = [...cases.values()].flatMap(({ finding }) => finding.changes ?? []);
  const warnings = changed.filter((change) => !reported.some((each) => isSameVariable(each, change)));
  return { frames: played, reached, opened, missed, cases: [...cases.values()], warnings };
}
