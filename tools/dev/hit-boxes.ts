import type { FirstPage } from '../../runtime/browser/page/page.ts';
import { Graphics } from '../../runtime/drawing/graphics.ts';
import type { Undo } from '../../runtime/driver/events.ts';
import type { Pool } from '../../runtime/objects/pool.ts';

export const POOL_COLORS = ['#5cff7a', '#ff5ce1', '#5cd9ff', '#ffe45c', '#ff8a5c', '#ffffff'];

/** Draws nothing that is shown. It notes where the camera was for each pool, since its circles belong there. */
class CameraFinder extends Graphics {
  readonly offsets = new WeakMap<Pool, [number, number]>();

  override pool(pool: Pool): void {
    this.offsets.set(pool, [this.list.offsetX, this.list.offsetY]);
  }

  override text(): void {}
}

/** Outlines every pool's circles over the picture. */
export function showHitBoxes({ driver, painter }: Pick<FirstPage, 'driver' | 'painter'>): Undo {
  const { width, height } = driver.project.game;
  const finder = new CameraFinder(width, height, painter.display);
  return painter.on('drawn', (g): void => {
    driver.draw(finder, g.between);
    g.clip();
    driver.visit!.pools.forEach((pool, index): void => {
      [g.list.offsetX, g.list.offsetY] = finder.offsets.get(pool) ?? [0, 0];
      const color = POOL_COLORS[index % POOL_COLORS.length];
      for (let i = 0; i < pool.end; i++)
        if (pool.alive[i]) g.circle(pool.x[i], pool.y[i], pool.radius[i], color, { thickness: 1 });
    });
  });
}
