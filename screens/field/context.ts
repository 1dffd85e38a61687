import type { ScreenContext } from 'gameflag';
import { lookFile } from '../_shared/look.ts';
import { questsFile } from '../_shared/quests.ts';
import { rpgTables } from '../_shared/rpg/rpg.ts';
import { wordsFile } from '../_shared/words.ts';
import type { flags } from './flags.ts';
import { type FieldStage, person } from './stage.ts';
import { usualWords } from './words.ts';

export const tables = {
  ...rpgTables,
  people: person,
  quests: questsFile,
  look: lookFile,
  words: wordsFile('field', usualWords),
};

/** What the field's `main` is given. */
export type Field = ScreenContext<typeof flags, FieldStage, typeof tables>;
