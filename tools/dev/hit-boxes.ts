import type { Session } from '../../runtime/browser/session.ts';
import type { Graphics } from '../../runtime/drawing/graphics.ts';
import type { Pool } from '../../runtime/objects/pool.ts';

export const POOL_COLORS = ['#5cff7a', '#ff5ce1', '#5cd9ff', '#ffe45c', '#ff8a5c', '#ffffff'];

/** Outlines every pool's circles over the picture, for as long as `isOn` says so. */
export function showHitBoxes(session: Session, isOn: () => boolean): void {
  const { g, view } = session;
  const { pool: drawPool } = g;
  const { present } = view;
  // A pool's circles belong wherever the camera was when the pool was drawn.
  const offsets = new WeakMap<Pool, [number, number]>();
  g.pool = function (this: Graphics, pool): void {
    offsets.set(pool, [g.list.offsetX, g.list.offsetY]);
    drawPool.call(this, pool);
  };
  view.present = (list): void => {
    const { quadCount, batchCount } = list;
    const pools = isOn() ? (session.runner.visit?.pools ?? []) : [];
    g.clip();
    pools.forEach((pool, index): void => {
      [list.offsetX, list.offsetY] = offsets.get(pool) ?? [0, 0];
      const color = POOL_COLORS[index % POOL_COLORS.length];
      for (let i = 0; i < pool.end; i++)
        if (pool.alive[i]) g.circle(pool.x[i], pool.y[i], pool.radius[i], color, { thickness: 1 });
    });
    present(list);
    Object.assign(list, { quadCount, batchCount });
  };
}
