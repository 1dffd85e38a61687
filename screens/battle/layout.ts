// Where everything in a fight goes, in a wide picture and in an upright one.

import type { Area, Point, Viewport } from 'gameflag';

const BACKDROP_HEIGHT = 360;

export interface Layout {
  /** It grows downward for a long line. */
  banner: Area;
  party: Area;
  /** The party's members stand side by side in it, and not one over the other. */
  isPartyInRow: boolean;
  /** The room for menus. */
  menus: Area;
}

export function layoutOf({ width, height, isUpright, isTouch, minTarget }: Viewport): Layout {
  // On a touch screen the corner is left to the menu's button.
  const banner = { x: 4, y: 4, width: width - 8 - (isTouch ? minTarget + 8 : 0), height: 36 };
  if (!isUpright) {
    const party = { x: 400, y: 246, width: 236, height: 112 };
    return { banner, party, isPartyInRow: false, menus: { x: 4, y: 246, width: 394, height: 112 } };
  }
  const party = { x: 4, y: BACKDROP_HEIGHT - 12, width: width - 8, height: 66 };
  const top = party.y + party.height + 2;
  return { banner, party, isPartyInRow: true, menus: { ...party, y: top, height: height - 4 - top } };
}

const rounded = (x: number, y: number): Point => ({ x: Math.round(x), y: Math.round(y) });

/** Where a monster's feet are. Upright there is no room for a row, so they stand in a zigzag. */
export function foeHome({ isUpright }: Viewport, place: number, count: number): Point {
  const fromMiddle = place - (count - 1) / 2;
  if (!isUpright) return rounded(190 + fromMiddle * 88, 214 - (place % 2) * 16);
  return rounded(count === 1 ? 100 : 56 + (place % 2) * 80, 268 + fromMiddle * 38);
}

export function allyHome({ isUpright }: Viewport, place: number, count: number): Point {
  const along = count === 1 ? 0.3 : place / count;
  return isUpright
    ? rounded(264 + along * 84, 230 + along * 130)
    : rounded(480 + along * 110, 200 + along * 56);
}
