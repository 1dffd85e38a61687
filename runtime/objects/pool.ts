// A pool holds many objects as one typed array per field, allocated once. An object
// keeps its index for life. A separate list holds the spawn order, so a removal moves no data.

import { NO_TINT } from '../math/color.ts';
import type { Area } from '../math/numbers.ts';
import { INTERNALS } from './internals-key.ts';
import type { Look } from './look.ts';
import { PoolInternals } from './pool-internals.ts';

const MAX_LOOKS = 1000;

/** Whether a pool already has a member of this name. What every object inherits, such as `toString`, is free. */
function isTaken(pool: BasePool, name: string): boolean {
  return Object.hasOwn(pool, name) || (name in pool && !(name in Object.prototype));
}

export class BasePool {
  readonly name: string;
  readonly size: number;
  /** Live objects. */
  count = 0;
  /** Every live index is below this: `for (let i = 0; i < pool.end; i++) if (pool.alive[i]) …` */
  end = 0;
  /** How often `move` has been called. Ages and animations count by it, so they pause when movement does. */
  ticks = 0;

  readonly alive: Uint8Array;
  /** The centre, in pixels. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Pixels per frame. */
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** The radius for collisions. At 0 the object touches nothing. */
  readonly radius: Float64Array;

  /** @internal */
  readonly [INTERNALS]: PoolInternals;

  /** @internal */
  constructor(name: string, size: number, fields: readonly string[]) {
    this.name = name;
    this.size = size;
    const internals = new PoolInternals(this);
    this[INTERNALS] = internals;
    this.alive = new Uint8Array(size);
    this.x = internals.positions.subarray(0, size);
    this.y = internals.positions.subarray(size, 2 * size);
    this.vx = new Float64Array(size);
    this.vy = new Float64Array(size);
    this.radius = new Float64Array(size);
    for (const field of fields) {
      if (isTaken(this, field))
        throw new Error(`pool "${name}" cannot have a field "${field}": the name is taken`);
      const values = new Float64Array(size);
      // Defined, because assigning to "__proto__" would replace the pool's methods.
      Object.defineProperty(this, field, {
        value: values,
        enumerable: true,
        writable: true,
        configurable: true,
      });
      internals.fields.push(values);
    }
  }

  /** Degrees. */
  get rotation(): Float32Array {
    this[INTERNALS].isPoseUsed = true;
    return this[INTERNALS].pose.rotation;
  }

  get scale(): Float32Array {
    this[INTERNALS].isPoseUsed = true;
    return this[INTERNALS].pose.scale;
  }

  get alpha(): Float32Array {
    this[INTERNALS].isPoseUsed = true;
    return this[INTERNALS].pose.alpha;
  }

  /** 0xRRGGBB, in place of the look's tint unless it is white. */
  get tint(): Int32Array {
    this[INTERNALS].isPoseUsed = true;
    return this[INTERNALS].pose.tint;
  }

  /** The new object's index, or −1 if the pool is full. It stands still, and its fields are 0. */
  spawn(x: number, y: number, look?: Look): number {
    // Kept short, so that V8 inlines it and need not allocate `x` and `y`.
    const i = this.#takeIndex(look);
    if (i >= 0) this.place(i, x, y);
    return i;
  }

  #takeIndex(look?: Look): number {
    if (this.count === this.size) return -1;
    const internals = this[INTERNALS];
    const { pose, fields } = internals;
    const i = this.count < this.end ? internals.free[this.end - this.count - 1] : this.end++;
    internals.appendToOrder(i);
    this.count++;
    this.alive[i] = 1;
    internals.generation[i]++;
    internals.born[i] = this.ticks;
    this.vx[i] = this.vy[i] = this.radius[i] = pose.rotation[i] = 0;
    pose.scale[i] = pose.alpha[i] = 1;
    pose.tint[i] = NO_TINT;
    for (let field = 0; field < fields.length; field++) fields[field][i] = 0;
    this.setLook(i, look);
    return i;
  }

  /** Safe inside any loop, and for an index that is −1 or already removed. */
  remove(i: number): void {
    if (!this.alive[i]) return;
    this.alive[i] = 0;
    this.radius[i] = this.vx[i] = this.vy[i] = 0;
    const { order, rank, free } = this[INTERNALS];
    order[rank[i]] = -1;
    free[this.end - this.count] = i;
    this.count--;
  }

  clear(): void {
    for (let i = 0; i < this.end; i++) this.remove(i);
  }

  /** Moves an object instantly. Writing `x` and `y` would draw it sliding there on a fast display. */
  place(i: number, x: number, y: number): void {
    this.x[i] = this[INTERNALS].lastX[i] = x;
    this.y[i] = this[INTERNALS].lastY[i] = y;
  }

  setLook(i: number, look?: Look): void {
    const internals = this[INTERNALS];
    let id = 0;
    if (look) {
      id = internals.looks.indexOf(look) + 1;
      if (id === 0) id = internals.looks.push(look);
    }
    if (id > MAX_LOOKS)
      throw new Error(`pool "${this.name}" has over ${MAX_LOOKS} looks: make each once and reuse it`);
    internals.lookId[i] = id;
    if (id !== 1) internals.hasMixedLooks = true;
  }

  /** Calls of `move` since the object was spawned. */
  age(i: number): number {
    return this.ticks - this[INTERNALS].born[i];
  }

  /** A number that names this object and no later one at its index. It fits in a field, and is never 0. */
  handle(i: number): number {
    return this.alive[i] ? this[INTERNALS].generation[i] * this.size + i : -1;
  }

  /** The index behind a handle, or −1 once that object is gone. */
  find(handle: number): number {
    const i = handle % this.size;
    return this.alive[i] && this.handle(i) === handle ? i : -1;
  }

  /** Visits live objects in spawn order. Those spawned on the way wait for the next loop. */
  each(visit: (i: number) => void): void {
    const internals = this[INTERNALS];
    internals.closeGaps();
    internals.loops++;
    for (let rank = 0, length = internals.orderLength; rank < length; rank++) {
      if (internals.order[rank] >= 0) visit(internals.order[rank]);
    }
    internals.loops--;
  }

  /** Visits the objects that overlap a circle, such as a lone player's, in spawn order. */
  touching(circle: { x: number; y: number; radius: number }, visit: (i: number) => void): void {
    const internals = this[INTERNALS];
    internals.loops++;
    for (let rank = 0, length = internals.orderLength; rank < length; rank++) {
      const i = internals.order[rank];
      if (i < 0 || this.radius[i] <= 0) continue;
      const dx = this.x[i] - circle.x;
      const dy = this.y[i] - circle.y;
      const reach = this.radius[i] + circle.radius;
      if (dx * dx + dy * dy < reach * reach) visit(i);
    }
    internals.loops--;
  }

  /** Adds each object's velocity to its position, then removes any whose centre is outside `within`. */
  move(within?: Area): void {
    const { x, y, vx, vy, end } = this;
    this.ticks++;
    // Removed objects stand still, so the loop need not ask which are alive.
    for (let i = 0; i < end; i++) {
      x[i] += vx[i];
      y[i] += vy[i];
    }
    if (!within) return;
    const { x: left, y: top, width, height } = within;
    for (let i = 0; i < end; i++) {
      if (x[i] < left || x[i] > left + width || y[i] < top || y[i] > top + height) this.remove(i);
    }
  }
}

/** A pool, with a `Float64Array` for each field that its author named. */
export type Pool<Field extends string = never> = BasePool & { readonly [Name in Field]: Float64Array };
