// The movers that every factory has. Each is built in a function, so that a game without a factory does not download them.

import * as z from 'zod';
import { clamp, lerp } from '../../math/numbers.ts';
import { angleOf, cos, sin } from '../../math/trigonometry.ts';
import { shortestTurn } from '../patterns/heading.ts';
import { chain } from './chain.ts';
import { defineMover, type Mover } from './mover.ts';

const period = (frames: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(1).default(frames).describe('Frames in one cycle.');
const pull = (share: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(1).default(share).describe('The share of the gap that it closes each frame.');

const wave = (): Mover =>
  defineMover({
    params: {
      height: z.number().default(30).describe('Pixels to each side. A negative one starts upward.'),
      period: period(120),
    },
    update({ pool, i, age }, params): void {
      const step = 360 / params.period;
      pool.vy[i] = params.height * (sin((age + 1) * step) - sin(age * step));
    },
  });

const chase = (): Mover =>
  defineMover({
    params: {
      speed: z.number().min(0).default(2).describe('Pixels per frame.'),
      turn: z.number().min(0).default(2).describe('The most that it turns in a frame, in degrees.'),
    },
    update({ pool, i, target }, { speed, turn }): void {
      const now = angleOf(pool.vx[i], pool.vy[i]);
      const wanted = angleOf(target.x - pool.x[i], target.y - pool.y[i]);
      const heading = now + clamp(shortestTurn(now, wanted), -turn, turn);
      pool.vx[i] = cos(heading) * speed;
      pool.vy[i] = sin(heading) * speed;
    },
  });

const drift = (): Mover =>
  defineMover({
    params: {
      vx: z.number().default(0).describe('The velocity that it settles at, in pixels per frame.'),
      vy: z.number().default(0).describe('The same, downward.'),
      pull: pull(0.06),
    },
    update({ pool, i }, params): void {
      pool.vx[i] = lerp(pool.vx[i], params.vx, params.pull);
      pool.vy[i] = lerp(pool.vy[i], params.vy, params.pull);
    },
  });

const hover = (): Mover =>
  defineMover({
    params: {
      x: z.number().optional().describe('Where it settles. By default, where it is.'),
      y: z.number().optional().describe('Where it settles. By default, where it is.'),
      height: z.number().default(0).describe('Pixels that it bobs to each side.'),
      period: period(240),
      pull: pull(0.03),
    },
    start({ pool, i, scratch }, { x, y }): void {
      scratch[0][i] = x ?? pool.x[i];
      scratch[1][i] = y ?? pool.y[i];
    },
    update({ pool, i, age, scratch }, params): void {
      const bob = params.height * sin((age * 360) / params.period);
      pool.vx[i] = (scratch[0][i] - pool.x[i]) * params.pull;
      pool.vy[i] = (scratch[1][i] + bob - pool.y[i]) * params.pull;
    },
  });

const [CENTRE_X, CENTRE_Y, CENTRE_VX, CENTRE_VY, PHASE] = [0, 1, 2, 3, 4];

const orbit = (): Mover =>
  defineMover({
    params: {
      radius: z.number().min(0).default(40).describe('Pixels from the centre: the object that spawned it.'),
      spin: z.number().default(2).describe('Degrees per frame, clockwise. It starts the way it heads.'),
      x: z.number().default(0).describe('Shifts the centre.'),
      y: z.number().default(0).describe('Shifts the centre.'),
      pull: pull(0.2),
    },
    start(object): void {
      const { pool, i, scratch } = object;
      const parent = object.ancestor(1);
      scratch[CENTRE_X][i] = parent ? parent.x : pool.x[i];
      scratch[CENTRE_Y][i] = parent ? parent.y : pool.y[i];
      scratch[CENTRE_VX][i] = pool.vx[i];
      scratch[CENTRE_VY][i] = pool.vy[i];
      scratch[PHASE][i] = angleOf(pool.vx[i], pool.vy[i]);
    },
    update(object, params): void {
      const { pool, i, age, scratch } = object;
      const parent = object.ancestor(1);
      // Once the parent is gone the centre keeps its last velocity, so a ring of objects flies on.
      if (parent) {
        scratch[CENTRE_VX][i] = parent.x - scratch[CENTRE_X][i];
        scratch[CENTRE_VY][i] = parent.y - scratch[CENTRE_Y][i];
      }
      scratch[CENTRE_X][i] += scratch[CENTRE_VX][i];
      scratch[CENTRE_Y][i] += scratch[CENTRE_VY][i];
      const x = scratch[CENTRE_X][i] + params.x;
      const y = scratch[CENTRE_Y][i] + params.y;
      const angle = scratch[PHASE][i] + age * params.spin;
      pool.vx[i] = (x + cos(angle) * params.radius - pool.x[i]) * params.pull;
      pool.vy[i] = (y + sin(angle) * params.radius - pool.y[i]) * params.pull;
    },
  });

export function builtInMovers(): Record<string, Mover> {
  return { wave: wave(), chase: chase(), drift: drift(), hover: hover(), orbit: orbit(), chain: chain() };
}
