// Turns a checked Yarn program into a stage's events. A node is an event, and so is a smart variable.

import type { Fault } from '../../../runtime/faults/fault.ts';
import type { FlagDescription } from '../../../runtime/flags/declare.ts';
import type { Candidate, ScriptEvent, Step } from '../../../runtime/kits/scripts/steps.ts';
import type { SourceMap } from '../../../runtime/stages/source-map.ts';
import type { CheckedNode, Program } from '../check/program.ts';
import { type Emitter, placed, refuse } from './emitter.ts';
import { emitExpression, formulaName } from './expressions.ts';
import { planMarks } from './marks.ts';
import { createPlaces } from './places.ts';
import { emitBlock } from './statements.ts';
import { planVariables } from './variables.ts';

/** Every event of a program, by name. Adds to the emitter's places and faults. */
export function emitEvents(shared: Omit<Emitter, 'file'>): Map<string, ScriptEvent> {
  const { program, marks } = shared;
  const events = new Map<string, ScriptEvent>();

  function addEvent({ file, title }: CheckedNode, name: string, fields: Partial<ScriptEvent>): void {
    const emitter = { ...shared, file };
    if (name === '__proto__') refuse(emitter, title, () => 'this title is reserved');
    else events.set(name, placed(emitter, title, { on: 'run', once: false, do: [], ...fields }));
  }

  function memberOfGroup(node: CheckedNode): Candidate {
    const { file, title, subtitle, when, body, complexity } = node;
    const emitter = { ...shared, file };
    const tests = when.flatMap(({ test }) => (test ? [emitExpression(emitter, test)] : []));
    const visits = marks.memberVisits.get(title);
    let steps: Step[] = emitBlock(emitter, body);
    if (visits !== undefined) {
      addEvent(node, `${title.name}.${subtitle}`, { visits, do: steps });
      steps = [{ detour: `${title.name}.${subtitle}` }];
    }
    const candidate = {
      if: tests.length > 1 ? { all: tests } : tests[0],
      once: marks.once.get(title),
      seen: marks.seen.get(title),
      priority: complexity || undefined,
      do: steps,
    };
    return placed(emitter, title, candidate, { if: when.find(({ test }) => test) });
  }

  for (const [name, { isGroup, nodes }] of program.titles) {
    const [first] = nodes;
    const visits = marks.visits.get(first.title);
    if (isGroup) addEvent(first, name, { visits, group: true, do: [{ pick: nodes.map(memberOfGroup) }] });
    else addEvent(first, name, { visits, do: emitBlock({ ...shared, file: first.file }, first.body) });
  }
  for (const { name, smart, place } of program.variables.values()) {
    if (!smart) continue;
    const emitter = { ...shared, file: place.file };
    const event: ScriptEvent = { on: 'run', once: false, value: emitExpression(emitter, smart), do: [] };
    events.set(formulaName(name), placed(emitter, smart, event));
  }
  return events;
}

export interface StoryAlone {
  events: Record<string, ScriptEvent>;
  flags: Record<string, FlagDescription>;
  /** The flag of each variable, by its name without the `$`. */
  variables: Record<string, string>;
  faults: Fault[];
  /** Its paths start inside `events`. */
  sourceMap: SourceMap;
}

/** With no game there is nowhere to state a length, so a string that needs one gets this. */
const TEXT_LENGTH_ALONE = 1000;

/** For a program that has no game around it. Each command is the step `{ "command": "its text" }`. */
export function emitAlone(program: Program): StoryAlone {
  const { flags, stored, faults } = planVariables([program], new Map(), TEXT_LENGTH_ALONE);
  const marks = planMarks([{ program }]);
  const places = createPlaces(program.files);
  const events = Object.fromEntries(emitEvents({ program, stored, marks, places, faults }));
  return {
    events,
    flags: Object.fromEntries([...flags, ...marks.flags].map(({ name, flag }) => [name, flag])),
    variables: Object.fromEntries([...stored].map(([name, { path }]) => [name, path])),
    faults,
    sourceMap: places.mapOf(events),
  };
}
