// A column of choices with a cursor, for keys and pointer alike.

import type { Area, Graphics, Point, ScreenContext } from 'gameflag';
import { keyRepeat } from './key-repeat.ts';
import { palette } from './palette.ts';
import { contains, watchPointer } from './pointing.ts';

export interface MenuItem {
  label: string;
  /** Asked every frame, so an item can come and go. */
  shown?(): boolean;
  choose(): void;
}

export interface Menu {
  update(): void;
  draw(g: Graphics): void;
}

const WIDTH = 168;
const ROW_HEIGHT = 24;
const PADDING = 12;

export function createMenu(
  { input, sound }: Pick<ScreenContext, 'input' | 'sound'>,
  centre: Point,
  allItems: MenuItem[],
): Menu {
  const keys = keyRepeat(input, 'up', 'down');
  const pointerStirred = watchPointer(input);
  // An item and not a row, so that the cursor stays put when another item appears above it.
  let picked: MenuItem | undefined;

  const shownItems = (): MenuItem[] => allItems.filter((item) => item.shown?.() ?? true);
  const cursorRow = (items: MenuItem[]): number => (picked ? Math.max(0, items.indexOf(picked)) : 0);
  const rowArea = (row: number, rows: number): Area => ({
    x: centre.x - WIDTH / 2,
    y: Math.round(centre.y + (row - rows / 2) * ROW_HEIGHT),
    width: WIDTH,
    height: ROW_HEIGHT,
  });

  return {
    update(): void {
      const items = shownItems();
      const before = cursorRow(items);
      const stepped = (before + keys.step() + items.length) % items.length;
      const pointed = pointerStirred()
        ? items.findIndex((_, row) => contains(rowArea(row, items.length), input.pointer))
        : -1;
      const row = pointed < 0 ? stepped : pointed;
      if (row !== before) picked = items[row];
      if (input.pressed('confirm') || (pointed >= 0 && input.pointer.pressed)) {
        sound('confirm');
        items[row].choose();
      } else if (row !== before) sound('move');
    },
    draw(g): void {
      const items = shownItems();
      const top = rowArea(0, items.length);
      g.nineSlice('panel', top.x, top.y - PADDING, WIDTH, items.length * ROW_HEIGHT + 2 * PADDING);
      items.forEach(({ label }, row) => {
        const { x, y } = rowArea(row, items.length);
        const isCursor = row === cursorRow(items);
        if (isCursor) {
          g.rect(x + 8, y + 1, WIDTH - 16, ROW_HEIGHT - 2, palette.deep);
          g.sprite('cursor', x + 22, y + ROW_HEIGHT / 2);
        }
        g.text(label, x + 40, y + 4, {
          color: isCursor ? palette.lemon : palette.silver,
          shadow: palette.ink,
        });
      });
    },
  };
}
