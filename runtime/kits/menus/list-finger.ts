// A finger on a list. It chooses when it lifts, because until then it may be starting a drag.

import { clamp, contains } from '../../math/numbers.ts';
import { type BoxContext, viewportOf } from './box.ts';
import { type ListLayout, rowAt } from './list-layout.ts';
import { areaPointedAt } from './pointing.ts';
import { type PressGuard, timeOf } from './press-guard.ts';

/** A tap may wander this far, as a share of `minTarget`. Sideways it may go further, since that scrolls nothing. */
const WANDER = 0.3;
const SIDEWAYS_WANDER = 1;
/** The share of its speed that a flung list keeps from one frame to the next. */
const GLIDE = 0.92;
/** In pixels per frame. Slower than this, a list stops. */
const SLOWEST_GLIDE = 1;

interface Touch {
  time: number;
  x: number;
  y: number;
  lastY: number;
  /** What lifting would choose. */
  row: number | undefined;
  isDragging: boolean;
}

export class ListFinger {
  readonly #context: BoxContext;
  readonly #guard: PressGuard;
  #touch: Touch | undefined;
  #speed = 0;

  constructor(context: BoxContext, guard: PressGuard) {
    this.#context = context;
    this.#guard = guard;
  }

  /** The row that the finger is resting on. */
  get heldRow(): number | undefined {
    return this.#touch?.row;
  }

  /** Gives the new scroll, and the row that was tapped in this frame, if any. The way back is row `count`. */
  update(layout: ListLayout, count: number, scroll: number): { scroll: number; tapped?: number } {
    const { pointer } = this.#context.input;
    if (pointer.pressed) this.#land(layout, count, scroll);
    if (this.#touch && this.#guard.hasMovedSince(this.#touch.time)) this.#touch = undefined;
    const touch = this.#touch;
    if (!touch) {
      this.#speed = Math.abs(this.#speed) < SLOWEST_GLIDE ? 0 : this.#speed * GLIDE;
      const glided = clamp(scroll + Math.round(this.#speed), 0, layout.maxScroll);
      if (glided === scroll) this.#speed = 0;
      return { scroll: glided };
    }
    const dragged = this.#follow(touch, layout);
    if (!pointer.held) this.#touch = undefined;
    return {
      scroll: clamp(scroll + dragged, 0, layout.maxScroll),
      tapped: pointer.held ? undefined : touch.row,
    };
  }

  #land(layout: ListLayout, count: number, scroll: number): void {
    const { box, view, back, rowHeight } = layout;
    const { pointer } = this.#context.input;
    this.#touch = undefined;
    if (areaPointedAt(this.#context, [box]) < 0) return;
    const { x, y } = pointer;
    const inView = clamp(y - view.y, 0, view.height - 1);
    const line = rowAt(layout, inView + scroll);
    const isOnBack = back && contains({ ...back, height: rowHeight * 1.5 }, { x: back.x, y });
    const row = isOnBack ? count : line < count ? line : undefined;
    // A finger that catches a gliding list only stops it.
    const canChoose = this.#guard.allowsPointer() && this.#speed === 0;
    this.#touch = {
      time: timeOf(this.#context),
      x,
      y,
      lastY: y,
      row: canChoose ? row : undefined,
      isDragging: false,
    };
    this.#speed = 0;
  }

  /** How far the finger has scrolled the list in this frame. */
  #follow(touch: Touch, { maxScroll, rowHeight }: ListLayout): number {
    const { x, y, held } = this.#context.input.pointer;
    const { minTarget } = viewportOf(this.#context);
    touch.isDragging ||= Math.abs(y - touch.y) > (maxScroll > 0 ? minTarget * WANDER : rowHeight / 2);
    if (touch.isDragging || Math.abs(x - touch.x) > minTarget * SIDEWAYS_WANDER) touch.row = undefined;
    if (!touch.isDragging) return 0;
    const dragged = touch.lastY - y;
    touch.lastY = y;
    // The frame in which it lifts reports no movement of its own.
    if (held) this.#speed = (this.#speed + dragged) / 2;
    return dragged;
  }
}
