import type { Point } from '../../../runtime/math/numbers.ts';

export interface Drag {
  /** `by` is from where the pointer went down, in CSS pixels. */
  move?(by: Point, event: PointerEvent): void;
  /** Not called for a click, or if Escape gives the drag up. */
  drop?(by: Point, event: PointerEvent): void;
  end?(): void;
}

/** A hand that means to click still moves this far. */
const SLACK = 4;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Call it in `pointerdown`. It listens on the window, since an edit may replace the element in mid-drag. */
export function startDrag(down: PointerEvent, { move, drop, end }: Drag): void {
  if (down.button !== 0) return;
  const listening = new AbortController();
  const { signal } = listening;
  const distance = (event: PointerEvent): Point => ({
    x: event.clientX - down.clientX,
    y: event.clientY - down.clientY,
  });
  let hasMoved = false;
  signal.addEventListener('abort', () => end?.());
  function onMove(event: PointerEvent): void {
    const by = distance(event);
    hasMoved ||= Math.hypot(by.x, by.y) >= SLACK;
    if (hasMoved) move?.(by, event);
  }
  function onUp(event: PointerEvent): void {
    if (hasMoved) drop?.(distance(event), event);
    listening.abort();
  }
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', () => listening.abort(), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && listening.abort(), { signal, capture: true });
}

/** The direction of an arrow key, which is then kept from scrolling the page. */
export function arrowOf(event: KeyboardEvent): Point | undefined {
  if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  return ARROWS[event.key];
}

export function isDeleteKey({ key }: KeyboardEvent): boolean {
  return key === 'Delete' || key === 'Backspace';
}
