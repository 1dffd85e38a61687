// Fits a program's events in among a stage's own. A JSON event takes a node as its body with `"do": "Title"`.

import type { Fault } from '../../../runtime/faults/fault.ts';
import { noSuch } from '../../../runtime/faults/suggest.ts';
import type { ScriptEvent } from '../../../runtime/kits/scripts/steps.ts';
import type { JsonFile } from '../../../runtime/stages/json.ts';
import type { Program } from '../check/program.ts';
import { ABOUT_NODES } from '../check/built-ins.ts';
import { faultAt } from '../check/findings.ts';
import { literalText, surveyOf } from './survey.ts';

/** As written, before any check. */
type OwnEvents = Record<string, { do?: unknown; visits?: unknown } | null>;

function textsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? [value] : [];
  return Object.values(value).flatMap(textsIn);
}

/** Counts the places that may name each node. Undefined if a name is computed, and so may be any. */
function countMentions({ files }: Program, stage: unknown): Map<string, number> | undefined {
  const mentions: (string | undefined)[][] = [textsIn(stage)];
  for (const { statements, expressions } of files.map(surveyOf)) {
    for (const each of statements) {
      if (each.kind === 'jump' || each.kind === 'detour') mentions.push([literalText(each.target)]);
      if (each.kind === 'command')
        mentions.push(
          textsIn(each.text.filter((part) => typeof part === 'string')).flatMap((text) =>
            text.split(/[\s="]+/),
          ),
        );
    }
    for (const each of expressions)
      if (each.kind === 'call' && ABOUT_NODES.has(each.name)) mentions.push([literalText(each.args[0])]);
  }
  const counts = new Map<string, number>();
  for (const name of mentions.flat()) {
    if (name === undefined) return undefined;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

/** A node's visits get a flag when something asks about them. A JSON event must name its own. */
function uncountedVisits({ files, titles }: Program, own: OwnEvents): Fault[] {
  return files.flatMap((file) =>
    surveyOf(file).expressions.flatMap((call) => {
      const name = call.kind === 'call' && /^visited(_count)?$/.test(call.name) && literalText(call.args[0]);
      if (!name || titles.has(name) || !Object.hasOwn(own, name) || own[name]?.visits) return [];
      const message = `nothing counts visits to the event "${name}"; give it "visits", with the name of a flag`;
      return faultAt({ file, start: call.start, end: call.end }, message);
    }),
  );
}

/** What to add to the stage's `events`. Adds to `faults`. */
export function eventsForStage(
  program: Program,
  nodes: ReadonlyMap<string, ScriptEvent>,
  stage: JsonFile,
  faults: Fault[],
): Record<string, Partial<ScriptEvent>> {
  const own: OwnEvents = Object((stage.value as { events?: object }).events);
  const mentions = countMentions(program, stage.value);
  const events = new Map<string, Partial<ScriptEvent>>(nodes);
  for (const [name, event] of Object.entries(own)) {
    const title = typeof event?.do === 'string' ? event.do : undefined;
    if (nodes.has(name) && title !== name) {
      const message = `a node is called "${name}" too; rename one of them, or give this event "do": "${name}"`;
      faults.push(stage.faultAt(['events', name], message, 'key'));
    }
    if (title === undefined) continue;
    const node = program.titles.has(title) ? nodes.get(title) : undefined;
    if (!node) {
      faults.push(stage.faultAt(['events', name, 'do'], noSuch('node', title, program.titles.keys())));
      events.set(name, { do: [] });
    } else if (title === name || mentions?.get(title) === 1) {
      // The steps are the event's own, as if written there. So saves made before they moved to Yarn find them.
      events.delete(title);
      events.set(name, { visits: node.visits, group: node.group, do: node.do });
    } else events.set(name, { do: [{ detour: title }] });
  }
  faults.push(...uncountedVisits(program, own));
  return Object.fromEntries(events);
}
