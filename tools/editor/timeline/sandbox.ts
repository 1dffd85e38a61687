// A second factory with the running screen's kinds, patterns and movers, and none of its rules. It plays one step
// or one pattern on its own, to trace its paths or to preview it.

import {
  createFactory,
  type Factory,
  type FactoryView,
  factoryViews,
} from '../../../runtime/kits/objects/factory.ts';
import type { Kind } from '../../../runtime/kits/objects/kinds.ts';
import type { Pattern } from '../../../runtime/kits/patterns/steps.ts';
import type { Area, Point, Size } from '../../../runtime/math/numbers.ts';
import { createRandom } from '../../../runtime/math/random.ts';
import type { Pool } from '../../../runtime/objects/pool.ts';
import { createPool } from '../../../runtime/screen/create-pool.ts';

/** A path has a point for every so many frames, and follows its object for at most `LONGEST_PATH`. */
export const PATH_STRIDE = 4;
const LONGEST_PATH = 1200;
const MOST_PATHS = 40;
const MARGIN = 40;

/** The fields that a screen gave its pool, which its own movers may use. */
function fieldsOf(pool: Pool): string[] {
  const plain = createPool([], '', 1);
  return Object.keys(pool).filter((key) => !(key in plain));
}

export class Sandbox {
  readonly pools: Pool[] = [];
  readonly target: Point = { x: 0, y: 0 };
  readonly #factory: Factory<Kind & { nameInStage?: string }>;
  readonly #seed = new Int32Array(1);
  readonly #picture: Size;

  constructor({ kinds, options }: FactoryView, picture: Size) {
    const mapped = <From, To>(
      record: Record<string, From>,
      change: (name: string, value: From) => To,
    ): Record<string, To> =>
      Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(name, value)]));
    this.#picture = picture;
    this.#factory = createFactory(kinds, {
      pools: mapped(options.pools, (name, pool) => createPool(this.pools, name, pool.size, fieldsOf(pool))),
      kinds: mapped(options.kinds, (name, kind) => ({ ...kind, nameInStage: name })),
      patterns: options.patterns,
      target: this.target,
      random: createRandom(this.#seed, 0),
      steps: mapped(kinds.steps, () => (): void => {}),
    });
  }

  /** Removes everything, and starts a pattern at a point, or one object of a kind. */
  start(what: Pattern | { kind: string }, { x, y }: Point): void {
    for (const pool of [...this.pools, factoryViews.get(this.pools[0])!.timelines]) pool.clear();
    this.#seed.fill(0);
    if ('kind' in what) this.#factory.spawn(what.kind, x, y);
    else this.#factory.play(what, x, y);
  }

  update(): void {
    const { width, height } = this.#picture;
    const around: Area = { x: -width, y: -height, width: 4 * width, height: 3 * height };
    this.#factory.update();
    for (const pool of this.pools) pool.move(around);
  }

  /** Where each object that a `spawn` or `fire` step makes goes, until it has left the picture. */
  trace(step: Record<string, unknown>, origin: Point): Point[][] {
    this.start([step], origin);
    this.update();
    const objects = this.pools
      .flatMap((pool) => {
        const made: { pool: Pool; handle: number; path: Point[]; wasSeen: boolean }[] = [];
        pool.each(
          (i) =>
            this.#factory.kindOf(pool, i).nameInStage === (step.spawn ?? step.fire) &&
            made.push({ pool, handle: pool.handle(i), path: [], wasSeen: false }),
        );
        return made;
      })
      .slice(0, MOST_PATHS);
    let followed = objects;
    for (let frame = 0; frame < LONGEST_PATH && followed.length > 0; frame += PATH_STRIDE) {
      followed = followed.filter((object): boolean => {
        const i = object.pool.find(object.handle);
        const point = { x: object.pool.x[i], y: object.pool.y[i] };
        if (i >= 0) object.path.push(point);
        const isSeen = isInside(point, this.#picture, -MARGIN);
        object.wasSeen ||= isSeen;
        return i >= 0 && (isSeen || !object.wasSeen);
      });
      for (let each = 0; each < PATH_STRIDE; each++) this.update();
    }
    return objects.map(({ path }) => path);
  }
}

export function isInside({ x, y }: Point, { width, height }: Size, inset: number): boolean {
  return x >= inset && x <= width - inset && y >= inset && y <= height - inset;
}
