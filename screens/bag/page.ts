// The menu is a pile of pages. A page is a list, and says what the rest of the screen shows for each of its rows.

import type { Area, Graphics, ScreenContext, Text } from 'gameflag';
import type { Ledger } from '../_shared/ledger.ts';
import type { Quests } from '../_shared/quests.ts';
import type { usualWords } from './words.ts';

export type Bag = Ledger<typeof usualWords> & Quests & Pick<ScreenContext, 'random' | 'sound'>;

/** What choosing a row led to. */
export interface Result {
  /** A page to put on top. */
  opens?: Page;
  /** This page has done its job. */
  closes?: boolean;
  /** Said at the foot until the cursor moves. */
  news?: Text;
}

export interface Entry {
  label: Text;
  detail?: Text;
  /** Said at the foot while the cursor is here. */
  line: Text;
  /** Why it cannot be chosen. It is asked only of the rows in sight. */
  refusal?(): Text | undefined;
  /** With it, a first tap only shows the row, and this says what a second would do. */
  tapAgain?: Text;
  /** Fills the panel beside the list, in place of the party. */
  drawSide?(g: Graphics, area: Area): void;
  /** The member whom the party's panel marks. */
  member?: string;
  /** Without it, the row is only to be read. */
  choose?(): Result;
}

export interface Page {
  entries(): Entry[];
  /** Said at the foot when there are no rows. */
  whenEmpty?: Text;
  /** The cursor starts on the first row that can be chosen. */
  skipsRefused?: boolean;
}
