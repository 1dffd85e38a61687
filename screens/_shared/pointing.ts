import type { Area, Input, Point } from 'gameflag';

export function contains(area: Area, { x, y }: Point): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/**
 * Makes a function, to call once in each update, that says whether the pointer has just moved or gone
 * down. A mouse left lying over a menu must not take the cursor from the keys.
 */
export function watchPointer({ pointer }: Input): () => boolean {
  let last: Point | undefined;
  return (): boolean => {
    const moved = last !== undefined && (last.x !== pointer.x || last.y !== pointer.y);
    if (moved || !last) last = { x: pointer.x, y: pointer.y };
    return moved || pointer.pressed;
  };
}
