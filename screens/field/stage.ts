import { ref, tileMapFile } from 'gameflag';
import * as z from 'zod';
import { share } from '../_shared/share.ts';
import { mapInEditor } from './editing.ts';
import { arrival, grammar } from './grammar.ts';

/** A row of `stages/_data/people.json`. */
export const person = z.object({
  name: ref.text().describe('Shown over their lines'),
  portrait: ref.sprite().optional().describe('64 pixels square'),
  sprite: ref.sprite().optional().describe('A walking sheet, for while "inParty" holds this same key'),
});

const steps = z.int().min(1).max(999);

export const fieldStage = z.object({
  title: ref.text().describe('Shown on arrival, and in a save slot'),
  map: tileMapFile().describe('A Tiled map. Its named rectangles are the places.').meta(mapInEditor),
  start: arrival.describe('Where the party stands if nothing says otherwise'),
  music: ref.sound().optional().describe('Loops while the party is here'),
  bag: ref
    .stage('bag')
    .optional()
    .describe('The stage of the bag to open here, which can keep the music going'),
  haze: z
    .object({
      color: z.string().regex(/^#[\da-f]{6}$/i, 'a colour is written as "#rrggbb"'),
      alpha: share,
      if: grammar.condition.optional(),
    })
    .optional()
    .describe('Fog or gloom, which drifts over the map'),
  goals: z
    .array(z.object({ if: grammar.condition.optional(), text: ref.text() }))
    .default([])
    .describe('The first that holds is shown to a player who stands still'),
  help: z
    .object({ if: grammar.condition.optional() })
    .optional()
    .describe('Says how to walk, talk and save, to a player who stands still'),
  encounters: z
    .object({
      battles: z.array(ref.stage('battle')).min(1).describe('One is picked at random'),
      steps: z.tuple([steps, steps]).describe('The fewest and the most wild steps between two'),
      sound: ref.sound().optional().describe('Played as one starts'),
      if: grammar.condition.optional().describe('There are none unless this holds'),
    })
    .optional()
    .describe('Random battles, on tiles with the property "wild"'),
  wake: z
    .object({ stage: ref.stage('field'), at: arrival })
    .optional()
    .describe('Where a beaten party comes round. By default, this stage\'s "start".'),
  events: grammar.events.describe('Each is placed at the rectangle of the same name on the map'),
});

export type FieldStage = z.output<typeof fieldStage>;
export type FieldEvent = FieldStage['events'][string];

/** Whether the map must have a place for it. A patrol with no `at` sets out from its first stop. */
export function needsPlace({ on, sprite, patrol, at }: FieldEvent): boolean {
  return patrol ? at !== undefined : on === 'talk' || on === 'touch' || sprite !== undefined;
}
