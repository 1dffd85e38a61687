// The stick and the buttons of the on-screen controls.

import { element } from '../dom/elements.ts';
import type { Controls } from '../page/controls.ts';

export const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** Of the stick's radius. */
const DEAD_ZONE = 0.22;
/** Straight is a wider target than diagonal, since walking on a grid wants one direction at a time. */
const LEAN = 0.5;
const KNOB_TRAVEL = 28;

/** Follows one finger from landing on an element until it lifts, wherever it slides. */
function followFinger(target: HTMLElement, onChange: (event: PointerEvent, isDown: boolean) => void): void {
  let finger: number | undefined;
  function track(event: PointerEvent): void {
    if (event.type === 'pointerdown') finger = event.pointerId;
    if (event.pointerId !== finger) return;
    const isDown = event.type === 'pointerdown' || event.type === 'pointermove';
    if (!isDown) finger = undefined;
    target.toggleAttribute('data-down', isDown);
    onChange(event, isDown);
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    target.addEventListener(type, track);
}

export function createButton(controls: Controls, action: string): HTMLElement {
  const face = element('div', { role: 'button' });
  face.dataset.action = action;
  // The menu waits for the click, or that click would land on whatever the menu puts under the finger.
  if (action === 'menu')
    face.addEventListener('click', ({ timeStamp }) =>
      [true, false].forEach((isDown) => controls.setKey(action, isDown, timeStamp)),
    );
  else followFinger(face, ({ timeStamp }, isDown) => controls.setKey(action, isDown, timeStamp));
  return face;
}

export function createStick(controls: Controls): HTMLElement {
  const knob = element('i');
  const stick = element('div', { className: 'gameflag-stick' }, knob);
  followFinger(stick, ({ clientX, clientY, timeStamp }, isDown): void => {
    const box = stick.getBoundingClientRect();
    const x = isDown ? (2 * (clientX - box.left)) / box.width - 1 : 0;
    const y = isDown ? (2 * (clientY - box.top)) / box.height - 1 : 0;
    const tilt = Math.hypot(x, y);
    knob.style.translate = [x, y].map((part) => `${(part / Math.max(1, tilt)) * KNOB_TRAVEL}px`).join(' ');
    for (const [action, [dx, dy]] of Object.entries(DIRECTIONS))
      controls.setKey(action, tilt > DEAD_ZONE && (x * dx + y * dy) / tilt > LEAN, timeStamp);
  });
  return stick;
}
