// The bot's plan: short outings from the archive's rarest checkpoints, then whatever those never reached.

import { ENTRY_FRAME } from '../../runtime/array/cells.ts';
import { createRandom } from '../../runtime/math/random.ts';
import { type Place, placeNamed } from '../../runtime/project/places.ts';
import { startArray } from '../headless/start-array.ts';
import { Archive, nameOfPlace } from './archive.ts';
import { audit } from './audit.ts';
import type { Copies } from './copies.ts';
import { DIRECTIONS, improvise, recordingOf } from './gestures.ts';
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
}

/** Short outings move on from a new checkpoint soon; only a long one sees the end of a stage. */
const OUTING_FRAMES = [200, 200, 200, 400, 400, 800, 3600];
/** For a screen that takes checkpoints as it goes, where nothing is lost by stopping. */
const STROLL_FRAMES = [120, 120, 120, 300];
/** Fruitless outings from one lead before the bot looks elsewhere. */
const PATIENCE = 4;
const GLANCE_FRAMES = 80;
const MANY_UNREACHED = 3;
const SHARE_FOR_UNREACHED = 0.25;
/** An outing that fails at once still costs this much, or the budget would never run out. */
const LEAST_COST = 200;

export async function explore(copies: Copies, { screen, seed, frames }: Plan): Promise<Outcome> {
  const { project } = copies.loaded;
  const random = createRandom(Int32Array.of(seed), 0);
  const first = startArray(project, { screen, seed });
  const archive = new Archive(project, first);
  const cases = new Map<string, Outcome['cases'][number]>();
  const entered = new Set<string>();
  let [left, played] = [frames, 0];
  // Each further visit to an endless loop would cost the whole wait again.
  let isStuck = false;
  let heading = random.pick(DIRECTIONS);

  async function goOut(start: Int32Array, length: number, wasOpenedDirectly: boolean): Promise<void> {
    if (isStuck) return;
    const rows = improvise(project, random, length, heading);
    const { finding, visited } = await audit(copies, start, recordingOf(rows), (runner): void =>
      archive.notice(runner.visit!, runner.checkpoint),
    );
    for (const place of visited) entered.add(nameOfPlace(place));
    const ticks = finding?.ticks ?? length;
    isStuck = finding?.isEndless ?? false;
    played += ticks;
    left -= Math.max(ticks, Math.min(length, LEAST_COST));
    if (finding && !cases.has(finding.key))
      cases.set(finding.key, { ...(await shrink(copies, { start, rows, finding })), wasOpenedDirectly });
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

  // While outings find something new, each carries on from the last find, and the same way.
  let lead: Int32Array | undefined;
  let patience = 0;
  do {
    const start = (patience > 0 && lead) || (archive.isEmpty ? first : archive.pick(random));
    const isStroll = start[ENTRY_FRAME] > 0 || (lead?.[ENTRY_FRAME] ?? 1) > 0;
    const lengths = isStroll ? STROLL_FRAMES : OUTING_FRAMES;
    await goOut(start, Math.min(random.pick(lengths), spare()), false);
    const hasFound = archive.latest !== lead;
    lead = archive.latest;
    // A lead at a screen's entry is left to the archive, which weighs that screen against the others.
    patience = hasFound && lead![ENTRY_FRAME] > 0 ? PATIENCE : patience - 1;
    // Depth alone would stay for good in the first big mode that the title leads to.
    if (!archive.isEmpty && places.filter(isWanted).length > MANY_UNREACHED && spare() > GLANCE_FRAMES) {
      await goOut(archive.leastPlayed(), GLANCE_FRAMES, false);
    }
    if (!hasFound) heading = DIRECTIONS[(DIRECTIONS.indexOf(heading) + 1) % DIRECTIONS.length];
  } while (!isStuck && spare() > 0);

  const reached = places.filter((place) => !isNew(place));
  const wanted = places.filter(isWanted);
  const each = Math.floor(Math.max(0, left) / wanted.length);
  for (const place of wanted) await goOut(startArray(project, { ...place, seed }), each, true);
  const opened = wanted.filter((place) => !isStuck || !isNew(place));
  const missed = places.filter((place) => !reached.includes(place) && !opened.includes(place));
  return { frames: played, reached, opened, missed, cases: [...cases.values()] };
}
