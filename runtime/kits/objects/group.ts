// What a factory knows about the objects of one pool, in typed arrays beside the pool's own. Only objects
// with something to do are listed as busy, so a plain one costs nothing after its spawn.

import type { Point } from '../../math/numbers.ts';
import type { Random } from '../../math/random.ts';
import { INTERNALS } from '../../objects/internals-key.ts';
import type { Pool } from '../../objects/pool.ts';
import { Counters, IDLE } from '../patterns/counters.ts';
import type { PatternGroup } from '../patterns/pattern-group.ts';
import type { MoverChoice } from '../patterns/steps.ts';
import type { Kind } from './kinds.ts';
import { type Mover, type Moving, SCRATCH_FIELDS } from './mover.ts';

export interface GroupOptions {
  target: Point;
  random: Random;
  movers: Record<string, Mover>;
}

export class Group implements Moving, PatternGroup {
  readonly pool: Pool;
  readonly target: Point;
  readonly random: Random;
  readonly scratch: Float64Array[];
  readonly counters: Counters;
  /** The object that a mover is being run for, and its age: see `Moving`. */
  i = 0;
  age = 0;
  latest = -1;

  readonly #movers: Record<string, Mover>;
  /** The handle of the object that each entry was written for. The screen may since have reused the index. */
  readonly #owner: Float64Array;
  readonly #kinds: (Kind | undefined)[];
  readonly #choices: (MoverChoice | undefined)[];
  readonly #moverAge: Int32Array;
  readonly #parentGroup: (Group | undefined)[];
  readonly #parentHandle: Float64Array;
  readonly #attached: Uint8Array;
  /** Adopted during this frame, so it is first updated in the next. */
  readonly #isNew: Uint8Array;
  readonly #isBusy: Uint8Array;
  /** The objects that have a mover or a pattern, or are attached. */
  readonly #busy: Int32Array;
  #busyCount = 0;
  /** What `ancestor` returns. It starts with fractions so that V8 stores fractions in it without allocating. */
  readonly #ancestorPoint: Point = { x: 0.5, y: 0.5 };

  constructor(pool: Pool, { target, random, movers }: GroupOptions) {
    const { size } = pool;
    const blanks = (): undefined[] => Array.from({ length: size }, () => undefined);
    this.pool = pool;
    this.target = target;
    this.random = random;
    this.#movers = movers;
    this.scratch = Array.from({ length: SCRATCH_FIELDS }, () => new Float64Array(size));
    this.counters = new Counters(size);
    this.#owner = new Float64Array(size);
    this.#kinds = blanks();
    this.#choices = blanks();
    this.#parentGroup = blanks();
    this.#moverAge = new Int32Array(size);
    this.#parentHandle = new Float64Array(size);
    this.#attached = new Uint8Array(size);
    this.#isNew = new Uint8Array(size);
    this.#isBusy = new Uint8Array(size);
    this.#busy = new Int32Array(size);
  }

  owns(i: number): boolean {
    return this.#owner[i] === this.pool.handle(i);
  }

  kindOf(i: number): Kind | undefined {
    return this.owns(i) ? this.#kinds[i] : undefined;
  }

  /** Takes charge of an object, with nothing left over from the last one at its index. */
  adopt(i: number, kind?: Kind): void {
    this.#owner[i] = this.pool.handle(i);
    this.#kinds[i] = kind;
    this.#choices[i] = this.#parentGroup[i] = undefined;
    this.#attached[i] = 0;
    this.#isNew[i] = 1;
    this.counters.at[i] = IDLE;
  }

  setParent(i: number, group: Group, parent: number, attached: boolean): void {
    this.#parentGroup[i] = group;
    this.#parentHandle[i] = group.pool.handle(parent);
    this.#attached[i] = attached ? 1 : 0;
    if (attached) this.#markBusy(i);
  }

  setMover(i: number, choice?: MoverChoice): void {
    this.#choices[i] = choice;
    this.#moverAge[i] = 0;
    if (choice) this.#markBusy(i);
  }

  setPattern(i: number, entry: number): void {
    this.counters.start(i, entry);
    if (entry !== IDLE) this.#markBusy(i);
  }

  ancestor(generations: number): Point | undefined {
    return this.#ancestorOf(this.i, generations);
  }

  copy(): number {
    const { pool, i } = this;
    const kind = this.#kinds[i];
    const made = pool.spawn(pool.x[i], pool.y[i], kind?.look);
    if (made < 0) return made;
    pool.radius[made] = pool.radius[i];
    for (const field of pool[INTERNALS].fields) field[made] = field[i];
    this.adopt(made, kind);
    this.setParent(made, this, i, true);
    this.#clearScratch(made);
    return made;
  }

  /** Drops finished objects from the busy list. Any spawned after this wait for the next frame. */
  beginFrame(): void {
    const { counters } = this;
    const busy = this.#busy;
    const busyCount = this.#busyCount;
    const choices = this.#choices;
    const attached = this.#attached;
    this.#busyCount = 0;
    for (let at = 0; at < busyCount; at++) {
      const i = busy[at];
      this.#isNew[i] = 0;
      if (this.owns(i) && (choices[i] || counters.at[i] !== IDLE || attached[i])) busy[this.#busyCount++] = i;
      else this.#isBusy[i] = 0;
    }
  }

  update(follow: (group: Group, i: number) => void): void {
    for (let at = 0, count = this.#busyCount; at < count; at++) {
      const i = this.#busy[at];
      if (this.#isNew[i] || !this.owns(i)) continue;
      if (this.#attached[i] && !this.#ancestorOf(i, 1)) this.pool.remove(i);
      else if (this.counters.at[i] !== IDLE) follow(this, i);
      if (this.owns(i)) this.#move(i);
    }
  }

  #move(i: number): void {
    const choice = this.#choices[i];
    if (!choice) return;
    const mover = this.#movers[choice.type];
    this.i = i;
    this.age = this.#moverAge[i]++;
    if (this.age === 0) {
      this.#clearScratch(i);
      mover.start?.(this, choice);
    }
    mover.update(this, choice);
  }

  #ancestorOf(i: number, generations: number): Point | undefined {
    const group = this.#parentGroup[i];
    const parent = group ? group.pool.find(this.#parentHandle[i]) : -1;
    if (!group || parent < 0) return undefined;
    if (generations > 1) return group.#ancestorOf(parent, generations - 1);
    this.#ancestorPoint.x = group.pool.x[parent] + group.pool.vx[parent];
    this.#ancestorPoint.y = group.pool.y[parent] + group.pool.vy[parent];
    return this.#ancestorPoint;
  }

  #clearScratch(i: number): void {
    for (let field = 0; field < SCRATCH_FIELDS; field++) this.scratch[field][i] = 0;
  }

  #markBusy(i: number): void {
    if (this.#isBusy[i]) return;
    this.#isBusy[i] = 1;
    this.#busy[this.#busyCount++] = i;
  }
}
