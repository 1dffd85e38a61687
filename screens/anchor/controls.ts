// Keys, a stick and the pointer, boiled down to a direction and one button.

import { type Input, lengthOf, type Point } from 'gameflag';

/** Within this many pixels of the pointer the ship eases off, so that it does not overshoot. */
const POINTER_EASE = 30;
/** A press counts for this many frames, so one made during hit-stop or the anchor's return is not lost. */
const PRESS_MEMORY = 10;

export interface Controls {
  /** The direction to steer, no longer than 1. */
  x: number;
  y: number;
  /** The button is down, or was tapped this frame. */
  isDown: boolean;
  /** Frames for which the last press still counts. Set it to 0 to use the press up. */
  press: number;
  update(): void;
}

export function createControls(input: Input, hull: Point): Controls {
  const { pointer } = input;
  let followsPointer = false;
  const controls: Controls = {
    x: 0,
    y: 0,
    isDown: false,
    press: 0,
    update(): void {
      const isPressed = input.pressed('confirm') || pointer.pressed;
      controls.press = isPressed ? PRESS_MEMORY : Math.max(0, controls.press - 1);
      controls.isDown = isPressed || input.held('confirm') || pointer.held;
      let x = input.axis('x');
      let y = input.axis('y');
      followsPointer = x === 0 && y === 0 && (followsPointer || pointer.held || pointer.pressed);
      if (followsPointer) {
        x = (pointer.x - hull.x) / POINTER_EASE;
        y = (pointer.y - hull.y) / POINTER_EASE;
      }
      const length = Math.max(1, lengthOf(x, y));
      controls.x = x / length;
      controls.y = y / length;
    },
  };
  return controls;
}
