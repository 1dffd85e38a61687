// A cursor menu, for keys, the mouse and fingers alike.

import type { Graphics } from '../../drawing/graphics.ts';
import { createKeyRepeat } from '../../input/key-repeat.ts';
import { type Area, clamp, contains } from '../../math/numbers.ts';
import { inLanguage, type Text } from '../../text/localize.ts';
import { type BoxContext, type BoxStyle, playBoxSound, textSizeFor, viewportOf } from './box.ts';
import { drawRows, type ListRow, type RowPainter } from './draw-rows.ts';
import { ListFinger } from './list-finger.ts';
import { layOutList, type ListLayout, rowAt, scrollToShow } from './list-layout.ts';
import { claimAreas, hasJumped, watchMovement } from './pointing.ts';
import { PressGuard } from './press-guard.ts';

export interface List {
  /** The row under the cursor. On the `back` row it is the number of rows. */
  index: number;
  /** With `preview`: the row under the cursor has had its first tap, and the next will choose it. */
  readonly isPreviewing?: boolean;
  /** Returns the row chosen in this frame, if any. */
  update(): number | 'cancel' | undefined;
  draw(g: Graphics): void;
}

export interface ListOptions {
  /**
   * Its box, or a function for one that follows the viewport. Rows are 22 pixels tall, or `viewport.minTarget` if
   * that is more, inside a margin of 10. They scroll if they do not all fit.
   */
  area: Area | (() => Area);
  /** Asked for each time, so the rows may change. */
  rows(): readonly ListRow[];
  /** The label of a last row that is always in sight, and gives `'cancel'`. */
  back?: Text;
  /** For rows that cost something: a first tap only moves the cursor, so that the screen can describe the row. */
  preview?: boolean | ((row: number) => boolean);
  /** For lists side by side. While it is false, only the pointer works this one. */
  hasKeys?(): boolean;
  /** @internal For labels of more than one line. */
  rowHeights?(): readonly number[];
  /** @internal How many frames of mashing it takes to choose after all. */
  longestWait?: number;
  /** @internal It does not grow to show more rows to a finger. */
  keepsArea?: boolean;
  /** @internal */
  painter?(): RowPainter;
}

/** One label may change in place, as a setting's does. Any more, and these are other rows. */
function areOtherRows(before: readonly string[], now: readonly string[]): boolean {
  return before.length !== now.length || now.filter((label, row) => label !== before[row]).length > 1;
}

function firstRowOf({ view, rowHeight }: ListLayout): Area {
  return { ...view, height: rowHeight };
}

export function createList(context: BoxContext, options: ListOptions, style: BoxStyle = {}): List {
  const { area, rows, back, preview, hasKeys, rowHeights, keepsArea } = options;
  const { input } = context;
  const { pointer } = input;
  const viewport = viewportOf(context);
  const keys = createKeyRepeat(input, ['up', 'down']);
  const hasMouseMoved = watchMovement(pointer);
  const guard = new PressGuard(context, options.longestWait);
  const finger = new ListFinger(context, guard);
  /** In pixels. */
  let scroll = 0;
  let previewed: number | undefined;
  /** As they were at the end of the last update. */
  let last: { labels: string[]; index: number; layout: ListLayout } | undefined;

  function layoutFor(count: number): ListLayout {
    const shape = { count, hasBack: back !== undefined, heights: rowHeights?.(), keepsArea };
    return layOutList(typeof area === 'function' ? area() : area, shape, viewport);
  }

  /** The scroll follows the cursor, except that a finger may drag the cursor out of sight. */
  function scrollFor(layout: ListLayout, count: number): number {
    const isAsLeft = list.index === last?.index && layout.view.height === last.layout.view.height;
    const from =
      viewport.isTouch || !layout.isEven ? scroll : Math.round(scroll / layout.rowHeight) * layout.rowHeight;
    if (viewport.isTouch && (isAsLeft || list.index >= count)) return Math.min(from, layout.maxScroll);
    return scrollToShow(layout, from, list.index);
  }

  function noticeChanges(labels: string[], layout: ListLayout): void {
    guard.update();
    claimAreas(context, list, [layout.box]);
    if (!last) return;
    if (areOtherRows(last.labels, labels)) {
      guard.noteReplaced();
      previewed = undefined;
    } else if (hasJumped(firstRowOf(last.layout), firstRowOf(layout))) guard.noteMoved();
  }

  /** The row that the mouse has just moved to or pressed. A press on a margin gives the next hidden row. */
  function followMouse(layout: ListLayout, count: number): { row?: number; isChosen?: boolean } {
    const isPressed = pointer.pressed && contains(layout.box, pointer) && guard.allowsPointer();
    if (!(hasMouseMoved() || isPressed) || !contains(layout.box, pointer)) return {};
    const { view, back: backArea } = layout;
    if (backArea && contains(backArea, pointer)) return { row: count, isChosen: isPressed };
    const isInView = contains(view, pointer);
    const y = backArea && pointer.y > backArea.y ? view.height : pointer.y - view.y;
    const row = rowAt(layout, y + scroll);
    return (isInView || isPressed) && row >= 0 && row < count ? { row, isChosen: isPressed && isInView } : {};
  }

  function followFinger(layout: ListLayout, count: number): { row?: number; isChosen?: boolean } {
    hasMouseMoved();
    const { scroll: dragged, tapped } = finger.update(layout, count, scrollFor(layout, count));
    scroll = dragged;
    if (tapped === undefined) return {};
    const needsPreview = tapped < count && (typeof preview === 'function' ? preview(tapped) : preview);
    const isChosen = !needsPreview || (tapped === previewed && tapped === list.index);
    if (!isChosen && tapped === list.index) playBoxSound(context, style, 'move');
    previewed = needsPreview ? tapped : undefined;
    return { row: tapped, isChosen };
  }

  function choose(all: readonly ListRow[], isCancel: boolean): number | 'cancel' | undefined {
    const isRefused = !isCancel && (all.length === 0 || all[list.index].disabled);
    playBoxSound(context, style, isCancel || isRefused ? 'cancel' : 'confirm');
    if (isRefused) return undefined;
    guard.noteChoice();
    if (isCancel) previewed = undefined;
    return isCancel ? 'cancel' : list.index;
  }

  const list: List = {
    index: 0,
    get isPreviewing(): boolean {
      return viewport.isTouch && previewed === list.index;
    },
    update(): number | 'cancel' | undefined {
      const all = rows();
      const layout = layoutFor(all.length);
      const labels = all.map(({ label }) => inLanguage(label, undefined));
      noticeChanges(labels, layout);
      const places = Math.max(1, all.length + Number(back !== undefined));
      const before = clamp(list.index, 0, places - 1);
      const pointed = (viewport.isTouch ? followFinger : followMouse)(layout, all.length);
      const isKeyed = hasKeys?.() ?? true;
      if (!isKeyed) keys.release();
      list.index = pointed.row ?? (before + (isKeyed ? keys.step() : 0) + places) % places;
      if (list.index !== before) guard.noteSteered();
      scroll = scrollFor(layout, all.length);
      last = { labels, layout, index: list.index };
      if (isKeyed && input.pressed('cancel')) return choose(all, true);
      if (pointed.isChosen || (isKeyed && input.pressed('confirm') && guard.allowsKey()))
        return choose(all, back !== undefined && list.index === all.length);
      if (list.index !== before) playBoxSound(context, style, 'move');
      return undefined;
    },
    draw(g): void {
      const all = rows();
      const layout = layoutFor(all.length);
      const { isTouch } = viewport;
      drawRows(g, style, {
        painter: options.painter?.(),
        layout,
        rows: all,
        back,
        scroll: scrollFor(layout, all.length),
        current: (isTouch ? finger.heldRow : undefined) ?? list.index,
        textSize: textSizeFor(viewport),
        isTouch,
      });
    },
  };
  return list;
}
