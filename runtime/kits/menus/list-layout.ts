// Where a list's rows are. It follows from the list's area, not from measuring text, so that `update` knows it too.

import type { Viewport } from '../../input/viewport.ts';
import { type Area, clamp } from '../../math/numbers.ts';
import { PADDING } from './box.ts';

export const ROW_HEIGHT = 22;
/** Above and below rows that are made for fingers, where room is short. */
const TOUCH_MARGIN = 4;
/** The half row shows that there is more to drag into view. */
const FEWEST_TOUCH_ROWS = 2.5;

export interface ListLayout {
  box: Area;
  /** Of the shortest row. */
  rowHeight: number;
  /** How far down each row starts, before scrolling, and then where the last one ends. */
  edges: readonly number[];
  /** The rows are all of one height, so the keys can scroll by whole rows and none is cut. */
  isEven: boolean;
  /** The part of the box that the rows scroll in. */
  view: Area;
  /** In pixels. 0 if every row fits. */
  maxScroll: number;
  /** The row that leads back, if there is one. It does not scroll. */
  back?: Area;
}

/** Upward, since a game draws what belongs to a list under it, and leaves room under its title. */
function grownForFingers(area: Area, wantedHeight: number, viewport: Viewport): Area {
  if (area.height >= wantedHeight) return area;
  const height = Math.min(wantedHeight, viewport.height);
  return { ...area, height, y: clamp(area.y + area.height - height, 0, viewport.height - height) };
}

export function layOutList(
  area: Area,
  rows: { count: number; hasBack: boolean; heights?: readonly number[]; keepsArea?: boolean },
  viewport: Viewport,
): ListLayout {
  const rowHeight = Math.max(rows.heights ? Math.min(...rows.heights) : ROW_HEIGHT, viewport.minTarget);
  const edges = [0];
  for (let row = 0; row < rows.count; row++)
    edges.push(edges[row] + Math.max(rowHeight, rows.heights?.[row] ?? 0));
  const isEven = rows.heights?.every((height) => height <= rowHeight) ?? true;
  const backHeight = rows.hasBack ? rowHeight : 0;
  const rowsHeight = edges[rows.count];
  const room = area.height - 2 * PADDING;
  let box = area;
  let inner = Math.max(rowHeight + backHeight, isEven ? Math.floor(room / rowHeight) * rowHeight : room);
  if (viewport.isTouch) {
    const fewest = Math.min(rowsHeight + backHeight, Math.ceil(FEWEST_TOUCH_ROWS * rowHeight));
    if (!rows.keepsArea) box = grownForFingers(area, fewest + 2 * TOUCH_MARGIN, viewport);
    inner = clamp(rowsHeight + backHeight, box.height - 2 * PADDING, box.height - 2 * TOUCH_MARGIN);
  }
  const view = { ...box, y: box.y + Math.floor((box.height - inner) / 2), height: inner - backHeight };
  return {
    box,
    rowHeight,
    edges,
    isEven,
    view,
    maxScroll: Math.max(0, rowsHeight - view.height),
    back: rows.hasBack
      ? { ...view, y: view.y + Math.min(view.height, rowsHeight), height: rowHeight }
      : undefined,
  };
}

/** The row that is this far down, before scrolling. Above the first it is −1, and below the last, the number of rows. */
export function rowAt({ edges }: ListLayout, y: number): number {
  return edges.findLastIndex((edge) => edge <= y);
}

/** The nearest scroll to this one that shows the whole of a row. From the way back, the last rows are in sight. */
export function scrollToShow({ edges, view, maxScroll }: ListLayout, scroll: number, row: number): number {
  if (row >= edges.length - 1) return maxScroll;
  return clamp(clamp(scroll, edges[row + 1] - view.height, edges[row]), 0, maxScroll);
}
