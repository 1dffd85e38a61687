import * as z from 'zod';
import { bool, type Flag, table } from '../../flags/declare.ts';
import { inspection } from '../../stages/inspection.ts';
import { type Condition, condition } from './conditions.ts';
import { inspectEvents } from './inspect-events.ts';
import { type ScriptEvent, type ScriptEvents, schemaName, stepsSchema } from './steps.ts';
import { wrapCommands } from './wrap-commands.ts';

export type CommandSchemas = Record<string, z.ZodObject>;

/** The grammar of a screen's scripts: which steps and event fields its stages may use. */
export interface ScriptLanguage<Commands extends CommandSchemas, Fields> {
  /** The schema of a stage's events. The stage's field must be named `events`. */
  events: z.ZodType<Record<string, ScriptEvent & Fields>>;
  /** The schema of a condition, for fields of the screen's own. */
  condition: z.ZodType<Condition>;
  /** Spread these into the screen's flags. They remember each `once` event. */
  flags: { once: Flag<Record<string, boolean>> };
  commands: Commands;
  inventory: string;
}

export interface ScriptLanguageOptions<Commands, Shape> {
  /** The screen's own steps. Each schema's first key is the command's name. */
  commands?: Commands;
  /** What else an event may say, such as its sprite. */
  eventFields?: Shape;
  /** What `give` and `take` use: a table in `stages/_data/`, and a flag of that name keyed by its rows. `'items'` by default. */
  inventory?: string;
}

/** Declares the scripts that a screen understands. Call it outside `main`. */
export function defineScripts<
  Commands extends CommandSchemas = Record<never, never>,
  Shape extends z.ZodRawShape = Record<never, never>,
>(
  options: ScriptLanguageOptions<Commands, Shape> = {},
): ScriptLanguage<Commands, z.output<z.ZodObject<Shape>>> {
  const { commands = {} as Commands, eventFields, inventory = 'items' } = options;
  for (const [name, schema] of Object.entries(commands)) {
    if (schemaName(schema) !== name)
      throw new Error(`the first key of the command "${name}" must be "${name}"`);
  }
  const event = z.object({
    on: z
      .enum(['talk', 'touch', 'entry', 'run'])
      .default('talk')
      .describe('What starts it. "run" is for other events to use.'),
    if: condition.optional().describe('It is there only while this holds'),
    once: z.boolean().default(false).describe('It is gone for good once it has run to its end'),
    ...eventFields,
    do: stepsSchema(commands, inventory).default([]),
  });
  const events = z
    .record(z.string(), event)
    .check(
      inspection((all, report, inspector) =>
        inspectEvents(wrapCommands(all as ScriptEvents, Object.keys(commands)), report, inspector),
      ),
    );
  return {
    events: events as never,
    condition,
    flags: { once: table({ markedBy: 'once' }, bool()) },
    commands,
    inventory,
  };
}
