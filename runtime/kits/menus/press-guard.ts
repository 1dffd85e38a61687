// Refuses a press that was meant for whatever was there a moment ago. Nobody can see a new thing and aim at it
// in under a third of a second, so a press that comes sooner is a double click, a mashed key or bad luck.

import { PLAY_TIME } from '../../array/cells.ts';
import type { Input } from '../../input/input.ts';
import type { Point } from '../../math/numbers.ts';
import { type BoxContext, viewportOf } from './box.ts';

/** All in frames. */
const REACTION_TIME = 18;
const DOUBLE_CLICK_TIME = 30;
/** A player who keeps pressing for this long has seen what is there, and means it. */
const LONGEST_WAIT = 60;
/** A sequence may take this long to pass from one list to the next. */
export const HANDOVER_TIME = 2;
/** In pixels. */
const DOUBLE_CLICK_DRIFT = 4;

/** The latest choice from any of a screen's lists and buttons. Each visit has its own `Input`. */
const lastChoices = new WeakMap<Input, Point & { time: number; isClick: boolean }>();

/** Updates since the game began. */
export function timeOf({ gameflag }: BoxContext): number {
  return gameflag?.[PLAY_TIME] ?? 0;
}

interface Wait {
  since: number;
  until: number;
}

const NO_WAIT: Wait = { since: -Infinity, until: -Infinity };

/** Guards one list or one button. It allows everything in a test and in a replay from release 0.1. */
export class PressGuard {
  readonly #context: BoxContext;
  readonly #longestWait: number;
  #pointer = NO_WAIT;
  #keys = NO_WAIT;
  #updatedAt = -Infinity;
  #shape = '';

  constructor(context: BoxContext, longestWait: number = LONGEST_WAIT) {
    this.#context = context;
    this.#longestWait = longestWait;
  }

  /** Call it first in each update. It notices that the thing has appeared or come back, or that the phone has turned. */
  update(): void {
    const now = timeOf(this.#context);
    const { width, height, minTarget } = viewportOf(this.#context);
    const shape = `${width} ${height} ${minTarget}`;
    const isNew = Math.abs(now - this.#updatedAt) > HANDOVER_TIME;
    if (isNew || shape !== this.#shape) this.noteMoved();
    // A player who opened this from another menu knows what comes, and may type ahead.
    const choice = lastChoices.get(this.#context.input);
    if (isNew && !(choice && now - choice.time <= HANDOVER_TIME)) this.#holdKeys();
    this.#updatedAt = now;
    this.#shape = shape;
  }

  /** It is somewhere else now, which matters to a pointer but not to the keys. */
  noteMoved(): void {
    this.#pointer = this.#newWait();
  }

  /** Something else has taken its place. */
  noteReplaced(): void {
    this.noteMoved();
    this.#holdKeys();
  }

  /** A player who moves the cursor has seen it. */
  noteSteered(): void {
    this.#keys = NO_WAIT;
  }

  noteChoice(): void {
    const { input } = this.#context;
    const { x, y, pressed } = input.pointer;
    const isClick = pressed && !viewportOf(this.#context).isTouch;
    lastChoices.set(input, { x, y, isClick, time: timeOf(this.#context) });
  }

  /** Ask only when the key has gone down, since each refusal starts the wait again. */
  allowsKey(): boolean {
    return this.#allows(this.#keys);
  }

  /** Ask only when the pointer has gone down. */
  allowsPointer(): boolean {
    return this.#allows(this.#pointer) && !this.#isSecondClick();
  }

  /** For a finger that went down at this time, and is now lifting. */
  hasMovedSince(time: number): boolean {
    return this.#pointer.since > time;
  }

  #holdKeys(): void {
    // At the very start of a game there is no earlier screen to have been mashing through.
    if (timeOf(this.#context) >= REACTION_TIME) this.#keys = this.#newWait();
  }

  #newWait(): Wait {
    if (!this.#context.gameflag || !viewportOf(this.#context).isLive) return NO_WAIT;
    const since = timeOf(this.#context);
    return { since, until: since + REACTION_TIME };
  }

  #allows(wait: Wait): boolean {
    const now = timeOf(this.#context);
    if (now >= wait.until) return true;
    wait.until = Math.min(now + REACTION_TIME, wait.since + this.#longestWait);
    return false;
  }

  /** The second half of a slow double click, whose first half changed what is here. */
  #isSecondClick(): boolean {
    const { input } = this.#context;
    const first = lastChoices.get(input);
    if (!first?.isClick || this.#pointer.since < first.time) return false;
    const drift = Math.abs(input.pointer.x - first.x) + Math.abs(input.pointer.y - first.y);
    return drift <= DOUBLE_CLICK_DRIFT && timeOf(this.#context) - first.time <= DOUBLE_CLICK_TIME;
  }
}
