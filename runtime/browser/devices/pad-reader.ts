// Turns one gamepad's raw state into buttons that are down and a stick. The left stick also stands in for the
// direction pad.

import { AXIS_RANGE } from '../../input/channels.ts';

const BUTTON_COUNT = 17;
/** A worn stick rests this far from its centre. */
const DEAD_ZONE = 0.25;
/** A direction goes down at the first tilt and up at the second, so that it does not flutter in between. */
const [PRESS_TILT, RELEASE_TILT] = [0.5, 0.35];
const DIRECTIONS: Record<number, { axis: number; sign: number } | undefined> = {
  12: { axis: 1, sign: -1 },
  13: { axis: 1, sign: 1 },
  14: { axis: 0, sign: -1 },
  15: { axis: 0, sign: 1 },
};
/** Coarse steps keep a trembling thumb from filling the replay. */
const AXIS_STEPS = 16;
/** Longer than a pedal takes to pass through its centre. */
const MS_TO_PROVE_CENTRED = 500;

export class PadReader {
  readonly id: string;
  /** From −127 to 127. */
  stick: readonly number[] = [0, 0];
  readonly down: boolean[] = Array<boolean>(BUTTON_COUNT).fill(false);

  // A wheel, pedals or a throttle has no standard layout, and may rest with an axis at −1 or a switch on.
  // So each control of such a device is ignored until it has been seen at rest.
  readonly #isButtonLive: boolean[];
  readonly #isAxisLive: boolean[];
  readonly #lastOffCentre: number[];

  constructor(pad: Gamepad, now: number) {
    this.id = pad.id;
    const isStandard = pad.mapping !== '';
    this.#isButtonLive = this.down.map(() => isStandard);
    this.#isAxisLive = [0, 1].map((axis) => isStandard || Math.abs(pad.axes[axis] ?? 0) <= DEAD_ZONE);
    this.#lastOffCentre = [now, now];
  }

  read(pad: Gamepad, now: number): void {
    const raw = [0, 1].map((axis) => this.#readAxis(axis, pad.axes[axis] ?? 0, now));
    const tilt = Math.hypot(...raw);
    const gain = tilt > DEAD_ZONE ? Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt : 0;
    this.stick = raw.map((value) => (Math.round(value * gain * AXIS_STEPS) * AXIS_RANGE) / AXIS_STEPS);
    for (let button = 0; button < BUTTON_COUNT; button++) {
      const isPressed = pad.buttons[button]?.pressed ?? false;
      this.#isButtonLive[button] ||= !isPressed;
      const direction = DIRECTIONS[button];
      const needed = this.down[button] ? RELEASE_TILT : PRESS_TILT;
      const isTilted = !!direction && raw[direction.axis] * direction.sign > needed;
      this.down[button] = isTilted || (isPressed && this.#isButtonLive[button]);
    }
  }

  #readAxis(axis: number, value: number, now: number): number {
    if (Math.abs(value) > DEAD_ZONE) this.#lastOffCentre[axis] = now;
    this.#isAxisLive[axis] ||= now - this.#lastOffCentre[axis] >= MS_TO_PROVE_CENTRED;
    return this.#isAxisLive[axis] ? value : 0;
  }
}
