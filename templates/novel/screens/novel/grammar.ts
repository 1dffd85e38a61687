// The <<commands>> that a story can use. The words of a command fill its fields in order.

import { defineScripts, ref } from 'gameflag';
import * as z from 'zod';
import { backgrounds, portraits } from '../_shared/folders.ts';
import { PLACES } from './on-stage.ts';

const person = ref.row('people');
const place = z.enum(PLACES);
const entrance = z.enum(['dissolve', 'slide', 'cut']).default('dissolve');

function facesOf(who: string): string[] {
  return portraits.names
    .filter((name) => name.startsWith(`${who}/`))
    .map((name) => name.slice(who.length + 1));
}

export const commands = {
  scene: z.object({
    scene: z.enum(backgrounds.names).nullable().describe('A picture in backgrounds/. Everyone leaves.'),
    with: z.enum(['dissolve', 'fade', 'slide', 'cut']).default('dissolve'),
    seconds: z.number().min(0.1).max(10).default(1),
  }),
  show: z
    .object({ show: person, face: z.string(), at: place.optional(), with: entrance })
    .superRefine(({ show, face }, context) => {
      const faces = facesOf(show);
      if (faces.includes(face)) return;
      // Each is listed as it has to be written in a command.
      const listed = faces.map((each) => (each.includes(' ') ? `"${each}"` : each)).join(', ');
      const message = `stages/novel/people/${show}/ has no picture "${face}"; it has ${listed || 'none'}`;
      context.addIssue({ code: 'custom', path: ['face'], message });
    }),
  move: z.object({ move: person, to: place }),
  hide: z.object({ hide: person, with: entrance }),
  music: z.object({
    music: ref.sound().nullable().describe('A file in music/, or nothing for silence'),
    seconds: z.number().min(0).max(30).default(1.5).describe('How long the fade takes'),
  }),
  shake: z.object({ shake: z.literal(true) }),
  ask_name: z.object({ ask_name: z.literal(true) }),
  ending: z.object({ ending: ref.row('endings') }),
};

export const grammar = defineScripts({ commands });
