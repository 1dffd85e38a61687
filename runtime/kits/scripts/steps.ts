// What an event is made of. A step is an object, known by its first key.

import * as z from 'zod';
import type { Scalar } from '../../flags/declare.ts';
import { placeNamed } from '../../project/places.ts';
import { messageWithHint } from '../../faults/suggest.ts';
import { inspection } from '../../stages/inspection.ts';
import { ref } from '../../stages/references.ts';
import type { Text } from '../../text/localize.ts';
import { type Condition, condition, inspectValues, scalar } from './conditions.ts';

export interface Option {
  text: Text;
  if?: Condition;
  do: Step[];
}

export interface BuiltInSteps {
  say: { say: Text; who?: string; id?: string };
  choose: { choose: Option[]; ask?: Text; who?: string; id?: string };
  if: { if: Condition; do: Step[]; else: Step[] };
  set: { set: string; to?: Scalar; add?: number };
  give: { give: string; count: number };
  take: { take: string; count: number };
  wait: { wait: number };
  sound: { sound: string };
  music: { music: string | null };
  fade: { fade: 'out' | 'in'; frames: number };
  run: { run: string; label?: string };
  call: { call: string; stage?: string; label: string };
  label: { label: string };
  goto: { goto: string };
  stop: { stop: true };
}

/** A screen's own steps are given this type too. Use `stepIs` to find out which step one is. */
export type Step = BuiltInSteps[keyof BuiltInSteps];

export type Trigger = 'talk' | 'touch' | 'entry' | 'run';

export interface ScriptEvent {
  on: Trigger;
  if?: Condition;
  once: boolean;
  do: Step[];
}

export type ScriptEvents = Readonly<Record<string, ScriptEvent>>;

/** zod builds its output in the schema's order, so the name is first however the author ordered the keys. */
export function nameOf(step: Step): string {
  return Object.keys(step)[0];
}

export function stepIs<Name extends keyof BuiltInSteps>(step: Step, name: Name): step is BuiltInSteps[Name] {
  return nameOf(step) === name;
}

export function schemaName(step: z.ZodObject): string {
  return Object.keys(step.shape)[0];
}

const label = z.string().regex(/^[^/:]+$/, 'a label is a name without "/" or ":"');
const who = ref.key('people').optional().describe('Who speaks');
const id = z.string().optional().describe('Names the line, so that saves find it however it is rewritten');
const count = z.int().positive().default(1);

const setStep = z
  .object({ set: ref.flag().describe('Changes a flag'), to: scalar.optional(), add: z.number().optional() })
  .check(
    inspection(({ set, to, add }, report, inspector): void => {
      if ((to === undefined) === (add === undefined)) report([], 'a "set" needs either "to" or "add"');
      inspectValues(set, { to, add }, report, inspector);
    }),
  );

const callStep = z
  .object({
    call: ref.screen().describe('Plays another screen, and carries on when that goes back'),
    stage: z.string().optional(),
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

export function stepsSchema(
  commands: Readonly<Record<string, z.ZodObject>>,
  inventory: string,
): z.ZodType<Step[]> {
  const steps: z.ZodType<Step[]> = z.lazy(() => z.array(step) as unknown as z.ZodType<Step[]>);
  const option = z.object({ text: ref.text(), if: condition.optional(), do: steps.default([]) });
  const builtIns = [
    z.object({ say: ref.text().describe('Shows a line, and waits. {gold} shows a flag.'), who, id }),
    z.object({ choose: z.array(option).min(1).describe('The answers'), ask: ref.text().optional(), who, id }),
    z.object({ if: condition, do: steps.default([]), else: steps.default([]) }),
    setStep,
    z.object({ give: ref.row(inventory).describe('Adds an item'), count }),
    z.object({ take: ref.row(inventory).describe('Removes an item'), count }),
    z.object({ wait: z.int().nonnegative().describe('Frames') }),
    z.object({ sound: ref.sound() }),
    z.object({ music: ref.sound().nullable().describe('A track, or null for silence') }),
    z.object({ fade: z.enum(['out', 'in']), frames: z.int().nonnegative().default(30) }),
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
  ];
  const step = z.union([
    ...new Set([...builtIns.flatMap((builtIn) => schemasFor(builtIn, commands)), ...Object.values(commands)]),
  ]);
  return steps;
}
