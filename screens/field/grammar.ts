// What the field adds to event scripts: its own commands, and how an event looks on the map.

import { defineScripts, ref } from 'gameflag';
import * as z from 'zod';
import { DIRECTIONS } from './grid.ts';

/** What a command calls whoever leads the party. */
export const HERO = 'hero';
export const LONGEST_ARRIVAL = 20;
/** Both in seconds. */
export const LONGEST_PAUSE = 60;
export const LONGEST_TIMER = 3600;
/** In the order of `art/emotes.png`. */
export const EMOTES = ['surprise', 'question', 'heart', 'sweat', 'note'] as const;

const ACTOR = `"${HERO}", or an event with a sprite`;
const TARGET = `"${HERO}", an event, or a place on the map`;

export const arrival = z.string().min(1).max(LONGEST_ARRIVAL);
export const direction = z.enum(DIRECTIONS);

const memberOrAll = ref.row('party').optional().describe('One member. By default, the whole party.');

export const partySchemas = {
  heal: z.object({ heal: z.literal(true).describe('Restores the whole party') }),
  join: z.object({ join: ref.row('party').describe('Joins the party') }),
  leave: z.object({
    leave: ref.row('party').describe('Leaves the party'),
    keepsGear: z.boolean().default(false).describe('What they wear goes with them, and not into the bag'),
  }),
  equip: z.object({
    equip: ref.row('items').describe('Puts this on, from the bag'),
    member: ref.row('party').describe('Who wears it'),
  }),
  unequip: z.object({
    unequip: ref.row('items').describe('Takes this off, and puts it in the bag'),
    member: memberOrAll,
  }),
  experience: z.object({
    experience: z.int().min(0).describe('Gives this much experience to each'),
    member: memberOrAll,
  }),
  inflict: z.object({ inflict: ref.row('statuses').describe('Gives this status'), member: memberOrAll }),
  cure: z.object({ cure: ref.row('statuses').describe('Ends this status'), member: memberOrAll }),
};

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
  notice: z.object({
    notice: ref.text().describe('Shown for a moment once the hero is free, without waiting'),
  }),
  transfer: z.object({
    transfer: ref.stage('field').describe('Ends the script, and goes to this map'),
    at: arrival.describe('A place on that map'),
    facing: direction.optional().describe('Unchanged if left out'),
  }),
  quest: z.object({
    quest: ref.row('quests').describe('Begins this quest, or moves it on'),
    step: z.string().optional().describe('One of its steps, or "done". It never goes back.'),
  }),
  ...partySchemas,
  faint: z.object({
    faint: z.literal(true).describe('Ends the script without using up "once", and goes to "wake"'),
  }),
  ending: z.object({
    ending: ref.text().describe("The title of a closing card, which leads to the game's title screen"),
    text: ref.text().describe('A few lines under it'),
    picture: ref.sprite().optional().describe('Shown above it'),
  }),
};

const patrol = z.object({
  route: z
    .union([z.string(), z.array(z.string()).min(1)])
    .describe('The places to visit, round and round; or the name of a line or polygon on the map'),
  pause: z.number().min(0).max(LONGEST_PAUSE).default(0).describe('Seconds spent at each stop'),
  speed: z.number().min(0.5).max(10).default(2.5).describe('Tiles a second. The hero walks 6.'),
});

export const grammar = defineScripts({
  commands: commandSchemas,
  eventFields: {
    on: z
      .enum(['talk', 'touch', 'entry', 'timer', 'run'])
      .default('talk')
      .describe('What starts it. "run" is for other events to use.'),
    seconds: z
      .number()
      .min(0.5)
      .max(LONGEST_TIMER)
      .optional()
      .describe('How long a "timer" waits. It counts while its "if" holds and the hero is free.'),
    patrol: patrol.optional().describe('Walks a route. With "on": "touch", it starts on meeting the hero.'),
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
