// The bot's plan: short outings from the archive's rarest checkpoints, then whatever those never reached.

import { createRandom } from '../../runtime/math/random.ts';
import { type Place, placeNamed } from '../../runtime/runner/places.ts';
import { startArray } from '../headless/start-array.ts';
import { Archive, nameOfPlace } from './archive.ts';
import { audit } from './audit.ts';
import type { Copies } from './copies.ts';
import { improvise, recordingOf } from './gestures.ts';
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

  async function goOut(start: Int32Array, length: number, wasOpenedDirectly: boolean): Promise<void> {
    const rows = improvise(project, random, length);
    const { finding, visited } = await audit(copies, start, recordingOf(rows), (runner): void =>
      archive.notice(runner.visit!, runner.checkpoint),
    );
    for (const place of visited) entered.add(nameOfPlace(place));
    const ticks = finding?.ticks ?? length;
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

  do {
    const start = archive.isEmpty ? first : archive.pick(random);
    await goOut(start, Math.min(random.pick(OUTING_FRAMES), spare()), false);
  } while (spare() > 0);

  const reached = places.filter((place) => !isNew(place));
  const opened = places.filter(isWanted);
  const missed = places.filter((place) => isNew(place) && !opened.includes(place));
  const each = Math.floor(Math.max(0, left) / opened.length);
  for (const place of opened) await goOut(startArray(project, { ...place, seed }), each, true);
  return { frames: played, reached, opened, missed, cases: [...cases.values()] };
}
