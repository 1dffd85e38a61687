import type { Input, Point, Viewport } from 'gameflag';

/**
 * Makes a function, to call once in each update, that gives 1 when a finger has just swiped to the left, which
 * brings in what is on the right. It gives −1 for the other way, and otherwise 0.
 */
export function watchSwipes({ pointer }: Input, viewport: Viewport): () => number {
  let start: Point | undefined;
  return (): number => {
    if (pointer.pressed && viewport.isTouch) start = { x: pointer.x, y: pointer.y };
    if (!start || pointer.held) return 0;
    const [across, down] = [start.x - pointer.x, start.y - pointer.y];
    start = undefined;
    return Math.abs(across) > Math.max(viewport.minTarget, Math.abs(down)) ? Math.sign(across) : 0;
  };
}
