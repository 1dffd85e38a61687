// The flags by which one screen reports to another. Each is exported alone, so that a screen copied to
// another game brings only those that it uses.

import { bool, choice, type Flag, int } from 'gameflag';

export type Medal = 'none' | 'bronze' | 'silver' | 'gold';

/** From worst to best. */
export const MEDALS: readonly Medal[] = ['none', 'bronze', 'silver', 'gold'];

export const score: Flag<number> = int({ min: 0, max: 9_999_999 });
export const won: Flag<boolean> = bool();
export const medal: Flag<Medal> = choice(MEDALS);

/** Set it before calling `scores` to put `score` forward for the board. That screen clears it. */
export const scoreOnOffer: Flag<boolean> = bool();

/** The party ran from the last battle, so `won` is false though nobody was beaten. */
export const fled: Flag<boolean> = bool();
