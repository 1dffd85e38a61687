// When each step of a pattern happens, worked out from the file as written. Times are in frames.

import type { Path } from '../../../runtime/stages/json.ts';
import { branchesOf, branchFor, type Found, isObject, type Schema } from '../shared/schema.ts';

/** A step that waits for the player has no length of its own, so the editor gives it this one. */
export const PLAYER_WAIT = 240;
/** Past this, a timeline's later spawns show no path. */
const MOST_SPAWNS = 3000;

export interface Clip {
  index: number;
  /** The key that names the step. */
  name: string;
  step: Record<string, unknown>;
  start: number;
  length: number;
  waitsForPlayer: boolean;
}

/** One time that a `spawn` or `fire` step runs. Its path may be inside a `repeat`, or in a named pattern. */
export interface Spawning {
  path: Path;
  step: Record<string, unknown>;
  start: number;
  /** The clip that it is part of. */
  index: number;
}

export interface Schedule {
  clips: Clip[];
  length: number;
  spawnings: Spawning[];
}

const nameOf = (step: Schema): string => Object.keys(step.properties ?? {})[0] ?? '';
const countOf = (value: unknown): number => (typeof value === 'number' && value > 0 ? value : 0);

/** Each kind of step that a pattern may hold, by name. */
export function stepSchemasOf(root: Schema, pattern: Schema): Map<string, Schema> {
  return new Map(branchesOf(root, pattern.items).map((step) => [nameOf(step), step]));
}

/** A `repeat` that goes on for ever counts as one round. */
export function scheduleOf(root: Schema, whole: unknown, pattern: Found): Schedule {
  const named: Record<string, unknown> = Object(Object(whole).patterns);
  const lengths = new Map<unknown, number>();
  const spawnings: Spawning[] = [];

  function clipsOf(steps: unknown): Clip[] {
    let start = 0;
    return (Array.isArray(steps) ? steps : []).map((written, index): Clip => {
      const step = isObject(written) ? written : {};
      const schema = branchFor(root, pattern.schema.items, step);
      const clip = { index, name: nameOf(schema), step, start, length: 0, waitsForPlayer: !!schema.waits };
      clip.length = lengthOfStep(clip);
      start += clip.length;
      return clip;
    });
  }

  function lengthOf(steps: unknown): number {
    if (!lengths.has(steps)) {
      // First set to 0, in case the pattern runs itself.
      lengths.set(steps, 0);
      lengths.set(
        steps,
        clipsOf(steps).reduce((sum, { length }) => sum + length, 0),
      );
    }
    return lengths.get(steps)!;
  }

  function lengthOfStep({ name, step, waitsForPlayer }: Clip): number {
    if (waitsForPlayer) return PLAYER_WAIT;
    if (name === 'repeat') return (countOf(step.repeat) || 1) * lengthOf(step.do);
    if (name === 'run') return lengthOf(named[String(step.run)]);
    return countOf(name === 'wait' ? step.wait : name === 'turn' || name === 'accelerate' ? step.frames : 0);
  }

  let visits = 0;
  function findSpawnings(steps: unknown, outer: Path, from: number, callers: unknown[], top?: number): void {
    for (const { index, name, step, start } of callers.includes(steps) ? [] : clipsOf(steps)) {
      if (visits++ > MOST_SPAWNS) return;
      const [path, at, within] = [[...outer, index], from + start, [...callers, steps]];
      if (name === 'spawn' || name === 'fire') spawnings.push({ path, step, start: at, index: top ?? index });
      if (name === 'run')
        findSpawnings(named[String(step.run)], ['patterns', String(step.run)], at, within, top ?? index);
      for (
        let round = 0;
        name === 'repeat' && round < Math.min(MOST_SPAWNS, countOf(step.repeat) || 1);
        round++
      )
        findSpawnings(step.do, [...path, 'do'], at + round * lengthOf(step.do), within, top ?? index);
    }
  }

  findSpawnings(pattern.value, pattern.path, 0, []);
  return { clips: clipsOf(pattern.value), length: lengthOf(pattern.value), spawnings };
}
