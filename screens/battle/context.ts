// What the battle screen reads: its flags, its stage and its tables.

import type { ScreenContext } from 'gameflag';
import { fled, won } from '../_shared/flags.ts';
import { lookFile } from '../_shared/look.ts';
import { rpgFlags, rpgTables } from '../_shared/rpg/rpg.ts';
import { wordsFile } from '../_shared/words.ts';
import type { Encounter } from './core/encounter.ts';
import { monster } from './core/monster.ts';
import { defaultWords } from './words.ts';

export const flags = { ...rpgFlags, won, fled };
export const tables = {
  ...rpgTables,
  monsters: monster,
  look: lookFile,
  words: wordsFile('battle', defaultWords),
};

export type BattleContext = ScreenContext<typeof flags, Encounter, typeof tables>;
