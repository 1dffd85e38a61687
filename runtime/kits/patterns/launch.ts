// The two steps that make objects: `fire` spreads them by angle, and `spawn` by position.

import { INTERNALS } from '../../objects/internals-key.ts';
import type { PatternGroup } from './pattern-group.ts';
import { headingToTarget, setMotion, writeMotion } from './heading.ts';
import type { Fire, Spawn } from './steps.ts';

/** Makes an object that stands still, and returns its group, whose `latest` is the object's index. */
export type Make<Group> = (kind: string, x: number, y: number, from: Group, parent: number) => Group;

export function fire<Group extends PatternGroup>(
  make: Make<Group>,
  from: Group,
  i: number,
  step: Fire,
): void {
  const { ways, spread, ring = 1 } = step;
  const x = from.pool.x[i] + step.x;
  const y = from.pool.y[i] + step.y;
  const aim = (step.aimed ? headingToTarget(from, i) : 0) + (step.spin ? from.counters.spin[i] : 0);
  from.counters.spin[i] += step.spin;
  for (let fan = 0; fan < ring; fan++) {
    for (let way = 0; way < ways; way++) {
      // The position is written afterwards, because V8 would allocate fractional arguments to `make`.
      const group = make(step.fire, 0, 0, from, i);
      const { pool, counters, latest } = group;
      if (latest < 0) return;
      pool.x[latest] = pool[INTERNALS].lastX[latest] = x;
      pool.y[latest] = pool[INTERNALS].lastY[latest] = y;
      const kind = group.kindOf(latest)!;
      const middle = aim + (step.angle ?? (step.aimed ? 0 : kind.angle)) + (fan * 360) / ring;
      counters.heading[latest] = middle + (way - (ways - 1) / 2) * spread;
      counters.speed[0] = kind.speed;
      if (step.speed !== undefined) counters.speed[0] = step.speed;
      writeMotion(group, latest);
    }
  }
}

export function spawn<Group extends PatternGroup>(
  make: Make<Group>,
  from: Group,
  i: number,
  step: Spawn,
): void {
  const { pool, random } = from;
  const { scatter } = step;
  for (let made = 0; made < step.count; made++) {
    const x = pool.x[i] + step.x + made * step.dx + (scatter && random.between(-scatter, scatter));
    const y = pool.y[i] + step.y + made * step.dy + (scatter && random.between(-scatter, scatter));
    const group = make(step.spawn, x, y, from, i);
    if (group.latest < 0) return;
    const kind = group.kindOf(group.latest)!;
    setMotion(group, group.latest, step.angle ?? kind.angle, step.speed ?? kind.speed);
    if (step.mover !== undefined) group.setMover(group.latest, step.mover ?? undefined);
  }
}
