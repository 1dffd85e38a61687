// The kit's list, with items that come and go.

import { type Area, type BoxContext, type BoxStyle, createList, type Graphics, type Text } from 'gameflag';
import { boxStyle } from '../_shared/box-style.ts';
import { palette } from '../_shared/palette.ts';

export interface MenuItem {
  label: Text;
  /** What kind of game it is, for a name that does not say. */
  detail?: Text;
  /** Asked every frame, so an item can come and go. */
  shown?(): boolean;
  /** While this is true, a finger has to tap the item twice. */
  isCostly?(): boolean;
  choose(): void;
}

export interface Menu {
  count(): number;
  current(): MenuItem;
  awaitsSecondTap(): boolean;
  update(): void;
  draw(g: Graphics): void;
}

const style: BoxStyle = {
  ...boxStyle,
  text: palette.silver,
  accent: palette.lemon,
  // No sound for cancel: there is nothing to go back to.
  sounds: { move: 'move', confirm: 'confirm' },
};

export function createMenu(context: BoxContext, area: () => Area, allItems: MenuItem[]): Menu {
  const shownItems = (): MenuItem[] => allItems.filter((item) => item.shown?.() ?? true);
  let items = shownItems();
  const preview = (row: number): boolean => items[row].isCostly?.() ?? false;
  const list = createList(context, { area, rows: () => items, preview }, style);
  // An item and not a row, so that the cursor stays put when another item appears above it.
  let picked: MenuItem | undefined;

  return {
    count: (): number => items.length,
    current: (): MenuItem => items[list.index],
    awaitsSecondTap: (): boolean => list.isPreviewing === true,
    update(): void {
      const shown = shownItems();
      if (shown.length !== items.length) {
        items = shown;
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
