// The kit's list, with items that come and go.

import { type Area, type BoxContext, type BoxStyle, createList, type Graphics, type Text } from 'gameflag';
import type { RpgLook } from '../_shared/look.ts';

export interface MenuItem {
  label: Text;
  /** What kind of game it is, for a name that does not say. */
  detail?: Text;
  /** Asked every frame, so an item can come and go. */
  shown?(): boolean;
  /** While this is true, a finger has to tap the item twice. */
  isCostly?(): boolean;
  isContinue?: boolean;
  choose(): void;
}

export interface Menu {
  count(): number;
  /** Undefined while no item is on show. */
  current(): MenuItem | undefined;
  awaitsSecondTap(): boolean;
  update(): void;
  draw(g: Graphics): void;
}

export function createMenu(
  context: BoxContext,
  { box, colors }: RpgLook,
  area: () => Area,
  allItems: MenuItem[],
): Menu {
  // No sound for cancel: there is nothing to go back to.
  const sounds = { ...box.sounds, cancel: undefined };
  const style: BoxStyle = { ...box, text: colors.soft, accent: colors.hint, sounds };
  const shownItems = (): MenuItem[] => allItems.filter((item) => item.shown?.() ?? true);
  let items = shownItems();
  const preview = (row: number): boolean => items[row].isCostly?.() ?? false;
  const list = createList(context, { area, rows: () => items, preview }, style);
  // An item and not a row, so that the cursor stays put when another item appears above it.
  let picked: MenuItem | undefined;

  return {
    count: (): number => items.length,
    current: (): MenuItem | undefined => items[list.index],
    awaitsSecondTap: (): boolean => list.isPreviewing === true,
    update(): void {
      const shown = shownItems();
      if (shown.length !== items.length || shown.some((item, row) => item !== items[row])) {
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
