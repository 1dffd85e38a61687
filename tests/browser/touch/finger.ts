// A player's fingers on a phone: real touch events, which land up to 15 CSS pixels from where they are aimed.

import type { CDPSession, Locator, Page } from 'playwright-core';
import { seeded } from '../../../art/pictures/paint/random.ts';
import type { Area, Point } from '../../../runtime/math/numbers.ts';
import type { OpenOptions } from '../harness/open-game.ts';

export const PHONES = { upright: { width: 390, height: 664 }, wide: { width: 667, height: 375 } };

const WORST_AIM = 15;

/** Options for `openSite`. */
export function onPhone(shape: keyof typeof PHONES): OpenOptions {
  return { viewport: PHONES[shape], hasTouch: true, isMobile: true };
}

export function middleOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Places are in CSS pixels. A `time` is on the page's `performance.now()` clock, and is now if left out. */
export class Fingers {
  readonly #page: Page;
  readonly #session: CDPSession;
  readonly #timeOrigin: number;
  readonly #random: () => number;
  readonly #down = new Map<number, Point & { id: number }>();

  static async on(page: Page, seed: number = 1): Promise<Fingers> {
    const timeOrigin = await page.evaluate(() => performance.timeOrigin);
    return new Fingers(page, await page.context().newCDPSession(page), timeOrigin, seed);
  }

  constructor(page: Page, session: CDPSession, timeOrigin: number, seed: number) {
    this.#page = page;
    this.#session = session;
    this.#timeOrigin = timeOrigin;
    this.#random = seeded(seed);
  }

  /** Where a point of our game's picture is on the page. */
  async onPage({ x, y }: Point): Promise<Point> {
    const box = (await this.#page.locator('.gameflag > canvas').boundingBox())!;
    const zoom = Math.min(box.width, box.height) / 360;
    return { x: box.x + x * zoom, y: box.y + y * zoom };
  }

  press({ x, y }: Point, id: number = 0, time?: number): Promise<void> {
    const [angle, off] = [this.#random() * 2 * Math.PI, Math.sqrt(this.#random()) * WORST_AIM];
    this.#down.set(id, { id, x: x + Math.cos(angle) * off, y: y + Math.sin(angle) * off });
    return this.#send('touchStart', [...this.#down.keys()], time);
  }

  /** Moves a finger that is down by this much. */
  slide(by: Point, id: number = 0): Promise<void> {
    const { x, y } = this.#down.get(id)!;
    this.#down.set(id, { id, x: x + by.x, y: y + by.y });
    return this.#send('touchMove', [...this.#down.keys()]);
  }

  async lift(id: number = 0, time?: number): Promise<void> {
    await this.#send('touchEnd', [id], time);
    this.#down.delete(id);
  }

  /** Taps a place, or the middle of an element. It shows no frame. */
  async tap(target: Point | Locator, time?: number): Promise<void> {
    await this.press('x' in target ? target : middleOf((await target.boundingBox())!), 0, time);
    await this.lift(0, time === undefined ? undefined : time + 40);
  }

  async #send(type: 'touchStart' | 'touchMove' | 'touchEnd', ids: number[], time?: number): Promise<void> {
    await this.#session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: ids.map((id) => this.#down.get(id)!),
      timestamp: time === undefined ? undefined : (this.#timeOrigin + time) / 1000,
    });
  }
}
