// Draws the running screen onto the canvas, whenever the picture is out of date.

import { type Display, Graphics } from '../../drawing/graphics.ts';
import { createTypeface } from '../../drawing/typeface.ts';
import type { Driver } from '../../driver/driver.ts';
import { Events, type Undo, undoAll } from '../../driver/events.ts';
import { canvasContext } from '../dom/elements.ts';
import type { View } from '../picture/view.ts';
import { type Controls, keyLabel } from './controls.ts';
import type { Overlay } from './overlay.ts';
import type { Player } from './player.ts';
import type { Status } from './status.ts';

interface Parts {
  container: HTMLElement;
  driver: Driver;
  status: Status;
  view: View;
  overlay: Overlay;
  controls: Controls;
  player: Player;
}

/** What a subscriber may tell a screen's `draw`. */
type Answers = Partial<Pick<Display, 'bindingLabel' | 'continuesAt' | 'mark'>>;

function typefaceOf(container: HTMLElement): Display['typeface'] {
  return createTypeface(getComputedStyle(container).fontFamily, canvasContext);
}

/** `drawn` comes after the screen's `draw`, and a subscriber may draw over the picture. */
export class Painter extends Events<{ drawn: Graphics }> {
  readonly display: Display;

  readonly #parts: Parts;
  readonly #g: Graphics;
  #isStale = false;
  readonly #answers: Answers = {};

  constructor(parts: Parts) {
    super();
    const { container, driver, view, controls, player } = parts;
    const systemMotion = matchMedia('(prefers-reduced-motion)');
    this.#parts = parts;
    this.display = {
      typeface: typefaceOf(container),
      get scale(): number {
        return view.scale;
      },
      get reducedMotion(): boolean {
        return player.settings.reducedMotion ?? systemMotion.matches;
      },
      mark: (marking, x, y, width, height) => this.#answers.mark?.(marking, x, y, width, height),
      continuesAt: () => this.#answers.continuesAt?.() ?? '',
      bindingLabel: (action) =>
        this.#answers.bindingLabel?.(action) ?? keyLabel(controls.bindings[action]?.[0] ?? '?'),
    };
    this.#g = new Graphics(driver.project.game.width, driver.project.game.height, this.display);
  }

  /** Subscribes to all that changes the picture of a game which is standing still. */
  follow(): Undo {
    const { driver, status, player } = this.#parts;
    const invalidate = (): void => this.invalidate();
    return undoAll(
      driver.on('frame', invalidate),
      status.on('change', invalidate),
      player.on('change', invalidate),
    );
  }

  extendDisplay(answers: Answers): Undo {
    Object.assign(this.#answers, answers);
    return () => Object.keys(answers).forEach((name) => delete this.#answers[name as keyof Answers]);
  }

  invalidate(): void {
    this.#isStale = true;
  }

  /** In the font that the container has now. */
  repaintText(): void {
    Object.assign(this.display.typeface, typefaceOf(this.#parts.container));
    this.#g.lettering.forget();
    this.invalidate();
  }

  /** While a screen loads, or after a failure, the last picture stays. */
  paint(between: number = 1, songElapsed?: number): void {
    const { driver, status, view, overlay } = this.#parts;
    const canDraw = status.state !== 'loading' && !driver.failure;
    const isResized = view.refit(canDraw ? driver.visit!.viewport : this.#g);
    const isDrawn = canDraw && (this.#isStale || isResized);
    if (isDrawn) {
      this.#isStale = false;
      this.#g.songElapsed = songElapsed;
      driver.draw(this.#g, between);
      if (driver.failure) return;
      this.emit('drawn', this.#g);
      overlay.announce(this.#g.announcement);
    }
    try {
      if (isDrawn || isResized) view.present(this.#g.list);
    } catch (error) {
      driver.fail({ error, during: 'draw' });
    }
  }

  /** The canvas with the last picture on it. Read it at once: WebGL clears it when the task ends. */
  repeatPicture(): HTMLCanvasElement {
    const { view } = this.#parts;
    view.present(this.#g.list);
    return view.canvas;
  }
}
