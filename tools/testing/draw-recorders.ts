// Stand-ins for `g` that note one kind of call, for `texts()` and `sprites()`.

import { Graphics, type TextOptions } from '../../runtime/drawing/graphics.ts';
import type { Point } from '../../runtime/math/numbers.ts';
import { inLanguage, type Text } from '../../runtime/text/localize.ts';

export class TextRecorder extends Graphics {
  /** Each text, as far as it has been revealed. */
  readonly drawn: string[] = [];

  override text(text: Text, _x: number, _y: number, options?: TextOptions): void {
    // Text that comes laid out has been translated already.
    const catalog = options?.lines ? undefined : this.catalog;
    this.drawn.push(inLanguage(text, this.language, catalog).slice(0, options?.reveal));
  }
}

export class SpriteRecorder extends Graphics {
  readonly drawn: (Point & { name: string })[] = [];

  override sprite(name: string, x: number, y: number): void {
    this.drawn.push({ name, x, y });
  }
}
