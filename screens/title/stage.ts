import { ref } from 'gameflag';
import * as z from 'zod';

const layer = z.object({
  picture: ref.sprite().describe('With no "x", "y" or "right", it is scaled to cover the screen.'),
  upright: ref.sprite().optional().describe('Another picture, for a phone that is held upright.'),
  x: z.number().optional().describe('Of its left edge.'),
  right: z.number().optional().describe("In place of x: from its right edge to the screen's."),
  y: z.number().optional().describe('Of its top edge.'),
  drift: z
    .number()
    .optional()
    .describe('It repeats across the screen, and moves left by this many pixels a second.'),
  bob: z
    .object({
      pixels: z.number().describe('How far, each way.'),
      seconds: z.number().positive().describe('For one rise and fall.'),
    })
    .optional()
    .describe('It rises and falls.'),
  repeatDown: z
    .number()
    .min(8)
    .optional()
    .describe('It is drawn again at this spacing, down to the foot of the screen.'),
  entersFrom: z.number().optional().describe('It slides in from this x.'),
});

const row = z
  .object({
    label: ref.text().optional().describe('Only a row with "call" needs one.'),
    detail: ref.text().optional().describe('Shown at the right.'),
    do: z
      .enum(['continue', 'load', 'options'])
      .optional()
      .describe('"continue" shows only when there is a save.'),
    newGame: ref
      .destination()
      .optional()
      .describe('Starts afresh on a screen or stage, such as "field/village".'),
    at: z.string().optional().describe('With a new game on a field: the place on its map.'),
    saveName: ref.text().optional().describe('With a new game: what the Load menu calls it.'),
    sideMode: z.boolean().optional().describe('With a new game: Continue passes over its saves.'),
    call: ref.destination().optional().describe('Opens a screen or stage that comes back here.'),
    if: ref.flag().optional().describe('Shows only while this flag is set. Use a "keep" flag.'),
    unless: ref.flag().optional().describe('Shows only while this flag is not set.'),
  })
  .superRefine((written, context) => {
    const report = (message: string, ...path: string[]): void =>
      context.addIssue({ code: 'custom', path, message });
    if ([written.do, written.newGame, written.call].filter(Boolean).length !== 1)
      report('a row needs one of "do", "newGame" and "call"');
    if (written.call && !written.label) report('a row with "call" needs a "label"');
    for (const key of ['at', 'saveName', 'sideMode'] as const)
      if (key in written && !written.newGame) report(`"${key}" is only for a row with "newGame"`, key);
    if (written.at && written.newGame && !/^field(\/|$)/.test(written.newGame))
      report('"at" is a place on a map, so "newGame" must be a stage of "field"', 'at');
  });

export const titleStage = z.object({
  title: ref
    .text()
    .optional()
    .describe("The game's name, in plain lettering. It is not drawn if there is a logo."),
  subtitle: ref.text().optional().describe('A line under the name or the logo.'),
  logo: ref.sprite().optional().describe("The game's name as a picture, up to 110 pixels tall."),
  music: ref.sound().optional().describe('Loops.'),
  layers: z.array(layer).default([]).describe('The pictures, from back to front.'),
  uprightLift: z
    .number()
    .default(0)
    .describe('Upright, layers with a place are raised by this much, clear of the menu.'),
  menu: z.array(row).min(1).describe('The rows, from the top.'),
});

export type TitleStage = z.output<typeof titleStage>;
export type Layer = z.output<typeof layer>;
export type TitleRow = z.output<typeof row>;
