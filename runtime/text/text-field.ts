// What the name-entry kit and a host's real input agree on. The kit owns the text. The host changes it only by
// typing, one character in each update, so whatever is entered is recorded like any other input.

import type { Area } from '../math/numbers.ts';

export const BACKSPACE = '\b';
export const ENTER = '\n';
export const ESCAPE = '\u001B';

/** The same object for as long as one entry lasts. The kit fills it in each time that it draws. */
export interface TextField {
  value: string;
  /** The value is the one offered at the start, and the first thing typed replaces it. */
  isSelected: boolean;
  area: Area;
  size: number;
  label: string;
  readonly color: number;
  readonly background: number;
  readonly isUpperCase: boolean;
  readonly canCancel: boolean;
  /** What the field would hold of this text. */
  tidy(text: string): string;
  /** The host sets this while the player types on real keys. It is not recorded, so only `draw` may read it. */
  hasKeyboard: boolean;
}

/** The next character to type in order to turn a field's value into `wanted`, which differs from it. */
export function nextEdit(
  { value, isSelected }: Pick<TextField, 'value' | 'isSelected'>,
  wanted: string,
): string {
  if (isSelected || !wanted.startsWith(value)) return BACKSPACE;
  return Array.from(wanted.slice(value.length))[0];
}
