// Bare arrays and a fixed grid of enemies. It knows the field's size and both radii, and keeps no order.

import {
  battleStarts,
  BULLET_LIFE,
  BULLET_RADIUS,
  createTally,
  ENEMY_RADIUS,
  PATROL_STEPS,
} from '../games/stress/screens/_shared/work.ts';

const REACH = BULLET_RADIUS + ENEMY_RADIUS;
/** Cells are 16 pixels. The grid wraps round, so nothing is ever outside it. */
const CELL_SHIFT = 4;
const SIDE = 128;

const count = Number(location.hash.slice(1));
const { launches, enemies } = battleStarts(count);
const [x, y, vx, vy] = [launches.x, launches.y, launches.vx, launches.vy].map((all) => all.slice(0, count));
const heads = new Int16Array(SIDE * SIDE);
const next = new Int16Array(enemies.x.length * 9 + 1);
const members = next.slice();
const tally = createTally();
let launched = count;

function cellOf(column: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
}

function launch(): void {
  const slot = launched % count;
  const n = launched++ % (2 * count);
  x[slot] = launches.x[n];
  y[slot] = launches.y[n];
  vx[slot] = launches.vx[n];
  vy[slot] = launches.vy[n];
}

function moveEnemies(): void {
  const sign = tally.steps % PATROL_STEPS === 0 ? -1 : 1;
  heads.fill(0);
  for (let enemy = 0, entry = 0; enemy < enemies.x.length; enemy++) {
    const across = (enemies.x[enemy] += enemies.vx[enemy] *= sign);
    const down = (enemies.y[enemy] += enemies.vy[enemy] *= sign);
    for (let row = (down - REACH) >> CELL_SHIFT; row <= (down + REACH) >> CELL_SHIFT; row++) {
      for (let column = (across - REACH) >> CELL_SHIFT; column <= (across + REACH) >> CELL_SHIFT; column++) {
        members[++entry] = enemy;
        next[entry] = heads[cellOf(column, row)];
        heads[cellOf(column, row)] = entry;
      }
    }
  }
}

function moveBullets(): void {
  for (let slot = 0; slot < count; slot++) {
    const across = (x[slot] += vx[slot]);
    const down = (y[slot] += vy[slot]);
    for (let at = heads[cellOf(across >> CELL_SHIFT, down >> CELL_SHIFT)]; at > 0; at = next[at]) {
      const dx = across - enemies.x[members[at]];
      const dy = down - enemies.y[members[at]];
      if (dx * dx + dy * dy < REACH * REACH) tally.hit(slot, members[at]);
    }
  }
}

requestAnimationFrame(function frame(): void {
  requestAnimationFrame(frame);
  for (let n = 0; n < count / BULLET_LIFE; n++) launch();
  moveEnemies();
  moveBullets();
  tally.endStep();
});
