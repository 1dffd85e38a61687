// Anything numerous is an index into a pool: one typed array per field, allocated once. An object
// keeps its index for life. A separate list holds the spawn order, so a removal moves no data.

import { type Color, NO_TINT } from '../drawing/color.ts';
import type { DrawList } from '../drawing/draw-list.ts';
import { drawPool } from '../drawing/draw-pool.ts';
import type { Sprites } from '../drawing/sprites.ts';
import type { Area } from '../math/numbers.ts';

/** How an object is drawn. Many objects share one look, so make it once, outside `update`. */
export interface Look {
  sprite: string;
  /** Holds one picture of the sheet. Without it the sprite animates from the object's birth. */
  frame?: number;
  offsetX?: number;
  offsetY?: number;
  /** Degrees, added to the object's own. `scale` and `alpha` multiply the object's own. */
  rotation?: number;
  scale?: number;
  alpha?: number;
  tint?: Color;
  /** Turns the sprite to point the way the object moves. */
  faceMotion?: boolean;
  /** Higher layers are drawn later. 0 by default. */
  layer?: number;
}

export class BasePool {
  readonly name: string;
  readonly size: number;
  /** Live objects. */
  count = 0;
  /** No object has an index this high: `for (let i = 0; i < pool.end; i++) if (pool.alive[i]) …` */
  end = 0;
  /** Calls of `move`, which is the pool's own clock: it stops when the objects do. */
  ticks = 0;

  readonly alive: Uint8Array;
  /** The centre, in pixels. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Pixels per frame. */
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** Of the circle that collides. At 0 the object touches nothing. */
  readonly radius: Float64Array;

  /** @internal Behind `rotation`, `scale`, `alpha` and `tint`. */
  readonly pose: { rotation: Float32Array; scale: Float32Array; alpha: Float32Array; tint: Int32Array };
  /** @internal The game has had one of those in hand. Until then, drawing need not read them. */
  isPosable = false;
  /** @internal Some object has been given another look than the first, or none. */
  isMixed = false;
  /** @internal Positions before this update, which fast displays draw between. */
  readonly lastX: Float64Array;
  /** @internal */
  readonly lastY: Float64Array;
  /** @internal `x`, `y`, `lastX` and `lastY` in one array: quicker to read, and copied without allocating. */
  readonly positions: Float64Array;
  /** @internal */
  readonly born: Int32Array;
  /** @internal One more than the position in `looks`; 0 draws nothing. */
  readonly lookId: Uint16Array;
  /** @internal */
  readonly looks: Look[] = [];
  /** @internal Indexes in spawn order, with −1 where one was removed. */
  order: Int32Array;
  /** @internal */
  orderLength = 0;
  /** @internal Each object's position in `order`. */
  readonly rank: Int32Array;
  /** @internal Loops in progress. `order` must hold still under them. */
  loops = 0;
  /** @internal The author's own fields. */
  readonly fields: Float64Array[] = [];

  private readonly generation: Int32Array;
  private readonly free: Int32Array;

  /** @internal */
  constructor(name: string, size: number, fields: readonly string[]) {
    this.name = name;
    this.size = size;
    this.alive = new Uint8Array(size);
    this.positions = new Float64Array(size * 4);
    [this.x, this.y, this.lastX, this.lastY] = [0, 1, 2, 3].map((part) =>
      this.positions.subarray(part * size, (part + 1) * size),
    );
    this.vx = new Float64Array(size);
    this.vy = new Float64Array(size);
    this.radius = new Float64Array(size);
    this.pose = {
      rotation: new Float32Array(size),
      scale: new Float32Array(size),
      alpha: new Float32Array(size),
      tint: new Int32Array(size),
    };
    this.born = new Int32Array(size);
    this.lookId = new Uint16Array(size);
    this.order = new Int32Array(size * 2);
    this.rank = new Int32Array(size);
    this.generation = new Int32Array(size);
    this.free = new Int32Array(size);
    for (const field of fields) {
      if (field in this) throw new Error(`pool "${name}" cannot have a field "${field}": the name is taken`);
      this.fields.push(((this as Record<string, unknown>)[field] = new Float64Array(size)));
    }
  }

  /** Degrees. */
  get rotation(): Float32Array {
    this.isPosable = true;
    return this.pose.rotation;
  }

  get scale(): Float32Array {
    this.isPosable = true;
    return this.pose.scale;
  }

  get alpha(): Float32Array {
    this.isPosable = true;
    return this.pose.alpha;
  }

  /** 0xRRGGBB, in place of the look's tint unless it is white. */
  get tint(): Int32Array {
    this.isPosable = true;
    return this.pose.tint;
  }

  /** The new object's index, or −1 if the pool is full. It stands still, and its fields are 0. */
  spawn(x: number, y: number, look?: Look): number {
    // Kept short, so that V8 inlines it and need not allocate `x` and `y`.
    const i = this.takeIndex(look);
    if (i >= 0) this.place(i, x, y);
    return i;
  }

  private takeIndex(look?: Look): number {
    if (this.count === this.size) return -1;
    if (this.orderLength === this.order.length) this.closeGaps();
    // Gaps cannot close under a loop, so one that removes and spawns a great deal needs more room.
    if (this.orderLength === this.order.length) this.order = Int32Array.from([...this.order, ...this.order]);
    const i = this.count < this.end ? this.free[this.end - this.count - 1] : this.end++;
    this.count++;
    this.alive[i] = 1;
    this.generation[i]++;
    this.rank[i] = this.orderLength;
    this.order[this.orderLength++] = i;
    this.born[i] = this.ticks;
    this.vx[i] = this.vy[i] = this.radius[i] = this.pose.rotation[i] = 0;
    this.pose.scale[i] = this.pose.alpha[i] = 1;
    this.pose.tint[i] = NO_TINT;
    for (let field = 0; field < this.fields.length; field++) this.fields[field][i] = 0;
    this.setLook(i, look);
    return i;
  }

  /** Safe inside any loop, and for an index that is −1 or already removed. */
  remove(i: number): void {
    if (!this.alive[i]) return;
    this.alive[i] = 0;
    this.radius[i] = this.vx[i] = this.vy[i] = 0;
    this.order[this.rank[i]] = -1;
    this.free[this.end - this.count--] = i;
  }

  clear(): void {
    for (let i = 0; i < this.end; i++) this.remove(i);
  }

  /** Moves an object at a stroke, so that it is not drawn sliding there. */
  place(i: number, x: number, y: number): void {
    this.x[i] = this.lastX[i] = x;
    this.y[i] = this.lastY[i] = y;
  }

  setLook(i: number, look?: Look): void {
    const id = look ? this.looks.indexOf(look) + 1 || this.looks.push(look) : 0;
    if (id > 1000) throw new Error(`pool "${this.name}" has over 1000 looks: make each once and reuse it`);
    this.lookId[i] = id;
    if (id !== 1) this.isMixed = true;
  }

  /** Calls of `move` since the object was spawned. */
  age(i: number): number {
    return this.ticks - this.born[i];
  }

  /** A number that names this object and no later one at its index. It fits in a field, and is never 0. */
  handle(i: number): number {
    return this.alive[i] ? this.generation[i] * this.size + i : -1;
  }

  /** The index behind a handle, or −1 once that object is gone. */
  find(handle: number): number {
    const i = handle % this.size;
    return this.alive[i] && this.handle(i) === handle ? i : -1;
  }

  /** Visits live objects in spawn order. Those spawned on the way wait for the next loop. */
  each(visit: (i: number) => void): void {
    this.closeGaps();
    this.loops++;
    for (let rank = 0, length = this.orderLength; rank < length; rank++) {
      if (this.order[rank] >= 0) visit(this.order[rank]);
    }
    this.loops--;
  }

  /** Visits the objects that overlap a circle, such as a lone player's, in spawn order. */
  touching(circle: { x: number; y: number; radius: number }, visit: (i: number) => void): void {
    this.loops++;
    for (let rank = 0, length = this.orderLength; rank < length; rank++) {
      const i = this.order[rank];
      if (i < 0 || this.radius[i] <= 0) continue;
      const dx = this.x[i] - circle.x;
      const dy = this.y[i] - circle.y;
      const reach = this.radius[i] + circle.radius;
      if (dx * dx + dy * dy < reach * reach) visit(i);
    }
    this.loops--;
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

  /** @internal `g.pool` goes through here, so that a game without pools ships none of their code. */
  drawInto(list: DrawList, sprites: Sprites, between: number): void {
    drawPool(list, sprites, this, between);
  }

  /** @internal The runner calls this before each update. */
  beginFrame(): void {
    const { positions, size, end } = this;
    // Every loop skips gaps, which is cheaper than closing a few of them in each frame.
    if (this.orderLength - this.count > this.count >> 2) this.closeGaps();
    positions.copyWithin(2 * size, 0, end);
    positions.copyWithin(3 * size, size, size + end);
  }

  private closeGaps(): void {
    if (this.loops > 0 || this.orderLength === this.count) return;
    const { order, rank, orderLength } = this;
    let kept = 0;
    for (let at = 0; at < orderLength; at++) {
      const i = order[at];
      if (i < 0) continue;
      rank[i] = kept;
      order[kept++] = i;
    }
    this.orderLength = kept;
  }
}

/** A pool, with a `Float64Array` for each field that its author named. */
export type Pool<Field extends string = never> = BasePool & { readonly [Name in Field]: Float64Array };

/**
 * Makes a pool that lives as long as the screen. `pools` is the context's, and `name` is for messages
 * and the dev panel.
 */
export function createPool<const Field extends string = never>(
  pools: Pool[],
  name: string,
  size: number,
  fields: readonly Field[] = [],
): Pool<Field> {
  return pools[pools.push(new BasePool(name, size, fields)) - 1] as Pool<Field>;
}
