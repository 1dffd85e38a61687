import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { DrawList } from '../../runtime/drawing/draw-list.ts';
import { Graphics } from '../../runtime/drawing/graphics.ts';
import type { Undo } from '../../runtime/driver/events.ts';
import type { Pool } from '../../runtime/objects/pool.ts';

export const POOL_COLORS = ['#5cff7a', '#ff5ce1', '#5cd9ff', '#ffe45c', '#ff8a5c', '#ffffff'];

/** Draws nothing that is shown. It notes where the camera was for each pool, since its circles belong there. */
class CameraFinder extends Graphics {
  readonly views = new WeakMap<Pool, Pick<DrawList, 'offsetX' | 'offsetY' | 'lens'>>();

  override pool(pool: Pool): void {
    const { offsetX, offsetY, lens } = this.list;
    this.views.set(pool, { offsetX, offsetY, lens });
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
      g.hud();
      Object.assign(g.list, finder.views.get(pool));
      const color = POOL_COLORS[index % POOL_COLORS.length];
      for (let i = 0; i < pool.end; i++)
        if (pool.alive[i]) g.circle(pool.x[i], pool.y[i], pool.radius[i], color, { thickness: 1 });
    });
  });
}
