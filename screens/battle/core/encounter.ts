// What an author writes in `stages/battle/`.

import { type Formula, ref, type Text } from 'gameflag';
import * as z from 'zod';
import { share } from '../../_shared/share.ts';
import { condition } from './condition.ts';

const MOST_MONSTERS = 8;

export interface Encounter {
  backdrop: string;
  music?: string;
  intro: Text;
  monsters: string[];
  canFlee: boolean;
  fleeChance: number;
  hints: { if?: Formula; text: Text }[];
}

const hint = z.object({
  if: condition.optional().describe('When it shows. $user is the member who is being asked.'),
  text: ref.text('name').describe("{name} is that member's name."),
});

export const encounter: z.ZodType<Encounter> = z.object({
  backdrop: ref
    .sprite()
    .describe(
      '640 by 360 pixels, of which an upright phone shows the middle. The ground begins 150 pixels down.',
    ),
  music: ref.sound().optional().describe('In place of the usual battle music.'),
  intro: ref.text().describe('The line that opens the fight.'),
  monsters: z.array(ref.row('monsters')).min(1).max(MOST_MONSTERS).describe('From left to right.'),
  canFlee: z.boolean().default(true).describe('`false` for a fight that the story needs settled.'),
  fleeChance: share.default(0.75).describe('That a try at fleeing works, from 0 to 1.'),
  hints: z.array(hint).default([]).describe('The first that holds is shown while the player chooses.'),
});
