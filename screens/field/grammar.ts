// What the field adds to event scripts: its own commands, and how an event looks on the map.

import { defineScripts, ref } from 'gameflag';
import * as z from 'zod';
import { DIRECTIONS } from './grid.ts';

/** What a command calls whoever leads the party. */
export const HERO = 'hero';
export const LONGEST_ARRIVAL = 20;
/** In the order of `art/emotes.png`. */
export const EMOTES = ['surprise', 'question', 'heart', 'sweat', 'note'] as const;

const ACTOR = `"${HERO}", or an event with a sprite`;
const TARGET = `"${HERO}", an event, or a place on the map`;

export const arrival = z.string().min(1).max(LONGEST_ARRIVAL);
export const direction = z.enum(DIRECTIONS);

export const commandSchemas = {
  move: z.object({
    move: z.string().describe(`Who walks: ${ACTOR}. They stop as near as they can get.`),
    to: z.string().optional().describe(`Where to: ${TARGET}`),
    by: z.tuple([z.int(), z.int()]).default([0, 0]).describe('Tiles right and down, from there'),
    together: z.boolean().default(false).describe('The next step starts without waiting'),
  }),
  face: z.object({
    face: z.string().describe(`Who turns: ${ACTOR}`),
    to: z.string().describe(`A direction, ${TARGET}`),
  }),
  hide: z.object({ hide: z.string().describe(`Hides ${ACTOR}, until the script ends`) }),
  show: z.object({ show: z.string().describe(`Shows ${ACTOR}, until the script ends`) }),
  emote: z.object({
    emote: z.enum(EMOTES).describe("A bubble over someone's head"),
    over: z.string().default(HERO).describe(ACTOR),
  }),
  shake: z.object({ shake: z.number().min(0).max(32).describe('Jolts the view by this many pixels') }),
  transfer: z.object({
    transfer: ref.stage('field').describe('Ends the script, and goes to this map'),
    at: arrival.describe('A place on that map'),
    facing: direction.optional().describe('Unchanged if left out'),
  }),
  heal: z.object({ heal: z.literal(true).describe('Restores the whole party') }),
  faint: z.object({
    faint: z.literal(true).describe('Ends the script without using up "once", and goes to "wake"'),
  }),
  ending: z.object({
    ending: ref.text().describe("The title of a closing card, which leads to the game's title screen"),
    text: ref.text().describe('A few lines under it'),
    picture: ref.sprite().optional().describe('Shown above it'),
  }),
};

export const grammar = defineScripts({
  commands: commandSchemas,
  eventFields: {
    at: z.string().optional().describe('Its place on the map, if that is not named as the event is'),
    sprite: ref.sprite().optional().describe('With one, the event is seen, and is in the way'),
    look: z
      .enum(['person', 'creature', 'thing'])
      .default('person')
      .describe('A walking sheet; a loop; or a still picture, with a second for a used-up "once"'),
    facing: direction.default('down').describe('Which way a person stands'),
    roams: z.boolean().default(false).describe('Strolls about, within a tile of its place'),
  },
});
