// Where the on-screen controls go, in CSS pixels from the top left of the game's container.

import { type Area, overlaps, type Size } from '../../math/numbers.ts';

const STICK = { wide: 108, upright: 124 };
const BUTTON = 64;
const BUTTON_GAP = 10;
const MENU_BUTTON = 44;
const MENU_MARGIN = 4;
const MENU_STEP = 8;
/** A tap that misses a target by this much must not land on a control. */
export const TAP_SLACK = 16;

export function grown({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

const square = (x: number, y: number, side: number): Area => ({ x, y, width: side, height: side });

/** On a wide screen they sit above the bottom quarter, where games keep their dialogue. */
export function placeStick({ width, height }: Size): Area {
  return width > height
    ? square(6, height * 0.71 - STICK.wide, STICK.wide)
    : square(20, height * 0.91 - STICK.upright, STICK.upright);
}

/** The first button is under the right thumb. Upright they fill rows of two, and otherwise columns of two. */
export function placeButton({ width, height }: Size, index: number): Area {
  const [along, across] = [index % 2, Math.floor(index / 2)].map((steps) => steps * (BUTTON + BUTTON_GAP));
  if (width > height) return square(width - 6 - BUTTON - across, height * 0.71 - BUTTON - along, BUTTON);
  const raised = index % 2 === 0 ? 22 : 0;
  return square(width - 16 - BUTTON - along, height * 0.91 - BUTTON - across - raised, BUTTON);
}

/** A screen that was not laid out for phones may have pictures along its top, such as hearts. In the game's pixels. */
export function topStripOf({ width, height }: Size): Area {
  return { x: 0, y: 0, width, height: height / 8 };
}

/** The top corners, then down the two sides, then along the top. */
function* menuPlaces({ width, height }: Size): Generator<Area> {
  const [left, right, top] = [MENU_MARGIN, width - MENU_MARGIN - MENU_BUTTON, MENU_MARGIN];
  yield square(right, top, MENU_BUTTON);
  yield square(left, top, MENU_BUTTON);
  for (const x of [right, left])
    for (let y = top + MENU_STEP; y <= height - MENU_BUTTON; y += MENU_STEP) yield square(x, y, MENU_BUTTON);
  for (let x = right - MENU_STEP; x > left; x -= MENU_STEP) yield square(x, top, MENU_BUTTON);
}

/** The first place for the menu button that is clear of all these areas, or undefined if there is none. */
export function placeMenuButton(room: Size, taken: readonly Area[]): Area | undefined {
  for (const place of menuPlaces(room)) if (!taken.some((area) => overlaps(area, place))) return place;
  return undefined;
}
