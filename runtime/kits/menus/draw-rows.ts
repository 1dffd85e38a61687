// The picture of a list.

import type { Graphics, TextOptions } from '../../drawing/graphics.ts';
import type { Color } from '../../math/color.ts';
import type { Area } from '../../math/numbers.ts';
import type { Text } from '../../text/localize.ts';
import { type BoxStyle, colorOf, drawBox, drawCursor, PADDING, TEXT_SIZE } from './box.ts';
import { type ListLayout, rowAt } from './list-layout.ts';

export interface ListRow {
  label: Text;
  /** Shown at the right, such as a price. */
  detail?: Text;
  disabled?: boolean;
}

export interface LabelPicture {
  row: number;
  area: Area;
  color: Color;
  isCurrent: boolean;
}

/** For a list whose owner draws and announces the labels. */
export interface RowPainter {
  drawLabel(g: Graphics, label: LabelPicture): void;
  /** The cursor is at the right, and the scroll bar at the left. */
  isMirrored: boolean;
  /** There is a line between rows, as there always is for fingers. */
  isRuled: boolean;
  zoom: number;
}

export interface ListPicture {
  painter?: RowPainter;
  layout: ListLayout;
  rows: readonly ListRow[];
  back: Text | undefined;
  scroll: number;
  /** The row that has the cursor, or −1. */
  current: number;
  textSize: number;
  isTouch: boolean;
}

const CURSOR_ROOM = 20;
/** A row's width, less the room for its label. */
export const LABEL_MARGINS: number = 2 * PADDING + CURSOR_ROOM + 2;
const DETAIL_GAP = 8;

/** A label that is too wide wraps if its row is tall enough. Failing that, text that was enlarged shrinks back. */
function fitLabel(g: Graphics, { label, detail }: ListRow, row: Area, largest: number): TextOptions {
  for (let size = largest; size >= TEXT_SIZE; size--) {
    const detailWidth = detail ? g.measure(detail, { size }).width + DETAIL_GAP : 0;
    const options = { size, width: row.width - LABEL_MARGINS - detailWidth, lineHeight: size + 2 };
    if (options.width > size && g.measure(label, options).height <= row.height) return options;
  }
  return { size: TEXT_SIZE, lineHeight: TEXT_SIZE + 2 };
}

export function drawRows(g: Graphics, style: BoxStyle, picture: ListPicture): void {
  const { layout, rows, back, scroll, current, textSize, isTouch, painter } = picture;
  const { box, view, edges, isEven, maxScroll } = layout;
  /** The left edge of something this far from the side where rows start. */
  const leftOf = (start: number, width: number = 0): number =>
    painter?.isMirrored ? box.x + box.width - start - width : box.x + start;

  function drawRule(y: number): void {
    g.rect(box.x + PADDING, y, box.width - 2 * PADDING, 1, colorOf(style, 'muted'), { alpha: 0.3 });
  }

  function drawRow(row: ListRow, area: Area, index: number): void {
    const isCurrent = index === current;
    const { x, y, width, height } = area;
    const enabledRole = isCurrent ? 'accent' : 'text';
    const color = colorOf(style, row.disabled ? 'muted' : enabledRole);
    const middle = y + height / 2;
    if (isCurrent) {
      g.rect(x + PADDING - 3, y, width - 2 * PADDING + 6, height, colorOf(style, 'highlight'));
      drawCursor(
        g,
        style,
        leftOf(PADDING + 7),
        Math.floor(middle),
        painter?.isMirrored ? 180 : 0,
        painter?.zoom,
      );
    }
    const column = {
      ...area,
      x: leftOf(PADDING + CURSOR_ROOM, width - LABEL_MARGINS),
      width: width - LABEL_MARGINS,
    };
    if (painter) painter.drawLabel(g, { row: index, area: column, color, isCurrent });
    else drawLabel(row, area, color, isCurrent);
    g.tapTarget(area);
  }

  function drawLabel(row: ListRow, area: Area, color: Color, isCurrent: boolean): void {
    const { label, detail = '' } = row;
    const { x, y, width, height } = area;
    const middle = y + height / 2;
    if (isCurrent) {
      g.announce(label);
      g.announce(detail);
    }
    const options = fitLabel(g, row, area, textSize);
    const { size, lineHeight } = options;
    const top = Math.floor(middle - g.measure(label, options).height / 2);
    g.text(label, x + PADDING + CURSOR_ROOM, top, { ...options, color });
    if (detail)
      g.text(detail, x + width - PADDING - 2, Math.floor(middle - lineHeight! / 2), {
        size,
        color,
        align: 'right',
      });
  }

  drawBox(g, style, box);
  const outerClip = g.list.clip;
  if ((isTouch || !isEven) && maxScroll > 0) g.clip(view);
  for (let row = rowAt(layout, scroll); row < rows.length && edges[row] < scroll + view.height; row++) {
    const y = view.y + edges[row] - scroll;
    if ((isTouch || painter?.isRuled) && y > view.y) drawRule(y);
    drawRow(rows[row], { ...view, y, height: edges[row + 1] - edges[row] }, row);
  }
  g.list.clip = outerClip;
  if (layout.back) {
    if (rows.length > 0 && (isTouch || maxScroll > 0)) drawRule(layout.back.y);
    drawRow({ label: back! }, layout.back, rows.length);
  }
  if (maxScroll === 0) return;
  if (isTouch) return drawScrollBar(g, style, layout, scroll, leftOf(box.width - PADDING + 2, 2));
  const centre = box.x + box.width / 2;
  if (scroll > 0) drawCursor(g, style, centre, box.y + 4, -90, painter?.zoom);
  if (scroll < maxScroll) drawCursor(g, style, centre, box.y + box.height - 4, 90, painter?.zoom);
}

function drawScrollBar(
  g: Graphics,
  style: BoxStyle,
  { view, maxScroll }: ListLayout,
  scroll: number,
  x: number,
): void {
  const track = view.height - PADDING;
  const length = Math.max(PADDING, Math.round((track * view.height) / (view.height + maxScroll)));
  const y = view.y + PADDING / 2 + Math.round(((track - length) * scroll) / maxScroll);
  g.rect(x, y, 2, length, colorOf(style, 'muted'));
}
