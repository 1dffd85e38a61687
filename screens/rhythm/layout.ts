// Where the parts of the screen go. Wide, the song and the score stand on either side of the board. Upright,
// they stand above it, and the board is under the thumbs.

import type { Area, Point, Viewport } from 'gameflag';

export const BOARD_SIDE = 344;

export interface Layout {
  /** Its top left corner. */
  board: Point;
  /** The middle of the top edge of each column. */
  billing: Point;
  standing: Point;
  /** Well clear of the board, so that a finger that misses a panel does not end the song. */
  buttons: { id: 'giveUp' | 'menu'; area: Area }[];
}

const BUTTON = { width: 104, height: 28 };

const WIDE: Layout = {
  board: { x: 148, y: 8 },
  billing: { x: 73, y: 44 },
  standing: { x: 567, y: 42 },
  buttons: [
    { id: 'giveUp', area: { x: 6, y: 328, ...BUTTON } },
    { id: 'menu', area: { x: 530, y: 328, ...BUTTON } },
  ],
};

const UPRIGHT: Layout = {
  board: { x: 8, y: 252 },
  billing: { x: 84, y: 68 },
  standing: { x: 266, y: 66 },
  buttons: [
    { id: 'giveUp', area: { x: 6, y: 28, ...BUTTON } },
    { id: 'menu', area: { x: 250, y: 28, ...BUTTON } },
  ],
};

export function layoutOf({ isUpright, isTouch, minTarget }: Viewport): Layout {
  const layout = isUpright ? UPRIGHT : WIDE;
  if (!isTouch) return layout;
  return {
    board: layout.board,
    billing: { ...layout.billing, y: UPRIGHT.billing.y },
    standing: { ...layout.standing, y: UPRIGHT.standing.y },
    // At the top, since the hands that hold a phone rest on its bottom corners. The ☰ button pauses.
    buttons: [
      { id: 'giveUp', area: { x: 6, y: 4, width: BUTTON.width, height: Math.max(BUTTON.height, minTarget) } },
    ],
  };
}
