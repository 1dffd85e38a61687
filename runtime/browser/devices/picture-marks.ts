// Where the last picture had text, things to tap and things to see, for the controls that must keep clear of them.

import type { Marking } from '../../drawing/graphics.ts';
import { Events, type Undo, undoAll } from '../../driver/events.ts';
import type { Area } from '../../math/numbers.ts';
import type { Page } from '../page/page.ts';

type Parts = Pick<Page, 'controls' | 'painter' | 'view'>;

/** `drawn` follows each picture. Marks are gathered only while some control is over the picture. */
export class PictureMarks extends Events<{ drawn: undefined }> {
  readonly #page: Parts;
  /** In the game's pixels. */
  #marks: { marking: Marking; area: Area }[] = [];
  #isWanted = (): boolean => false;

  constructor(page: Parts) {
    super();
    this.#page = page;
  }

  start(): Undo {
    const { controls, painter } = this.#page;
    return undoAll(
      painter.extendDisplay({
        mark: (marking, x, y, width, height): void => {
          if (controls.device === 'touch' || this.#isWanted())
            this.#marks.push({ marking, area: { x, y, width, height } });
        },
      }),
      painter.on('drawn', (): void => {
        this.emit('drawn', undefined);
        if (this.#marks.length > 0) this.#marks = [];
      }),
    );
  }

  /** Gathers marks while this holds too, and not only for the touch controls. */
  gatherWhile(isWanted: () => boolean): Undo {
    this.#isWanted = isWanted;
    return () => (this.#isWanted = () => false);
  }

  /** An area of the picture, in CSS pixels from the top left of the container. */
  inRoom({ x, y, width, height }: Area): Area {
    const { view } = this.#page;
    const zoom = view.scale / devicePixelRatio;
    const [left, top] = [view.canvas.style.left, view.canvas.style.top].map(Number.parseFloat);
    return { x: left + x * zoom, y: top + y * zoom, width: width * zoom, height: height * zoom };
  }

  /** Ask while `drawn` is being told. */
  areasOf(...markings: Marking[]): Area[] {
    return this.#marks.flatMap(({ marking, area }) => (markings.includes(marking) ? this.inRoom(area) : []));
  }
}
