import { POINTER_COUNT, POINTERS } from '../../input/channels.ts';
import type { Controls } from '../controls.ts';

/** The mouse is the first pointer. Each finger takes the lowest free one, and keeps it until it lifts. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  controls: Controls,
): void {
  const { channels } = controls;
  const fingers: (number | undefined)[] = Array(POINTER_COUNT).fill(undefined);

  function track(event: PointerEvent): void {
    const isDown = event.type === 'pointerdown';
    if (isDown && event.button !== 0) return;
    const known = fingers.indexOf(event.pointerId);
    const slot =
      known >= 0 || event.pointerType === 'mouse'
        ? Math.max(0, known)
        : isDown
          ? fingers.indexOf(undefined)
          : -1;
    if (slot < 0) return;
    const at = POINTERS + slot * 3;
    if (event.type !== 'pointercancel') {
      const box = canvas.getBoundingClientRect();
      channels[at] = Math.floor(((event.clientX - box.left) * width) / box.width);
      channels[at + 1] = Math.floor(((event.clientY - box.top) * height) / box.height);
    }
    if (event.type === 'pointermove') return;
    fingers[slot] = isDown ? event.pointerId : undefined;
    controls.setButton(at + 2, isDown, isDown, event.timeStamp);
  }

  canvas.addEventListener('pointerdown', track);
  // On the window, so that a drag goes on, and ends, outside the canvas too.
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) addEventListener(type, track);
}
