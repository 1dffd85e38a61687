import * as z from 'zod';
import { bool, type Flag, table } from '../../flags/declare.ts';
import { inspection } from '../../stages/inspection.ts';
import type { Condition, Signatures } from './expressions/expression.ts';
import { expressionSchemas } from './expressions/schema.ts';
import { counterFlag } from './flag-schemas.ts';
import { inspectEvents } from './inspect-events.ts';
import { type CommandSchemas, schemaName, stepSchemas } from './step-schemas.ts';
import type { DeclaredEvent, ScriptEvents } from './steps.ts';
import { wrapCommands } from './wrap-commands.ts';

/** An `on` among a screen's `eventFields` takes the place of the built-in one. */
type EventWith<Fields> = string extends keyof Fields
  ? DeclaredEvent & Fields
  : 'on' extends keyof Fields
    ? Omit<DeclaredEvent, 'on'> & Fields
    : DeclaredEvent & Fields;

/** The grammar of a screen's scripts: which steps and event fields its stages may use. */
export interface ScriptLanguage<
  Commands extends CommandSchemas,
  Fields,
  Functions extends Signatures = Record<never, never>,
> {
  /** The schema of a stage's events. The stage's field must be named `events`. */
  events: z.ZodType<Record<string, EventWith<Fields>>>;
  /** The schema of a condition or any other expression, for fields of the screen's own. */
  condition: z.ZodType<Condition>;
  /** Spread these into the screen's flags. They remember each `once` event. */
  flags: { once: Flag<Record<string, boolean>> };
  commands: Commands;
  functions: Functions;
  /** The schema of each step, built in or not, by its name. */
  steps: CommandSchemas;
  inventory: string;
  /** The keys of `eventFields`. One with the name of a built-in field takes its place. */
  ownEventFields: readonly string[];
}

export interface ScriptLanguageOptions<Commands, Shape, Functions> {
  /** The screen's own steps. Each schema's first key is the command's name. */
  commands?: Commands;
  /** The types of the functions that the screen gives to expressions. `createScripts` takes their code. */
  functions?: Functions;
  /** What else an event may say, such as its sprite. */
  eventFields?: Shape;
  /** What `give` and `take` use: a table in `stages/_data/`, and a flag of that name keyed by its rows. `'items'` by default. */
  inventory?: string;
}

/** Declares the scripts that a screen understands. Call it outside `main`. */
export function defineScripts<
  Commands extends CommandSchemas = Record<never, never>,
  Shape extends z.ZodRawShape = Record<never, never>,
  const Functions extends Signatures = Record<never, never>,
>(
  options: ScriptLanguageOptions<Commands, Shape, Functions> = {},
): ScriptLanguage<Commands, z.output<z.ZodObject<Shape>>, Functions> {
  const {
    commands = {} as Commands,
    functions = {} as Functions,
    eventFields,
    inventory = 'items',
  } = options;
  for (const [name, schema] of Object.entries(commands)) {
    if (schemaName(schema) !== name)
      throw new Error(`the first key of the command "${name}" must be "${name}"`);
  }
  const expressions = expressionSchemas(functions);
  const condition = expressions.expression;
  const steps = stepSchemas(commands, inventory, expressions);
  const ownEventFields = Object.keys(eventFields ?? {});
  const storyFields = {
    visits: counterFlag.optional().describe('A flag that counts the times that it has been played'),
    group: z.boolean().optional().describe('It has content only while its first step, a "pick", has'),
    value: condition.optional().describe('Makes it a formula, which expressions can read'),
  };
  const event = z.object({
    on: z
      .enum(['talk', 'touch', 'entry', 'run'])
      .default('talk')
      .describe('What starts it. "run" is for other events to use.'),
    if: condition.optional().describe('It is there only while this holds'),
    once: z.boolean().default(false).describe('It is gone for good once it has run to its end'),
    ...eventFields,
    ...Object.fromEntries(Object.entries(storyFields).filter(([name]) => !ownEventFields.includes(name))),
    do: steps.list.default([]),
  });
  const check = inspection((all, report, inspector) =>
    inspectEvents(wrapCommands(all as ScriptEvents, Object.keys(commands)), report, inspector),
  );
  const language = {
    events: z.record(z.string(), event).check(check) as never,
    condition,
    flags: { once: table({ markedBy: 'once' }, bool()) },
    commands,
    functions,
    steps: steps.byName,
    inventory,
    ownEventFields,
  };
  // Tools find the language from a stage's schema. zod copies checks to any schema that it makes from this one.
  Object.assign(check, { language });
  return language;
}
