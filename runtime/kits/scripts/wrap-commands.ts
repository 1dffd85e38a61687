// A screen's own command may have the name of a built-in step, above all of one added in a later
// release. The command wins. To that end its steps are wrapped before anything looks at their names.

import { nameOf, type ScriptEvents, type Step, stepIs } from './steps.ts';

/** The only key of a wrapped step. No built-in step has this name. */
const WRAPPER = 'command:';

/** A copy of `events` in which `stepIs` cannot take one of these commands for a built-in step. */
export function wrapCommands(events: ScriptEvents, commandNames: readonly string[]): ScriptEvents {
  function wrap(step: Step): Step {
    if (commandNames.includes(nameOf(step))) return { [WRAPPER]: step } as unknown as Step;
    if (stepIs(step, 'if') || stepIs(step, 'once'))
      return { ...step, do: step.do.map(wrap), else: step.else.map(wrap) };
    if (stepIs(step, 'choose'))
      return { ...step, choose: step.choose.map((option) => ({ ...option, do: option.do.map(wrap) })) };
    if (stepIs(step, 'pick'))
      return { ...step, pick: step.pick.map((candidate) => ({ ...candidate, do: candidate.do.map(wrap) })) };
    // Copied, so that a step which code has used twice is still two steps.
    return { ...step };
  }
  return Object.fromEntries(
    Object.entries(events).map(([name, event]) => [name, { ...event, do: event.do.map(wrap) }]),
  );
}

/** The step as the author wrote it. */
export function unwrap(step: Step): Step {
  return (step as { [WRAPPER]?: Step })[WRAPPER] ?? step;
}
