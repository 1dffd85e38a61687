// Runs one object through the program until it has to wait for the next frame.

import { operands } from '../../math/trigonometry.ts';
import type { Pool } from '../../objects/pool.ts';
import { IDLE } from './counters.ts';
import { aimInPlace, readMotion, writeMotion } from './heading.ts';
import { fire, type Make, spawn } from './launch.ts';
import { MAX_LOOP_DEPTH, MAX_OBJECT_STEPS_PER_FRAME, MAX_STEPS_PER_FRAME } from './limits.ts';
import type { PatternGroup } from './pattern-group.ts';
import type { Instruction, Program } from './program.ts';
import type { BuiltInSteps } from './steps.ts';

/**
 * What a screen's own step does. Returning `'wait'` calls it again next frame, with `frame` one higher.
 * `pool` and `i` are the object that follows the pattern.
 */
export type OwnStep<Step = object> = (step: Step, frame: number, pool: Pool, i: number) => 'wait' | void;

export interface Effects<Group> {
  make: Make<Group>;
  ownSteps: Record<string, OwnStep>;
  sound?(name: string): void;
}

export interface Follower<Group> {
  /** Starts counting steps afresh. */
  beginFrame(): void;
  follow(group: Group, i: number): void;
}

function tooManySteps({ source }: Instruction, objectSteps: number): Error {
  return new Error(
    objectSteps === MAX_OBJECT_STEPS_PER_FRAME
      ? `${source} took ${objectSteps} steps in one frame: its "repeat" needs a "wait"`
      : `all objects together took ${MAX_STEPS_PER_FRAME} steps in one frame, the last in ${source}: a "repeat" needs a "wait"`,
  );
}

function turn(group: PatternGroup, i: number, step: BuiltInSteps['turn'], framesLeft: number): void {
  const { heading } = group.counters;
  readMotion(group, i);
  if (step.turn === 'target') {
    aimInPlace(group, i);
    const gap = operands[0] - heading[i];
    heading[i] += (gap - 360 * Math.round(gap / 360)) / framesLeft;
  } else heading[i] += step.turn / (step.frames || 1);
  writeMotion(group, i);
}

function accelerate(
  group: PatternGroup,
  i: number,
  step: BuiltInSteps['accelerate'],
  framesLeft: number,
): void {
  const { speed } = group.counters;
  readMotion(group, i);
  if (framesLeft === 1) speed[0] = step.accelerate;
  else speed[0] += (step.accelerate - speed[0]) * (1 / framesLeft);
  writeMotion(group, i);
}

export function createFollower<Group extends PatternGroup>(
  program: Program,
  effects: Effects<Group>,
): Follower<Group> {
  /** Carries out one instruction, and says whether the object stays on it. */
  function perform({ op, step }: Instruction, group: Group, i: number, elapsed: number): boolean {
    const { counters, pool } = group;
    switch (op) {
      case 'wait':
        return elapsed < step.wait;
      case 'turn':
      case 'accelerate':
        if (elapsed > 0 && elapsed === step.frames) return false;
        if (op === 'turn') turn(group, i, step, step.frames - elapsed || 1);
        else accelerate(group, i, step, step.frames - elapsed || 1);
        return step.frames > 0;
      case 'own':
        return effects.ownSteps[step.key](step.fields, elapsed, pool, i) === 'wait';
      case 'fire':
        fire(effects.make, group, i, step);
        break;
      case 'spawn':
        spawn(effects.make, group, i, step);
        break;
      case 'mover':
        group.setMover(i, step.mover ?? undefined);
        break;
      case 'sound':
        effects.sound?.(step.sound);
        break;
      case 'loop':
        counters.rounds[i * MAX_LOOP_DEPTH + step.depth] = 0;
        break;
      case 'again': {
        const roundsDone = ++counters.rounds[i * MAX_LOOP_DEPTH + step.depth];
        counters.at[i] = roundsDone < step.times ? step.body : counters.at[i] + 1;
        break;
      }
      case 'vanish':
        pool.remove(i);
        break;
      case 'end':
        counters.at[i] = IDLE;
    }
    return false;
  }

  let stepsThisFrame = 0;

  function follow(group: Group, i: number): void {
    const { at, elapsed } = group.counters;
    const handle = group.pool.handle(i);
    for (let steps = 0; at[i] !== IDLE; steps++) {
      const here = at[i];
      const instruction = program.instructions[here];
      if (steps === MAX_OBJECT_STEPS_PER_FRAME || stepsThisFrame++ >= MAX_STEPS_PER_FRAME)
        throw tooManySteps(instruction, steps);
      const stays = perform(instruction, group, i, elapsed[i]);
      if (group.pool.handle(i) !== handle) return;
      // A jump, or a screen's step that started another pattern, has already chosen what comes next.
      if (instruction.op === 'again' || at[i] !== here) continue;
      elapsed[i] = stays ? elapsed[i] + 1 : 0;
      if (stays) return;
      at[i]++;
    }
  }

  return {
    follow,
    beginFrame(): void {
      stepsThisFrame = 0;
    },
  };
}
