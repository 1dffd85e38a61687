// Asks for a name. In a browser a real input lies over the field, for keyboards of every kind. A gamepad or a
// mouse picks from a grid of letters.

import type { Graphics } from '../../drawing/graphics.ts';
import { createKeyRepeat } from '../../input/key-repeat.ts';
import { BACKSPACE, ENTER, ESCAPE, type TextField } from '../../text/text-field.ts';
import { rgbOf } from '../../math/color.ts';
import type { Area } from '../../math/numbers.ts';
import type { Text } from '../../text/localize.ts';
import {
  type BoxContext,
  type BoxStyle,
  colorOf,
  drawBox,
  playBoxSound,
  textSizeFor,
  viewportOf,
} from '../menus/box.ts';
import { createButtons } from '../menus/buttons.ts';
import { type Key, layOutName, type NameLayout, neighbour } from './name-layout.ts';
import { charactersOf, tidyName } from './tidy-name.ts';

export interface NameEntryOptions {
  /** Its box. Give a function if that changes with the `viewport`. */
  area: Area | (() => Area);
  /** The length of the `text` flag that will hold the name. */
  length: number;
  /** What a screen reader calls the field. */
  label: Text;
  /** Offered at the start. The first letter typed replaces it. */
  value?: string;
  upperCase?: boolean;
  /** The grid, 13 to a row. Typing is not limited to these. */
  letters?: string;
  /** The words on the button that finishes. */
  ok?: Text;
  /** The words on a button that leaves without a name. Without them there is no such way out. */
  cancel?: Text;
}

export interface NameEntry {
  /** The name so far, without spaces at its ends. */
  readonly value: string;
  /** Says so in the frame when the player finishes or leaves. A finished name is never empty. */
  update(): Outcome;
  draw(g: Graphics): void;
}

type Outcome = 'done' | 'cancel' | undefined;

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const OTHERS = '0123456789- ';
const FACES: Record<string, string> = { [BACKSPACE]: '←', ' ': '_' };
const NAME_SIZE = 32;
const BORDER = 2;

export function createNameEntry(
  context: BoxContext,
  options: NameEntryOptions,
  style: BoxStyle = {},
): NameEntry {
  const { input, localize } = context;
  const viewport = viewportOf(context);
  const { upperCase = false, ok = 'OK', cancel } = options;
  const usualLetters = CAPITALS + (upperCase ? '' : CAPITALS.toLowerCase()) + OTHERS;
  const letters = [...new Set(charactersOf(options.letters ?? usualLetters)), BACKSPACE];
  const buttons = cancel === undefined ? [ENTER] : [ESCAPE, ENTER];
  const arrows = createKeyRepeat(input, ['left', 'right', 'up', 'down']);
  const box = (): Area => (typeof options.area === 'function' ? options.area() : options.area);
  const layout = (): NameLayout => layOutName(box(), viewport, letters, buttons);

  const tidy = (text: string): string => tidyName(text, options);
  const offered = tidy(options.value ?? '');
  const field: TextField = {
    value: offered,
    isSelected: offered !== '',
    area: layout().field,
    size: NAME_SIZE,
    label: '',
    color: rgbOf(colorOf(style, 'text')),
    background: rgbOf(colorOf(style, 'highlight')),
    isUpperCase: upperCase,
    canCancel: cancel !== undefined,
    tidy,
    hasKeyboard: false,
  };
  let cursor = letters[0];
  const keys = createButtons(context, () => {
    const { rows } = layout();
    const current = keyAtCursor(rows);
    return rows
      .flat()
      .map((key) => ({ id: key.character, area: key.area, action: key === current ? 'confirm' : undefined }));
  });

  /** The cursor's key is missing if the player has changed to touch. */
  function keyAtCursor(rows: Key[][]): Key {
    const all = rows.flat();
    return all.find(({ character }) => character === cursor) ?? all.at(-1)!;
  }

  /** `split` says how much Backspace takes: a whole character, or one code point for the real input's edits. */
  function take(character: string, split: (text: string) => string[]): Outcome {
    if (character === ENTER) {
      playBoxSound(context, style, entry.value ? 'confirm' : 'cancel');
      return entry.value ? 'done' : undefined;
    }
    if (character === ESCAPE) {
      playBoxSound(context, style, 'cancel');
      return field.canCancel ? 'cancel' : undefined;
    }
    const kept = field.isSelected ? '' : field.value;
    field.value = character === BACKSPACE ? split(kept).slice(0, -1).join('') : tidy(kept + character);
    field.isSelected = false;
    playBoxSound(context, style, 'move');
    return undefined;
  }

  function choose(character: string): Outcome {
    const outcome = take(character, charactersOf);
    cursor = Array.from(field.value).length >= options.length ? ENTER : character;
    return outcome;
  }

  function followActions(rows: Key[][]): Outcome {
    if (input.pressed('cancel'))
      return take(field.canCancel && (field.isSelected || !field.value) ? ESCAPE : BACKSPACE, charactersOf);
    const direction = arrows.update();
    if (direction) {
      cursor = neighbour(rows, keyAtCursor(rows), direction).character;
      playBoxSound(context, style, 'move');
    }
    return undefined;
  }

  function drawField(g: Graphics, { x, y, width, height }: Area): void {
    const inner = { x: x + BORDER, y: y + BORDER, width: width - 2 * BORDER, height: height - 2 * BORDER };
    const fullWidth = g.measure({ literal: field.value }, { size: NAME_SIZE }).width;
    const size = Math.min(NAME_SIZE, Math.floor((NAME_SIZE * inner.width) / (fullWidth + NAME_SIZE)));
    g.rect(x, y, width, height, field.background);
    g.rect(x, y, width, height, colorOf(style, 'accent'), { thickness: BORDER });
    g.text({ literal: field.value }, x + width / 2, y + (height - size) / 2, {
      size,
      align: 'center',
      color: field.color,
    });
    g.tapTarget({ x, y, width, height });
    g.textField = Object.assign(field, { area: inner, size, label: localize(options.label) });
  }

  function faceOf(character: string): string {
    const words = { [ENTER]: ok, [ESCAPE]: cancel }[character];
    if (words === undefined) return FACES[character] ?? character;
    return localize(words) + (field.hasKeyboard ? ` (${character === ENTER ? 'Enter' : 'Esc'})` : '');
  }

  function drawKey(g: Graphics, { character, area }: Key, isCurrent: boolean): void {
    const { x, y, width, height } = area;
    const size = textSizeFor(viewport);
    const isButton = buttons.includes(character);
    if (isCurrent) g.rect(x, y, width, height, colorOf(style, 'highlight'));
    if (isCurrent || isButton)
      g.rect(x, y, width, height, colorOf(style, isCurrent ? 'accent' : 'muted'), { thickness: 1 });
    const color = colorOf(style, isCurrent ? 'accent' : 'text');
    g.text(faceOf(character), x + width / 2, y + (height - size) / 2, { size, align: 'center', color });
  }

  const entry: NameEntry = {
    get value(): string {
      return field.value.trim();
    },
    update(): Outcome {
      const chosen = keys.update();
      const typed = input.typed();
      // Letter keys are actions too (W is up, Z is confirm), so a frame in which one is typed has no actions.
      if (typed) {
        arrows.release();
        cursor = ENTER;
        return take(typed, Array.from);
      }
      return chosen === undefined ? followActions(layout().rows) : choose(chosen);
    },
    draw(g): void {
      const { field: area, rows } = layout();
      const current = field.hasKeyboard ? ENTER : keyAtCursor(rows).character;
      drawBox(g, style, box());
      drawField(g, area);
      for (const key of rows.flat()) drawKey(g, key, [current, keys.lit].includes(key.character));
      keys.draw(g);
      // A screen reader already reads out what is typed into the real input.
      if (!field.hasKeyboard) g.announce(`${field.label} ${field.value}. ${faceOf(current)}`);
    },
  };
  return entry;
}
