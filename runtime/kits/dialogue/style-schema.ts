import * as z from 'zod';
import { ref } from '../../stages/references.ts';
import type { DialogueStyle } from './options.ts';

/** The schema of what `createDialogue` takes as its style, for a screen that reads it from a stage or a table. */
export function dialogueStyle(): z.ZodType<DialogueStyle> {
  const color = z.string().regex(/^#([\da-fA-F]{3}){1,2}$/, 'should be a colour like "#ff8800"');
  const side = z.number().min(48);
  const area = z.object({ x: z.number().min(0), y: z.number().min(0), width: side, height: side });
  const layout = z.object({
    area,
    textSize: z.number().min(6).max(128),
    answers: z.union([z.enum(['corner', 'center']), area]),
  });
  const sound = ref.sound();
  return layout
    .extend({
      upright: layout.partial(),
      font: z.string().min(1),
      speed: z.number().positive(),
      panel: ref.sprite(),
      cursor: ref.sprite(),
      text: color,
      accent: color,
      muted: color,
      highlight: color,
      background: color,
      opacity: z.number().min(0).max(1),
      sounds: z.object({ move: sound, confirm: sound, cancel: sound, talk: sound }).partial(),
    })
    .partial();
}
