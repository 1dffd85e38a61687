// A game of one screen that plays Yarn, as files for `tempProject`. Confirm answers; right talks to `inn`.

export const TALK_SCREEN = `import { createDialogue, createScripts, defineScreen, defineScripts, int, ref, table } from 'gameflag';
import * as z from 'zod';
const grammar = defineScripts({
  commands: {
    move: z.object({
      move: z.string(),
      to: z.string().optional(),
      by: z.tuple([z.int(), z.int()]).default([0, 0]),
      together: z.boolean().default(false),
    }),
    heal: z.object({ heal: z.literal(true) }),
    card: z.object({ card: ref.text(), size: z.enum(['small', 'large']).default('small') }),
  },
  functions: { twice: { parameters: ['number'], returns: 'number' } },
  eventFields: { sprite: z.string().optional() },
});
export default defineScreen({
  flags: { ...grammar.flags, gold: int({ min: 0, max: 999 }), items: table({ rowsOf: 'items' }, int({ min: 0, max: 9 })) },
  tables: { people: z.object({ name: ref.text() }) },
  stage: z.object({ events: grammar.events }),
  main(context) {
    const dialogue = createDialogue(context);
    const scripts = createScripts(grammar, context, {
      events: context.stage.events,
      people: context.tables.people,
      dialogue,
      commands: {
        move: { run: (step) => dialogue.say(step.move + ' moves') },
        heal: { run() {} },
        card: { run: (step) => dialogue.say(step.card) },
      },
      functions: { twice: (value) => value * 2 },
    });
    return {
      update() {
        if (context.input.pressed('right')) scripts.trigger('inn', 'talk');
        scripts.update();
      },
      draw: (g) => scripts.draw(g),
    };
  },
});`;

export function node(title: string, ...lines: string[]): string {
  return `title: ${title}\n---\n${lines.join('\n')}\n===\n`;
}

/** `stage` is laid over one that plays the node `Start` on entry. */
export function yarnGame(
  story: string | Uint8Array,
  stage: object = {},
): Record<string, string | Uint8Array> {
  return {
    'screens/title.ts': TALK_SCREEN,
    'stages/_data/items.json': '{ "rope": {}, "old-key": {} }',
    'stages/_data/people.json': '{ "mira": { "name": "Mira" }, "captain": { "name": "Captain Brine" } }',
    'stages/title/story.yarn': story,
    'stages/title/town.json': JSON.stringify(
      { $yarn: 'story.yarn', events: { start: { on: 'entry', do: 'Start' } }, ...stage },
      undefined,
      2,
    ),
  };
}
