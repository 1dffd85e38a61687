// How the title and the RPG's screens look. A game changes it in `stages/_data/look.json`, which it may also leave out.

import {
  type Area,
  type BoxStyle,
  type Color,
  dataFile,
  type DialogueStyle,
  dialogueStyle,
  type Graphics,
} from 'gameflag';
import * as z from 'zod';
import { share } from './share.ts';
import { boxStyle } from './box-style.ts';
import { byRole, type Colors, USUAL_COLORS } from './colors.ts';

export const color: z.ZodType<Color> = z
  .string()
  .regex(/^#([\da-fA-F]{3}){1,2}$/, 'should be a colour like "#ff8800"');

export interface RpgLook {
  colors: Colors;
  /** For lists and buttons. */
  box: BoxStyle;
  dialogue: DialogueStyle;
}

export const lookFile = dataFile(
  z
    .object({
      panel: z
        .boolean()
        .default(true)
        .describe('With false, a box is a plain rectangle and not the picture "panel".'),
      cursor: z
        .boolean()
        .default(true)
        .describe('With false, the cursor is a dot and not the picture "cursor".'),
      opacity: share.optional().describe('Of every box, from 0 to 1.'),
      colors: z
        .object(byRole((_, purpose) => color.optional().describe(purpose)))
        .optional()
        .describe('Any that are left out keep their usual value.'),
      dialogue: dialogueStyle().optional().describe('What is different about the dialogue box.'),
    })
    .transform((written): RpgLook => {
      const colors = { ...USUAL_COLORS, ...written.colors } as Colors;
      const { text, accent, muted, highlight, background } = colors;
      const box: BoxStyle = {
        panel: written.panel ? boxStyle.panel : undefined,
        cursor: written.cursor ? boxStyle.cursor : undefined,
        opacity: written.opacity,
        sounds: boxStyle.sounds,
        text,
        accent,
        muted,
        highlight,
        background,
      };
      const sounds = { ...box.sounds, ...written.dialogue?.sounds };
      return { colors, box, dialogue: { ...box, ...written.dialogue, sounds } };
    }),
);

/** The same box that a list has. */
export function drawPanel(
  g: Graphics,
  { box }: RpgLook,
  { x, y, width, height }: Area,
  fade: number = 1,
): void {
  const alpha = fade * (box.opacity ?? 1);
  if (box.panel) return g.nineSlice(box.panel, x, y, width, height, alpha);
  g.rect(x, y, width, height, box.background, { alpha });
  g.rect(x, y, width, height, box.text, { alpha, thickness: 2 });
}
