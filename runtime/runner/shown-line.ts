// What the dialogue kit has on show, for the host's backlog, skip, auto and voice. The kit writes it, and the
// host only reads it.

import type { Text } from '../text/localize.ts';

export interface ShownAnswer {
  readonly id?: string;
  readonly disabled: boolean;
  /** In the player's language, with values filled in and markup removed. */
  words(): string;
}

/** A new object for each line or question. It stays the same while a long line turns its pages. */
export interface ShownLine {
  readonly id?: string;
  /** As it was passed to `say` or `choose`. Absent for answers with no question. */
  readonly text?: Text;
  /** The speaker's name in the player's language, or `''`. */
  speaker(): string;
  /** The whole line in the player's language, with values filled in and markup removed. */
  words(): string;
  /** While `typing`, a press shows the rest of the page. While `waiting`, it turns the page or ends the line. */
  state: 'typing' | 'waiting' | 'choosing';
  /** Which page is on show, from 0. */
  page: number;
  isLastPage: boolean;
  /** The part of `words` that is on this page. */
  pageWords(): string;
  /** Present for a question, from its first frame. */
  readonly answers?: readonly ShownAnswer[];
  /** The position of the answer, set in the frame in which the box closes. */
  chosen?: number;
}
