// A factory builds objects from kinds, and then runs their movers and patterns.

import type * as z from 'zod';
import type { Point } from '../../math/numbers.ts';
import type { Random } from '../../math/random.ts';
import { INTERNALS } from '../../objects/internals-key.ts';
import { BasePool, type Pool } from '../../objects/pool.ts';
import { noSuch } from '../../faults/suggest.ts';
import { IDLE } from '../patterns/counters.ts';
import { createFollower, type OwnStep } from '../patterns/follow.ts';
import { setMotion } from '../patterns/heading.ts';
import { Program } from '../patterns/program.ts';
import type { MoverChoice, Pattern } from '../patterns/steps.ts';
import { Group } from './group.ts';
import type { Kind, Kinds, StepSchemas } from './kinds.ts';

const MAX_TIMELINES = 16;

export interface FactoryOptions<PoolName extends string, Fields, Steps> {
  /** Updated in this order, so put what follows (a chain's links) after what leads. */
  pools: Record<PoolName, Pool>;
  kinds: Record<string, Kind & Fields>;
  /** What `run` steps can name. */
  patterns?: Record<string, Pattern>;
  /** What aimed things aim at. It is read each time, so keep it current. */
  target: Point;
  random: Random;
  /** Plays `sound` steps. */
  sound?(name: string): void;
  /** What the screen's own steps do. */
  steps?: { [Key in keyof Steps]: OwnStep<z.output<Steps[Key]>> };
}

export interface Factory<Made = Kind> {
  /** The new object's index in its kind's pool, or −1 if that is full. */
  spawn(kind: string, x: number, y: number, parentPool?: Pool, parent?: number): number;
  /** Throws for an object that is gone, or that this factory did not make. */
  kindOf(pool: Pool, i: number): Made;
  /** Swaps an object's mover or, given none, removes it. The object keeps its velocity and its look. */
  setMover(pool: Pool, i: number, mover?: MoverChoice): void;
  /** Starts an object on other steps, or on a named pattern. Given neither, stops its pattern. */
  setPattern(pool: Pool, i: number, pattern?: Pattern | string): void;
  /** Starts a timeline: a pattern that belongs to a point and not to an object. Returns its handle. */
  play(pattern: Pattern | string, x?: number, y?: number): number;
  isPlaying(timeline: number): boolean;
  /** Runs the timelines for an extra frame, and leaves the objects be: to skip a lull. */
  hurry(): void;
  /** Runs one frame of every timeline, pattern and mover. Call each pool's `move` after it. */
  update(): void;
}

interface Recipe {
  kind: Kind;
  group: Group;
  entry: number;
  fields: { column: Float64Array; value: number }[];
}

export function createFactory<PoolName extends string, Fields, Steps extends StepSchemas>(
  { movers, steps: stepSchemas }: Kinds<PoolName, Fields, Steps>,
  options: NoInfer<FactoryOptions<PoolName, Fields, Steps>>,
): Factory<Kind & Fields> {
  const { kinds, patterns = {}, target, random } = options;
  const pools: Record<string, Pool> = options.pools;
  const ownSteps = (options.steps ?? {}) as Record<string, OwnStep>;
  for (const key of Object.keys(stepSchemas)) {
    if (!ownSteps[key]) throw new Error(`the step "${key}" needs a function in createFactory's "steps"`);
  }
  const program = new Program(patterns, Object.keys(stepSchemas));
  const timelines = new Group(new BasePool('timelines', MAX_TIMELINES, []), { target, random, movers });
  const groups = Object.values(pools).map((pool) => new Group(pool, { target, random, movers }));
  const recipes = new Map(Object.entries(kinds).map(([name, kind]) => [name, prepare(name, kind)]));
  const follow = createFollower(program, { make, ownSteps, sound: options.sound });

  function prepare(name: string, kind: Kind): Recipe {
    const pool = pools[kind.pool];
    const fields = Object.entries(kind).flatMap(([field, value]) => {
      const column = (pool as Pool<string>)[field];
      return pool[INTERNALS].fields.includes(column) ? [{ column, value: Number(value) || 0 }] : [];
    });
    const entry = kind.pattern ? program.entryOf(kind.pattern, `kind "${name}"`) : IDLE;
    return { kind, group: groupOf(pool), entry, fields };
  }

  function groupOf(pool: Pool): Group {
    for (let at = 0; at < groups.length; at++) if (groups[at].pool === pool) return groups[at];
    throw new Error(`pool "${pool.name}" is not one of this factory's pools`);
  }

  /** The group of a live object, which is taken in if the screen spawned it by hand. */
  function claim(pool: Pool, i: number): Group | undefined {
    if (!pool.alive[i]) return undefined;
    const group = groupOf(pool);
    if (!group.owns(i)) group.adopt(i);
    return group;
  }

  function make(name: string, x: number, y: number, from: Group | undefined, parent: number): Group {
    const recipe = recipes.get(name);
    if (!recipe) throw new Error(noSuch('kind', name, recipes.keys()));
    const { kind, group, entry, fields } = recipe;
    const i = (group.latest = group.pool.spawn(x, y, kind.look));
    if (i < 0) return group;
    group.pool.radius[i] = kind.radius;
    for (let at = 0; at < fields.length; at++) fields[at].column[i] = fields[at].value;
    group.adopt(i, kind);
    if (from && from !== timelines) group.setParent(i, from, parent, kind.attached);
    group.setMover(i, kind.mover);
    group.setPattern(i, entry);
    return group;
  }

  function followTimeline(group: Group, i: number): void {
    follow(group, i);
    if (group.counters.at[i] === IDLE) group.pool.remove(i);
  }

  return {
    spawn(name, x, y, parentPool, parent = -1): number {
      const group = make(name, x, y, parentPool && claim(parentPool, parent), parent);
      if (group.latest >= 0) setMotion(group, group.latest, kinds[name].angle, kinds[name].speed);
      return group.latest;
    },
    kindOf(pool, i): Kind & Fields {
      const kind = groupOf(pool).kindOf(i);
      if (!kind) throw new Error(`object ${i} of pool "${pool.name}" is gone, or was not made from a kind`);
      return kind as Kind & Fields;
    },
    setMover(pool, i, mover): void {
      if (mover && !movers[mover.type]) throw new Error(noSuch('mover', mover.type, Object.keys(movers)));
      claim(pool, i)?.setMover(i, mover);
    },
    setPattern(pool, i, pattern): void {
      claim(pool, i)?.setPattern(i, pattern === undefined ? IDLE : program.entryOf(pattern, 'a pattern'));
    },
    play(pattern, x = 0, y = 0): number {
      const entry = program.entryOf(pattern, 'the timeline');
      const i = timelines.pool.spawn(x, y);
      if (i < 0) throw new Error(`over ${MAX_TIMELINES} timelines are playing at once`);
      timelines.adopt(i);
      timelines.setPattern(i, entry);
      return timelines.pool.handle(i);
    },
    isPlaying: (timeline): boolean => timelines.pool.find(timeline) >= 0,
    hurry(): void {
      timelines.beginFrame();
      timelines.update(followTimeline);
    },
    update(): void {
      timelines.beginFrame();
      for (let at = 0; at < groups.length; at++) groups[at].beginFrame();
      timelines.update(followTimeline);
      for (let at = 0; at < groups.length; at++) groups[at].update(follow);
    },
  };
}
