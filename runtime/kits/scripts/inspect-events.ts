// Checks that span a stage's events: its labels, events that run each other, and `once` flags.

import { screenId } from '../../array/ids.ts';
import type { Inspector, Report } from '../../stages/inspection.ts';
import { noSuch } from '../../faults/suggest.ts';
import { IDLE_LABEL, startLabel } from './labels.ts';
import { eventBlock, labelOf, resumePoints, type StepPath, stepsIn } from './routes.ts';
import { type ScriptEvents, stepIs } from './steps.ts';
import { MAX_FORMULA_DEPTH } from './story.ts';

const MAX_RUN_DEPTH = 8;
const MAX_RESUME_POINTS = 10_000;

function inspectLabels(events: ScriptEvents, report: Report): void {
  const owners = new Map<string, string>();
  for (const name of Object.keys(events)) {
    const steps = [...stepsIn(eventBlock(events, name))];
    const targets = new Set(steps.flatMap(({ step }) => (stepIs(step, 'label') ? step.label : [])));
    for (const { step, path } of steps) {
      const label = labelOf(step);
      if (label !== undefined && owners.has(label))
        report([...path, 'label'], `the label "${label}" is already used, in event "${owners.get(label)}"`);
      else if (label !== undefined) owners.set(label, name);
      if (stepIs(step, 'goto') && !targets.has(step.goto))
        report([...path, 'goto'], `this event has ${noSuch('label', step.goto, targets)}`);
    }
  }
}

/** A save holds a label as a 32-bit id. Reports the first two labels that have the same one. */
function inspectLabelIds(events: ScriptEvents, report: Report): void {
  const owners = new Map([[screenId(IDLE_LABEL), `the built-in label "${IDLE_LABEL}"`]]);

  function claim(label: string, owner: string, path: StepPath): boolean {
    const earlier = owners.get(screenId(label));
    if (earlier !== undefined) report(path, `${owner} has the same id as ${earlier}; rename one of them`);
    owners.set(screenId(label), owner);
    return earlier === undefined;
  }

  for (const name of Object.keys(events)) {
    if (!claim(startLabel(name), `the event "${name}"`, [name])) return;
    for (const { label, path } of resumePoints(events, name))
      if (!claim(label, `the label "${label}"`, [...path, 'label'])) return;
  }
}

function inspectRuns(events: ScriptEvents, report: Report): void {
  const measured = new Map<string, { points: number; depth: number }>();

  /** How many places a save could resume at, and how deep its runs go. */
  function measure(name: string, callers: string[]): { points: number; depth: number } {
    if (measured.has(name)) return measured.get(name)!;
    const size = { points: 0, depth: 0 };
    for (const { step, path } of stepsIn(eventBlock(events, name))) {
      if (!stepIs(step, 'run')) size.points += Number(labelOf(step) !== undefined);
      else if ([...callers, name].includes(step.run))
        report(
          [...path, 'run'],
          `event "${step.run}" would run itself without end; to repeat, use "label" and "goto"`,
        );
      else {
        const inner =
          callers.length < MAX_RUN_DEPTH
            ? measure(step.run, [...callers, name])
            : { points: 0, depth: MAX_RUN_DEPTH };
        if (inner.points > 0 && step.label === undefined)
          report(path, `event "${step.run}" has labels, so running it needs a "label" here too`);
        if (inner.depth >= MAX_RUN_DEPTH)
          report([...path, 'run'], `events run one another more than ${MAX_RUN_DEPTH} deep`);
        else size.depth = Math.max(size.depth, inner.depth + 1);
        size.points += inner.points + Number(step.label !== undefined);
      }
    }
    if (size.points > MAX_RESUME_POINTS)
      report([name], `with the events that it runs, this has over ${MAX_RESUME_POINTS} labels`);
    measured.set(name, size);
    return size;
  }

  for (const name of Object.keys(events)) measure(name, []);
}

/** The names that an expression reads with `formula`. */
function formulasIn(expression: unknown): string[] {
  if (typeof expression !== 'object' || expression === null) return [];
  const { formula } = expression as { formula?: unknown };
  return typeof formula === 'string' ? [formula] : Object.values(expression).flatMap(formulasIn);
}

function inspectFormulas(events: ScriptEvents, report: Report): void {
  const seen = new Set<string>();

  function follow(name: string, readers: string[]): void {
    if (readers.includes(name))
      report([readers.at(-1)!, 'value'], `the value of "${name}" depends on itself`);
    if (seen.has(name) || readers.length > MAX_FORMULA_DEPTH) return;
    seen.add(name);
    for (const read of new Set(formulasIn(events[name]?.value))) follow(read, [...readers, name]);
  }

  for (const name of Object.keys(events)) follow(name, []);
}

export function inspectEvents(events: ScriptEvents, report: Report, { flags, file }: Inspector): void {
  let hasFaults = false;
  const reportAndNote: Report = (path, message): void => {
    hasFaults = true;
    report(path, message);
  };
  inspectLabels(events, reportAndNote);
  inspectRuns(events, reportAndNote);
  inspectFormulas(events, report);
  // Listing every label would never end if an event ran itself.
  if (!hasFaults) inspectLabelIds(events, report);
  const place = file.slice('stages/'.length, -'.json'.length);
  for (const [name, event] of Object.entries(events)) {
    if (!event.once || Object.hasOwn(Object(flags.once), `${place}/${name}`)) continue;
    const advice =
      'once' in flags ? 'a new "once" event needs a new build' : "add the scripts' flags to the screen's";
    report([name, 'once'], `this build has no flag for it; ${advice}`);
  }
}
