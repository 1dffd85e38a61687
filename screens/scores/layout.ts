import type { Area, Viewport } from 'gameflag';

export const ROWS = 5;

/** The board's panel. Signing takes the same place. */
export function panelOf({ width, isUpright }: Viewport): Area {
  return isUpright
    ? { x: 10, y: 124, width: width - 20, height: 304 }
    : { x: width / 2 - 184, y: 74, width: 368, height: 234 };
}
