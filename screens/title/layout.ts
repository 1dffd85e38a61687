import type { Area, Point, Viewport } from 'gameflag';

export interface TitleLayout {
  /** The logo's middle, and the room that it has. */
  logo: Point & { width: number };
  menu: Area;
  hint: Area;
}

const HINT_HEIGHT = 26;
const ROW_HEIGHT = 22;
const MENU_WIDTH = 248;
const LOGO_FOOT = 150;

/** The menu is as tall as its rows. Rows made for fingers do not fit under a wide logo, so they go beside it. */
export function layOutTitle(
  { width, height, isUpright, isTouch, minTarget }: Viewport,
  rows: number,
): TitleLayout {
  const hint = { x: 0, y: height - HINT_HEIGHT, width, height: HINT_HEIGHT };
  const wanted = isTouch ? rows * Math.max(ROW_HEIGHT, minTarget) + 12 : rows * ROW_HEIGHT + 20;
  if (isUpright) {
    const menuHeight = Math.min(wanted, hint.y - 200);
    const y = Math.min(320, hint.y - 6 - menuHeight);
    const menu = { x: 40, y, width: width - 80, height: menuHeight };
    return { logo: { x: width / 2, y: 76, width: width - 40 }, menu, hint };
  }
  if (isTouch) {
    const menuHeight = Math.min(wanted, hint.y - 4);
    const y = Math.floor((hint.y - menuHeight) / 2);
    const menu = { x: width - MENU_WIDTH - 12, y, width: MENU_WIDTH, height: menuHeight };
    return { logo: { x: (menu.x + 12) / 2, y: 104, width: menu.x - 60 }, menu, hint };
  }
  const menuHeight = Math.min(wanted, hint.y - LOGO_FOOT);
  const y = (height * 2) / 3 - menuHeight / 2;
  const menu = { x: (width - MENU_WIDTH) / 2, y, width: MENU_WIDTH, height: menuHeight };
  return { logo: { x: width / 2, y: 84, width: width - 40 }, menu, hint };
}
