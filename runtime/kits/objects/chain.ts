// Links that follow by inverse kinematics (FABRIK). The object is the first link and copies itself for
// the rest. They hang between the object that spawned it, the tip, and the one that spawned that, the
// root. So the tip keeps a mover of its own, and can be anything.

import * as z from 'zod';
import { lerp } from '../../math/numbers.ts';
import { direction, lengthOf, sin, operands } from '../../math/trigonometry.ts';
import { defineMover, type Mover, type Moving } from './mover.ts';

const MAX_LINKS = 64;
const PASSES = 4;
const RIPPLE_PER_LINK = 32;
const RIPPLE_PER_FRAME = 5;
const [NEXT_LINK, ROOT_X, ROOT_Y] = [0, 1, 2];

/** Lists a chain's links in `links`, from the root out, and returns how many there are. */
function gather({ pool, i, scratch }: Moving, links: Int32Array): number {
  let count = 0;
  for (let link = i; link >= 0; link = pool.find(scratch[NEXT_LINK][link])) links[count++] = link;
  return count;
}

export function chain(): Mover {
  // Buffers for one chain at a time. Joint 0 is the root, and the one after the last link is the tip.
  const links = new Int32Array(MAX_LINKS);
  const x = new Float64Array(MAX_LINKS + 2);
  const y = new Float64Array(MAX_LINKS + 2);
  // The distance between joints. As an argument of `drag`, V8 would allocate it on each call.
  const spacing = new Float64Array(1);

  /** Moves a joint along the line to `leader` until they are `spacing` apart. */
  function drag(joint: number, leader: number): void {
    const share = spacing[0] / (lengthOf(x[joint] - x[leader], y[joint] - y[leader]) || 1);
    x[joint] = lerp(x[leader], x[joint], share);
    y[joint] = lerp(y[leader], y[joint], share);
  }

  return defineMover({
    params: {
      links: z.int().min(1).max(MAX_LINKS).default(12).describe('How many links, counting this one.'),
      slack: z.number().min(1).default(1.05).describe('Its length, as a multiple of the gap that it spans.'),
      ripple: z.number().default(0.3).describe('How hard it writhes, in pixels per frame.'),
      taper: z.number().positive().default(1).describe('The scale of the last link.'),
    },
    start(object, params): void {
      const { pool, i, scratch } = object;
      scratch[ROOT_X][i] = pool.x[i];
      scratch[ROOT_Y][i] = pool.y[i];
      for (let made = 1, last = i; made < params.links; made++) {
        const link = object.copy();
        if (link < 0) return;
        pool.scale[link] = lerp(1, params.taper, made / (params.links - 1));
        scratch[NEXT_LINK][last] = pool.handle(link);
        last = link;
      }
    },
    update(object, { slack, ripple }): void {
      const { pool, i, age, scratch } = object;
      const root = object.ancestor(2);
      // With no root, that end stays where it last was.
      if (root) {
        scratch[ROOT_X][i] = root.x;
        scratch[ROOT_Y][i] = root.y;
      }
      x[0] = scratch[ROOT_X][i];
      y[0] = scratch[ROOT_Y][i];
      const tip = object.ancestor(1);
      if (!tip) return pool.remove(i);
      const count = gather(object, links);
      x[count + 1] = tip.x;
      y[count + 1] = tip.y;
      const spanX = tip.x - x[0];
      const spanY = tip.y - y[0];
      const span = lengthOf(spanX, spanY);
      for (let joint = 1; joint <= count; joint++) {
        const push = (ripple * sin(joint * RIPPLE_PER_LINK - age * RIPPLE_PER_FRAME)) / (span || 1);
        x[joint] = pool.x[links[joint - 1]] - spanY * push;
        y[joint] = pool.y[links[joint - 1]] + spanX * push;
      }
      spacing[0] = (span * slack) / (count + 1);
      for (let pass = 0; pass < PASSES; pass++) {
        for (let joint = count; joint > 0; joint--) drag(joint, joint + 1);
        for (let joint = 1; joint <= count; joint++) drag(joint, joint - 1);
      }
      for (let joint = 1; joint <= count; joint++) {
        const link = links[joint - 1];
        pool.vx[link] = x[joint] - pool.x[link];
        pool.vy[link] = y[joint] - pool.y[link];
        operands[0] = x[joint + 1] - x[joint - 1];
        operands[1] = y[joint + 1] - y[joint - 1];
        direction.inPlace();
        pool.rotation[link] = operands[0];
      }
    },
  });
}
