// What an author writes: an encounter in `stages/battle/`, and a row of `stages/_data/monsters.json`.

import { ref, type Text } from 'gameflag';
import * as z from 'zod';

const MOST_MONSTERS = 4;

export interface Encounter {
  backdrop: string;
  music?: string;
  intro: Text;
  monsters: string[];
  canFlee: boolean;
}

/** How a monster fights. A phase replaces whichever of these it gives. */
export interface Manner {
  attack: number;
  moves: string[];
  tint?: string;
}

export interface Monster extends Manner {
  name: Text;
  sprite: string;
  height: number;
  health: number;
  defence: number;
  speed: number;
  experience: number;
  gold: number;
  inOrder: boolean;
  steadfast: boolean;
  drops: { item: string; chance: number }[];
  phases: (Partial<Manner> & { below: number; message: Text })[];
}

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
});

const amount = z.int().min(0);
const share = z.number().min(0).max(1);

const manner = z.object({
  attack: amount.describe("A blow takes this much health, less the target's defence."),
  moves: z.array(ref.row('skills')).min(1).describe('Name one twice to make it twice as likely.'),
  tint: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'expected a colour like "#ff8800"')
    .optional()
    .describe('Recolours the picture.'),
});

export const monster: z.ZodType<Monster> = manner.extend({
  name: ref.text().describe('About 20 letters fit.'),
  sprite: ref.sprite().describe('Facing right.'),
  height: z.int().min(1).default(64).describe('Of its picture, in pixels: where to point and to click.'),
  health: z.int().min(1).describe('The damage that it takes to beat it.'),
  defence: amount.describe('Taken off each blow that it gets.'),
  speed: amount.describe('The fastest fighter acts first.'),
  experience: amount.describe('Given to each hero.'),
  gold: amount.describe('Left behind when it is beaten.'),
  inOrder: z.boolean().default(false).describe('Takes its moves in turn, and not at random.'),
  steadfast: z.boolean().default(false).describe('It never loses a turn.'),
  drops: z
    .array(z.object({ item: ref.row('items'), chance: share }))
    .default([])
    .describe('Each is tried once, with a chance from 0 to 1.'),
  phases: z
    .array(
      manner.partial().extend({
        below: share.describe('Begins when less than this share of its health is left.'),
        message: ref.text().describe('Shown as it begins.'),
      }),
    )
    .default([])
    .describe('Changes of manner as it weakens, in order.'),
});
