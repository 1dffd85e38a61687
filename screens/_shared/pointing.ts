import type { Input, Point } from 'gameflag';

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
