// A cursor menu, for keys and the pointer alike. Its layout is fixed by its area, not by measuring text,
// so that `update` knows where each row is.

import type { Graphics } from '../../drawing/graphics.ts';
import { createKeyRepeat } from '../../input/key-repeat.ts';
import { type Area, clamp } from '../../math/numbers.ts';
import type { Text } from '../../text/localize.ts';
import {
  type BoxContext,
  type BoxStyle,
  drawBox,
  drawCursor,
  PADDING,
  DEFAULT_COLORS,
  playBoxSound,
} from './box.ts';

export interface ListRow {
  label: Text;
  /** Shown at the right, such as a price. */
  detail?: Text;
  disabled?: boolean;
}

export interface List {
  /** The row under the cursor. */
  index: number;
  /** Returns the row chosen in this frame, if any. */
  update(): number | 'cancel' | undefined;
  draw(g: Graphics): void;
}

export interface ListOptions {
  /** Its box. Rows are 22 pixels tall, inside a margin of 10, and scroll if they do not all fit. */
  area: Area;
  /** Asked for each time, so the rows may change. */
  rows(): readonly ListRow[];
}

export const ROW_HEIGHT = 22;
const CURSOR_ROOM = 20;

export function createList(context: BoxContext, { area, rows }: ListOptions, style: BoxStyle = {}): List {
  const { input } = context;
  const { pointer } = input;
  const visibleRows = Math.max(1, Math.floor((area.height - 2 * PADDING) / ROW_HEIGHT));
  const top = area.y + Math.floor((area.height - visibleRows * ROW_HEIGHT) / 2);
  const keys = createKeyRepeat(input, ['up', 'down']);
  let firstVisible = 0;
  let lastPoint: [number, number] | undefined;

  function keyStep(): number {
    const key = keys.update();
    return Number(key === 'down') - Number(key === 'up');
  }

  /** The row that the pointer has just moved to or pressed. A press on a margin gives the next hidden row. */
  function pointedRow(count: number): number | undefined {
    const hasMoved = lastPoint !== undefined && (lastPoint[0] !== pointer.x || lastPoint[1] !== pointer.y);
    if (hasMoved || !lastPoint) lastPoint = [pointer.x, pointer.y];
    const isInside =
      pointer.x >= area.x &&
      pointer.x < area.x + area.width &&
      pointer.y >= area.y &&
      pointer.y < area.y + area.height;
    const line = Math.floor((pointer.y - top) / ROW_HEIGHT);
    const isWanted = pointer.pressed || (hasMoved && line >= 0 && line < visibleRows);
    return isInside && isWanted && firstVisible + line >= 0 && firstVisible + line < count
      ? firstVisible + line
      : undefined;
  }

  function scrollFor(count: number): number {
    return clamp(
      clamp(firstVisible, list.index - visibleRows + 1, list.index),
      0,
      Math.max(0, count - visibleRows),
    );
  }

  const list: List = {
    index: 0,
    update(): number | 'cancel' | undefined {
      const all = rows();
      const before = clamp(list.index, 0, Math.max(0, all.length - 1));
      const pointed = pointedRow(all.length);
      const isClicked =
        pointer.pressed &&
        pointed !== undefined &&
        pointed >= firstVisible &&
        pointed < firstVisible + visibleRows;
      list.index = pointed ?? (before + keyStep() + all.length) % Math.max(1, all.length);
      list.index = Math.max(0, list.index);
      firstVisible = scrollFor(all.length);
      if (input.pressed('cancel')) {
        playBoxSound(context, style, 'cancel');
        return 'cancel';
      }
      if (!isClicked && !input.pressed('confirm')) {
        if (list.index !== before) playBoxSound(context, style, 'move');
        return undefined;
      }
      const isChosen = all.length > 0 && !all[list.index].disabled;
      playBoxSound(context, style, isChosen ? 'confirm' : 'cancel');
      return isChosen ? list.index : undefined;
    },
    draw(g): void {
      const all = rows();
      const from = scrollFor(all.length);
      drawBox(g, style, area);
      all.slice(from, from + visibleRows).forEach(({ label, detail = '', disabled }, line): void => {
        const y = top + line * ROW_HEIGHT;
        const isCurrent = from + line === list.index;
        const enabledRole = isCurrent ? 'accent' : 'text';
        const role = disabled ? 'muted' : enabledRole;
        const color = style[role] ?? DEFAULT_COLORS[role];
        if (isCurrent) {
          g.rect(
            area.x + PADDING - 3,
            y,
            area.width - 2 * PADDING + 6,
            ROW_HEIGHT,
            style.highlight ?? DEFAULT_COLORS.highlight,
          );
          drawCursor(g, style, area.x + PADDING + 7, y + ROW_HEIGHT / 2);
          g.announce(label);
          g.announce(detail);
        }
        g.text(label, area.x + PADDING + CURSOR_ROOM, y + 2, { color });
        if (detail) g.text(detail, area.x + area.width - PADDING - 2, y + 2, { color, align: 'right' });
      });
      const middle = area.x + area.width / 2;
      if (from > 0) drawCursor(g, style, middle, area.y + 4, -90);
      if (from + visibleRows < all.length) drawCursor(g, style, middle, area.y + area.height - 4, 90);
    },
  };
  return list;
}
