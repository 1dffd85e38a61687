// The schema of each step. A field that is added here must have no default: that would change the steps of
// released stages, by which saves know their place.

import * as z from 'zod';
import { messageWithHint } from '../../faults/suggest.ts';
import { placeNamed } from '../../project/places.ts';
import { inspection } from '../../stages/inspection.ts';
import { ref } from '../../stages/references.ts';
import type { ExpressionSchemas } from './expressions/schema.ts';
import { counterFlag, markFlag, setSchema } from './flag-schemas.ts';
import { lineSchemas } from './line-schemas.ts';
import { performSchema } from './perform.ts';
import { SALIENCIES, type Step } from './steps.ts';

export type CommandSchemas = Record<string, z.ZodObject>;

export interface StepSchemas {
  list: z.ZodType<Step[]>;
  /** Every step but `perform`. Where a screen's command has a built-in step's name, this is the command. */
  byName: CommandSchemas;
}

export function schemaName(step: z.ZodObject): string {
  return Object.keys(step.shape)[0];
}

const label = z.string().regex(/^[^/:]+$/, 'a label is a name without "/" or ":"');
const count = z.int().positive().default(1);
const frames = z.int().nonnegative();

/** The built-in steps whose fields a `perform` may compute. */
const PERFORMABLE = ['give', 'take', 'wait', 'sound', 'music', 'fade'];

const callStep = z
  .object({
    call: ref.screen().describe('Plays another screen, and carries on when that goes back'),
    stage: z.string().meta({ stageOf: 'call' }).optional(),
    label: label.describe('Where to carry on. Saves hold this name.'),
  })
  .check(
    inspection(({ call, stage }, report, { project }): void => {
      try {
        if (project.screens[call]) placeNamed(project, call, stage);
      } catch (error) {
        report(['stage'], messageWithHint(error));
      }
    }),
  );

/**
 * In release 0.1, a command with one of these names was also given the steps that fit only the built-in
 * schema. Those stages still load, with a warning. Steps added since then do not belong in this list.
 */
const NAMES_WITH_FALLBACK = ['say', 'set', 'give', 'take', 'wait', 'sound', 'music', 'fade'];

/** The schemas to try in a built-in step's place. The screen's command of the same name comes first. */
function schemasFor(builtIn: z.ZodObject, commands: Readonly<Record<string, z.ZodObject>>): z.ZodObject[] {
  const name = schemaName(builtIn);
  if (!Object.hasOwn(commands, name)) return [builtIn];
  if (!NAMES_WITH_FALLBACK.includes(name)) return [commands[name]];
  const message = `this step goes to the screen's own "${name}" command, but does not fit its schema`;
  return [commands[name], builtIn.check(inspection((_, report) => report([], message, true)))];
}

export function stepSchemas(
  commands: CommandSchemas,
  inventory: string,
  expressions: ExpressionSchemas,
): StepSchemas {
  const { expression, named } = expressions;
  const list: z.ZodType<Step[]> = z.lazy(() => z.array(step) as unknown as z.ZodType<Step[]>);
  const block = list.default([]);
  const event = named(ref.key('events'));
  const candidate = z.object({
    if: expression.optional(),
    once: markFlag.optional(),
    seen: counterFlag.optional().describe('A flag that counts how often it has been picked'),
    priority: z.number().optional().describe('The best has the highest. 0 by default.'),
    do: block,
  });
  const builtIns = [
    ...lineSchemas(expressions, block),
    z.object({ if: expression, do: block, else: block }),
    setSchema(expressions),
    z.object({ give: ref.row(inventory).describe('Adds an item'), count }),
    z.object({ take: ref.row(inventory).describe('Removes an item'), count }),
    z.object({ wait: frames.describe('Frames') }),
    z.object({ sound: ref.sound() }),
    z.object({
      music: ref.sound().nullable().describe('A track, or null for silence'),
      fade: frames.optional().describe('Frames that the change takes'),
    }),
    z.object({ fade: z.enum(['out', 'in']), frames: frames.default(30) }),
    z.object({
      run: ref.key('events').describe('Runs another event, then carries on'),
      label: label.optional().describe('Needed if that event has labels of its own'),
    }),
    callStep,
    z.object({
      label: label.describe(
        'A target for "goto", and where a save goes back to if an update removes its line',
      ),
    }),
    z.object({ goto: label.describe('A label in the same event') }),
    z.object({ stop: z.literal(true).describe('Ends the script, and does not use up "once"') }),
    z.object({ jump: event.describe('Goes on in another event, and does not come back') }),
    z.object({ detour: event.describe('Plays another event, or this one, and comes back') }),
    z.object({ return: z.literal(true).describe('Ends this event, and goes back to the one that ran it') }),
    z.object({ once: markFlag, if: expression.optional(), do: block, else: block }),
    z.object({
      pick: z.array(candidate).min(1).describe('Plays the one of these that suits best'),
      by: z.enum(SALIENCIES).optional(),
    }),
    z.object({ rollback: z.literal(false).describe('The player cannot roll back past this point') }),
    z.object({ evaluate: expression.describe("Calls a screen's function for what it does") }),
  ];
  const byName = { ...Object.fromEntries(builtIns.map((each) => [schemaName(each), each])), ...commands };
  const performable = [...new Set([...PERFORMABLE, ...Object.keys(commands)])].map((name) => byName[name]);
  const step = z.union([
    ...new Set([...builtIns.flatMap((builtIn) => schemasFor(builtIn, commands)), ...Object.values(commands)]),
    ...(Object.hasOwn(commands, 'perform') ? [] : [performSchema(performable, expression)]),
  ]);
  return { list, byName };
}
