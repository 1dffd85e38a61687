// Where a name entry's parts lie: the field, then a grid of letters, then the buttons.

import type { Viewport } from '../../input/viewport.ts';
import type { Area } from '../../math/numbers.ts';
import { PADDING } from '../menus/box.ts';

const COLUMNS = 13;
const FIELD_HEIGHT = 44;
const BUTTON_HEIGHT = 28;
const GAP = 8;

export interface Key {
  /** What choosing it types. Erasing and the buttons type control codes. */
  character: string;
  area: Area;
}

export interface NameLayout {
  field: Area;
  /** From the top. The last row is the buttons. */
  rows: Key[][];
}

/** A finger gets no grid: its keys would be too small, and the phone has a keyboard of its own. */
export function layOutName(box: Area, viewport: Viewport, letters: string[], buttons: string[]): NameLayout {
  const [x, width] = [box.x + PADDING, box.width - 2 * PADDING];
  const field = { x, y: box.y + PADDING, width, height: Math.max(FIELD_HEIGHT, viewport.minTarget) };
  const buttonHeight = Math.max(BUTTON_HEIGHT, viewport.minTarget);
  const buttonTop = box.y + box.height - PADDING - buttonHeight;
  const buttonWidth = (width - GAP * (buttons.length - 1)) / buttons.length;
  const buttonRow = buttons.map((character, place) => ({
    character,
    area: { x: x + place * (buttonWidth + GAP), y: buttonTop, width: buttonWidth, height: buttonHeight },
  }));

  const lines = viewport.isTouch ? 0 : Math.ceil(letters.length / COLUMNS);
  const top = field.y + field.height + GAP;
  const cell = { width: width / COLUMNS, height: (buttonTop - GAP - top) / lines };
  const grid = Array.from({ length: lines }, (_, line) =>
    letters.slice(line * COLUMNS, (line + 1) * COLUMNS).map((character, column) => ({
      character,
      area: { ...cell, x: x + column * cell.width, y: top + line * cell.height },
    })),
  );
  return { field, rows: [...grid, buttonRow] };
}

/** The key that a direction leads to. Both axes wrap round. */
export function neighbour(rows: Key[][], from: Key, direction: 'left' | 'right' | 'up' | 'down'): Key {
  const line = rows.findIndex((row) => row.includes(from));
  const step = direction === 'right' || direction === 'down' ? 1 : -1;
  if (direction === 'left' || direction === 'right')
    return rows[line].at((rows[line].indexOf(from) + step) % rows[line].length)!;
  const next = rows.at((line + step) % rows.length)!;
  // Coming to the buttons, the player most likely wants OK.
  if (next === rows.at(-1)) return next.at(-1)!;
  return next.findLast(({ area }) => area.x <= from.area.x + from.area.width / 2)!;
}
