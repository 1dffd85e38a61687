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
import { withDefaults } from '../patterns/with-defaults.ts';
import { Group } from './group.ts';
import { type Kind, type Kinds, kindSchemas, type StepSchemas } from './kinds.ts';

const MAX_TIMELINES = 16;

export interface FactoryOptions<PoolName extends string, Fields, Steps> {
  /** Updated in this order, so put what follows (a chain's links) after what leads. */
  pools: Record<PoolName, Pool>;
  kinds: Record<string, Kind & Fields>;
  /** What `run` steps can name. */
  patterns?: Record<string, Pattern>;
  /** What aimed things aim at. It is read at each use, so keep its `x` and `y` up to date. */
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
  /** Runs the timelines for an extra frame without updating objects, to shorten a wait between waves. */
  hurry(): void;
  /** Runs one frame of every timeline, pattern and mover. Call each pool's `move` after it. */
  update(): void;
}

/** What the editor may see of a factory, to show its timelines and to play up to a moment in one. */
export interface FactoryView {
  kinds: Kinds<string, unknown, StepSchemas>;
  options: FactoryOptions<string, unknown, StepSchemas>;
  /** The pool whose objects are the timelines. */
  timelines: Pool;
  /** Where each pattern was last played from. */
  origins: Map<Pattern | string, Point>;
  /** How many frames the timelines have run, with those that were hurried. */
  frames: number;
  /** While it is, no timeline is hurried, and none is over. */
  isRehearsing: boolean;
}

/** By each factory's first pool. */
export const factoryViews = new WeakMap<Pool, FactoryView>();

/** A kind, made ready so that spawning looks nothing up. */
interface Recipe {
  kind: Kind;
  group: Group;
  mover: MoverChoice | undefined;
  /** Where its pattern starts in the program. */
  entry: number;
  /** The pool's fields that it fills. */
  fields: { column: Float64Array; value: number }[];
}

export function createFactory<PoolName extends string, Fields, Steps extends StepSchemas>(
  definition: Kinds<PoolName, Fields, Steps>,
  options: NoInfer<FactoryOptions<PoolName, Fields, Steps>>,
): Factory<Kind & Fields> {
  const { movers, steps: stepSchemas } = definition;
  const { kinds, patterns = {}, target, random } = options;
  const pools: Record<string, Pool> = options.pools;
  const ownSteps = (options.steps ?? {}) as Record<string, OwnStep>;
  for (const key of Object.keys(stepSchemas)) {
    if (!ownSteps[key]) throw new Error(`the step "${key}" needs a function in createFactory's "steps"`);
  }
  const { baseKind, moverSchemas, stepTypes } = kindSchemas(Object.keys(pools), movers, stepSchemas);
  const program = new Program({ patterns, stepTypes, completeMover });
  const timelines = new Group(new BasePool('timelines', MAX_TIMELINES, []), { target, random, movers });
  const groups = Object.values(pools).map((pool) => new Group(pool, { target, random, movers }));
  const recipes = new Map(Object.entries(kinds).map(([name, kind]) => [name, prepare(name, kind)]));
  const follower = createFollower(program, { make, ownSteps, sound: options.sound });
  const view = {
    kinds: definition,
    options,
    timelines: timelines.pool,
    origins: new Map(),
    frames: 0,
    isRehearsing: false,
  };
  for (const { pool } of groups.slice(0, 1)) factoryViews.set(pool, view as FactoryView);

  /** A mover written in code has passed through no schema, so its type is unchecked and it lacks defaults. */
  function completeMover(choice: MoverChoice): MoverChoice {
    const schema = moverSchemas.get(choice.type);
    if (!schema) throw new Error(noSuch('mover', choice.type, moverSchemas.keys()));
    return withDefaults(schema, choice, `the mover "${choice.type}"`);
  }

  function prepare(name: string, written: Kind): Recipe {
    const source = `kind "${name}"`;
    const kind = withDefaults(baseKind, written, source);
    if (!Object.hasOwn(pools, kind.pool))
      throw new Error(`${source}: ${noSuch('pool', kind.pool, Object.keys(pools))}`);
    const pool = pools[kind.pool];
    const fields = Object.entries(kind).flatMap(([field, value]) => {
      const column = (pool as Pool<string>)[field];
      return pool[INTERNALS].fields.includes(column) ? [{ column, value: Number(value) || 0 }] : [];
    });
    const entry = kind.pattern ? program.entryOf(kind.pattern, source) : IDLE;
    return { kind, group: groupOf(pool), mover: kind.mover && completeMover(kind.mover), entry, fields };
  }

  function groupOf(pool: Pool): Group {
    for (let at = 0; at < groups.length; at++) if (groups[at].pool === pool) return groups[at];
    throw new Error(`pool "${pool.name}" is not one of this factory's pools`);
  }

  /** The group of a live object. One that the screen spawned with `pool.spawn` joins the group here. */
  function claim(pool: Pool, i: number): Group | undefined {
    if (!pool.alive[i]) return undefined;
    const group = groupOf(pool);
    if (!group.owns(i)) group.adopt(i);
    return group;
  }

  function make(name: string, x: number, y: number, from: Group | undefined, parent: number): Group {
    const recipe = recipes.get(name);
    if (!recipe) throw new Error(noSuch('kind', name, recipes.keys()));
    const { kind, group, mover, entry, fields } = recipe;
    const i = group.pool.spawn(x, y, kind.look);
    group.latest = i;
    if (i < 0) return group;
    group.pool.radius[i] = kind.radius;
    for (let at = 0; at < fields.length; at++) fields[at].column[i] = fields[at].value;
    group.adopt(i, kind);
    if (from && from !== timelines) group.setParent(i, from, parent, kind.attached);
    group.setMover(i, mover);
    group.setPattern(i, entry);
    return group;
  }

  function followTimeline(group: Group, i: number): void {
    follower.follow(group, i);
    if (group.counters.at[i] === IDLE) group.pool.remove(i);
  }

  return {
    spawn(name, x, y, parentPool, parent = -1): number {
      const group = make(name, x, y, parentPool && claim(parentPool, parent), parent);
      const { angle, speed } = recipes.get(name)!.kind;
      if (group.latest >= 0) setMotion(group, group.latest, angle, speed);
      return group.latest;
    },
    kindOf(pool, i): Kind & Fields {
      const kind = groupOf(pool).kindOf(i);
      if (!kind) throw new Error(`object ${i} of pool "${pool.name}" is gone, or was not made from a kind`);
      return kind as Kind & Fields;
    },
    setMover(pool, i, mover): void {
      const choice = mover && completeMover(mover);
      claim(pool, i)?.setMover(i, choice);
    },
    setPattern(pool, i, pattern): void {
      claim(pool, i)?.setPattern(i, pattern === undefined ? IDLE : program.entryOf(pattern, 'a pattern'));
    },
    play(pattern, x = 0, y = 0): number {
      const entry = program.entryOf(pattern, 'the timeline');
      const i = timelines.pool.spawn(x, y);
      if (i < 0) throw new Error(`over ${MAX_TIMELINES} timelines are playing at once`);
      view.origins.set(pattern, { x, y });
      timelines.adopt(i);
      timelines.setPattern(i, entry);
      return timelines.pool.handle(i);
    },
    isPlaying: (timeline): boolean => view.isRehearsing || timelines.pool.find(timeline) >= 0,
    hurry(): void {
      if (view.isRehearsing) return;
      view.frames++;
      follower.beginFrame();
      timelines.beginFrame();
      timelines.update(followTimeline);
    },
    update(): void {
      view.frames++;
      follower.beginFrame();
      timelines.beginFrame();
      for (let at = 0; at < groups.length; at++) groups[at].beginFrame();
      timelines.update(followTimeline);
      for (let at = 0; at < groups.length; at++) groups[at].update(follower.follow);
    },
  };
}
