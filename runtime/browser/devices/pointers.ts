import { type Undo, undoAll } from '../../driver/events.ts';
import { POINTER_COUNT } from '../../input/channels.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

/** The mouse is the first pointer. Each finger takes the lowest free one, and keeps it until it lifts. */
export function listenToPointers({
  controls,
  driver,
  view,
}: Pick<Page, 'controls' | 'driver' | 'view'>): Undo {
  const fingers: (number | undefined)[] = Array(POINTER_COUNT).fill(undefined);

  /** −1 for a finger that landed outside the picture, or that found no pointer free. */
  function pointerOf({ pointerId, pointerType, type }: PointerEvent): number {
    if (fingers.includes(pointerId)) return fingers.indexOf(pointerId);
    if (pointerType === 'mouse') return 0;
    return type === 'pointerdown' ? fingers.indexOf(undefined) : -1;
  }

  function track(event: PointerEvent): void {
    const isDown = event.type === 'pointerdown';
    const pointer = pointerOf(event);
    if (pointer < 0 || (isDown && event.button !== 0)) return;
    if (event.type !== 'pointercancel') {
      const { width, height } = driver.visit?.viewport ?? driver.project.game;
      const box = view.canvas.getBoundingClientRect();
      const x = Math.floor(((event.clientX - box.left) * width) / box.width);
      const y = Math.floor(((event.clientY - box.top) * height) / box.height);
      controls.movePointer(pointer, x, y);
    }
    if (event.type === 'pointermove') return;
    fingers[pointer] = isDown ? event.pointerId : undefined;
    controls.setPointerButton(pointer, isDown, event.timeStamp);
  }

  return undoAll(
    listen(view.canvas, 'pointerdown', track),
    // On the window, so that a drag goes on, and ends, outside the canvas too.
    ...(['pointermove', 'pointerup', 'pointercancel'] as const).map((type) => listen(window, type, track)),
  );
}
