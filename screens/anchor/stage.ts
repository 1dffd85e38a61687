// What a stage file may say.

import { defineKinds, ref } from 'gameflag';
import * as z from 'zod';

/** The actions whose keys a hint may name. */
export const HINT_ACTIONS: readonly string[] = ['confirm', 'cancel', 'up', 'down', 'left', 'right'];

const phase = z.strictObject({
  below: z.number().min(0).max(1).describe('The share of its life at which the phase starts.'),
  run: ref.key('patterns').describe('The pattern that it follows from then on.'),
});

export const kinds = defineKinds({
  pools: ['enemies', 'shots', 'items', 'links', 'ship', 'anchor'],
  fields: {
    life: z.int().min(1).default(1).describe('A blast takes 1, a hurled catch 2, and a fully swung one 4.'),
    heavy: z.boolean().default(false).describe('The anchor bounces off it.'),
    score: z.int().min(0).default(100).describe('Points. An enemy’s are multiplied by the chain.'),
    blast: z.number().min(0).default(34).describe('How far its explosion reaches, in pixels.'),
    debris: z.enum(['shell', 'plank']).default('shell').describe('What flies out of it.'),
    drops: z.array(ref.key('kinds')).default([]).describe('What it leaves behind.'),
    gives: z.enum(['life', 'power']).optional().describe('What an item does, besides scoring.'),
    boss: ref.text().optional().describe('Shows a life bar with this name. Its end sinks every enemy.'),
    phases: z.array(phase).default([]).describe('Changes of pattern as it weakens, in order.'),
  },
  steps: {
    hint: z.strictObject({
      hint: ref
        .text(...HINT_ACTIONS)
        .describe('Shows a line of help; "" hides it. {confirm} becomes that action’s key.'),
      touch: ref
        .text(...HINT_ACTIONS)
        .optional()
        .describe('Shown instead on a touch screen.'),
    }),
    until: z
      .strictObject({
        until: z
          .enum(['moved', 'caught', 'hurled', 'chained', 'calm', 'beaten'])
          .describe(
            'Waits for the player to have done this, for an empty sea (calm), or for no heavy enemy (beaten).',
          ),
        supply: ref
          .key('patterns')
          .optional()
          .describe('Played meanwhile, whenever nothing is left to catch.'),
        safe: z.boolean().default(false).describe('Hits cost no life meanwhile.'),
      })
      .meta({ waits: true }),
    warning: z.strictObject({ warning: ref.text().describe('Sounds the alarm, with these words.') }),
    wind: z.strictObject({
      wind: z
        .tuple([z.number(), z.number()])
        .describe('Pushes the ship right and down, in pixels per frame.'),
    }),
    shake: z.strictObject({ shake: z.number().min(0).describe('Jolts the picture by this many pixels.') }),
  },
});

export const stage = z.strictObject({
  title: ref.text().describe('The stage’s name.'),
  blurb: ref.text().describe('One short sentence about it.'),
  isle: z.int().min(0).max(5).describe('Its picture on the map.'),
  medals: z.tuple([z.int().min(0), z.int().min(0)]).describe('The scores for silver and for gold.'),
  sea: ref.sprite().describe('A 128 × 128 tile.'),
  sky: ref.sprite().describe('A 640 × 56 strip.'),
  music: ref.sound().describe('Loops during play.'),
  rain: z.boolean().default(false).describe('Rain, which slants with the wind.'),
  kinds: z.record(z.string(), kinds.kind).default({}).describe('Added to, or replacing, the shared kinds.'),
  patterns: z.record(z.string(), kinds.pattern).default({}).describe('Steps that "run" can name.'),
  timeline: kinds.pattern
    .describe('The waves. x counts from just past the right edge, and y from the top.')
    .meta({ view: 'timeline' }),
});

export type Stage = z.output<typeof stage>;
export type Kind = z.output<typeof kinds.kind>;
