// What an author can say about the dialogue box, a speaker and a line.

import type { Color } from '../../math/color.ts';
import type { Area } from '../../math/numbers.ts';
import type { Text } from '../../text/localize.ts';
import type { BoxStyle } from '../menus/box.ts';

export interface DialogueLayout {
  /** The box. Text that does not fit turns pages. By default it lies along the bottom, and grows with its text. */
  area?: Area;
  /** In pixels. 16 by default. Margins and rows grow with it. */
  textSize?: number;
  /** Beside the box at the end of the line (`'corner'`, the default), over the middle of the picture, or centred in an area. */
  answers?: 'corner' | 'center' | Area;
}

export interface DialogueStyle extends BoxStyle, DialogueLayout {
  /** For when the picture is upright. It takes `textSize` and a named `answers` from above, but no area. */
  upright?: DialogueLayout;
  /** A CSS font family, such as `'Georgia, serif'`. The page's font by default. */
  font?: string;
  /** Letters typed in a second. 60 by default, and `Infinity` shows a page at once. */
  speed?: number;
}

export interface Speaker {
  name?: Text;
  /** Of the name. The style's `accent` by default. */
  color?: Color;
  /** A sprite of up to 64 × 64. */
  portrait?: string;
}

export interface LineOptions {
  /** Names the line for translations, voice and skipping. */
  id?: string;
  /** For `{name}` in the text. Any other name is a flag's. */
  values?: Readonly<Record<string, Text | number>>;
  /** Reads tags such as `[b]` in the text. Without it, brackets are shown as they are. */
  markup?: boolean;
}

export interface AnswerOptions extends LineOptions {
  /** It is shown greyed, and cannot be chosen. */
  disabled?: boolean;
}

export interface QuestionOptions {
  prompt?: LineOptions;
  answers?: readonly (AnswerOptions | undefined)[];
}
