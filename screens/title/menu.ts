// The kit's list, centred on a point and as tall as the items that it shows.

import {
  type BoxContext,
  type BoxStyle,
  createList,
  type Graphics,
  type List,
  type Point,
  type Text,
} from 'gameflag';
import { boxStyle } from '../_shared/box-style.ts';
import { palette } from '../_shared/palette.ts';

export interface MenuItem {
  label: Text;
  /** What kind of game it is, for a name that does not say. */
  detail?: Text;
  /** Asked every frame, so an item can come and go. */
  shown?(): boolean;
  choose(): void;
}

const WIDTH = 248;
const ROW_HEIGHT = 22;
const PADDING = 10;

const style: BoxStyle = {
  ...boxStyle,
  text: palette.silver,
  accent: palette.lemon,
  // No sound for cancel: there is nothing to go back to.
  sounds: { move: 'move', confirm: 'confirm' },
};

export function createMenu(
  context: BoxContext,
  centre: Point,
  allItems: MenuItem[],
): { current(): MenuItem; update(): void; draw(g: Graphics): void } {
  const shownItems = (): MenuItem[] => allItems.filter((item) => item.shown?.() ?? true);
  let items = shownItems();
  let list = fitList();
  // An item and not a row, so that the cursor stays put when another item appears above it.
  let picked: MenuItem | undefined;

  function fitList(): List {
    const height = items.length * ROW_HEIGHT + 2 * PADDING;
    const area = { x: centre.x - WIDTH / 2, y: centre.y - height / 2, width: WIDTH, height };
    return createList(context, { area, rows: () => items }, style);
  }

  return {
    current: (): MenuItem => items[list.index],
    update(): void {
      const shown = shownItems();
      if (shown.length !== items.length) {
        items = shown;
        list = fitList();
        list.index = picked ? Math.max(0, items.indexOf(picked)) : 0;
      }
      const before = list.index;
      const chosen = list.update();
      if (list.index !== before) picked = items[list.index];
      if (typeof chosen === 'number') items[chosen].choose();
    },
    draw: (g): void => list.draw(g),
  };
}
