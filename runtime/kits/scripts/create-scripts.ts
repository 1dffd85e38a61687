// Runs a stage's events, one at a time. A checkpoint is taken as an event starts, at each label, and as
// it ends, and never in between. So a save holds either everything that the steps between two
// checkpoints did, or none of it, and then loading plays those steps again.

import type * as z from 'zod';
import { NO_LABEL } from '../../array/cells.ts';
import type { Graphics } from '../../drawing/graphics.ts';
import { ease, type Sequence, sequence, type Steps, tween, wait } from '../../time/sequence.ts';
import type { Dialogue, Speaker } from '../dialogue/dialogue.ts';
import { type Condition, holds } from './conditions.ts';
import type { CommandSchemas, ScriptLanguage } from './define-scripts.ts';
import { type Command, createInterpreter, type ScriptContext } from './interpreter.ts';
import { IDLE_LABEL, startLabel } from './labels.ts';
import { findRoute, type Route } from './routes.ts';
import type { BuiltInSteps, ScriptEvents } from './steps.ts';
import { wrapCommands } from './wrap-commands.ts';

export interface ScriptsOptions<Commands extends CommandSchemas> {
  events: ScriptEvents;
  dialogue: Dialogue;
  /** What `who` names. */
  people?: Readonly<Record<string, Speaker>>;
  /** What the screen's own steps do. */
  commands: { [Name in keyof Commands]: Command<z.output<Commands[Name]>> };
}

/** The type of `commands` in `createScripts`, given the schemas that `defineScripts` got. */
export type ScriptCommands<Schemas extends CommandSchemas> = ScriptsOptions<Schemas>['commands'];

export interface Scripts {
  /** The name of the event that is running, if one is. */
  readonly running: string | undefined;
  /** Starts an event, if it starts that way and is active and no other is running. */
  trigger(name: string, on: 'talk' | 'touch'): boolean;
  /** Its condition holds, and it is not used up. */
  isActive(name: string): boolean;
  /** It is a `once` event that has run. */
  isDone(name: string): boolean;
  holds(condition: Condition | undefined): boolean;
  /** Use this in place of the screen's own `checkpoint`. It waits while an event is running. */
  checkpoint(): void;
  update(): void;
  /** The fade, and the dialogue over it. */
  draw(g: Graphics, atTop?: boolean): void;
}

/** The built-in steps that do not decide which step comes next. */
type PlainSteps = Omit<BuiltInSteps, 'choose' | 'if' | 'run' | 'call' | 'label' | 'goto' | 'stop'>;

const darknessAfter = (fade: 'out' | 'in'): number => (fade === 'out' ? 1 : 0);

export function createScripts<Commands extends CommandSchemas>(
  { inventory }: ScriptLanguage<Commands, unknown>,
  context: ScriptContext,
  { events, dialogue, people = {}, commands }: NoInfer<ScriptsOptions<Commands>>,
): Scripts {
  const { readFlag, writeFlag, resumedAt } = context;
  const names = Object.keys(events);
  const playable = wrapCommands(events, Object.keys(commands));
  const fadeOverlay = { darkness: 0 };
  const speaker = (who?: string): Speaker | undefined => (who === undefined ? undefined : people[who]);
  const addTo = (flag: string, amount: number): void => writeFlag(flag, Number(readFlag(flag)) + amount);
  const playMusic = (step: PlainSteps['music']): void => context.music(step.music ?? undefined);

  const plain: { [Name in keyof PlainSteps]: Command<PlainSteps[Name]> } = {
    say: { run: ({ say, who }) => dialogue.say(say, speaker(who)) },
    set: { run: ({ set, to, add = 0 }) => (to === undefined ? addTo(set, add) : writeFlag(set, to)) },
    give: { run: ({ give, count }) => addTo(`${inventory}.${give}`, count) },
    take: { run: ({ take, count }) => addTo(`${inventory}.${take}`, -count) },
    wait: { run: (step) => wait(step.wait) },
    sound: { run: (step) => context.sound(step.sound) },
    music: { run: playMusic, restore: playMusic },
    fade: {
      run: ({ fade, frames }) => tween(fadeOverlay, { darkness: darknessAfter(fade) }, frames, ease.linear),
      restore({ fade }): void {
        fadeOverlay.darkness = darknessAfter(fade);
      },
    },
  };

  function* askPlayer({ choose, ask, who }: BuiltInSteps['choose']): Steps<number> {
    const offered = choose.filter((option) => holds(option.if, readFlag));
    if (offered.length === 0) return -1;
    const answers = offered.map((option) => option.text);
    const chosen = yield* dialogue.choose(ask, answers, speaker(who));
    return choose.indexOf(offered[chosen]);
  }

  const interpreter = createInterpreter(context, playable, { ...plain, ...commands }, askPlayer);

  let current: { name: string; steps: Sequence } | undefined;

  function start(name: string, route?: Route): void {
    if (!route) context.checkpoint(startLabel(name));
    const startedAt = context.frame();
    const steps = sequence(function* (): Steps {
      // The checkpoint is copied at the end of this frame, and must not hold the first step's work.
      while (!route && context.frame() === startedAt) yield;
      yield* interpreter.play(name, route);
    });
    current = { name, steps };
  }

  /** Starts the first active entry event that is past position `after`. */
  function startEntryEvent(after: number): void {
    const next = names.find(
      (name, i) => i > after && events[name].on === 'entry' && interpreter.isActive(name),
    );
    if (next !== undefined) start(next);
  }

  function resume(): void {
    for (const name of names) {
      const route = resumedAt(startLabel(name)) ? [] : findRoute(playable, name, resumedAt);
      if (route) return start(name, route);
    }
  }

  // Only an arrival starts entry events. A `call` made in `main` without a label comes back at frame 0,
  // like an arrival, and rightly so: no step has run yet.
  if (resumedAt()) resume();
  else if (!resumedAt(NO_LABEL)) startEntryEvent(-1);

  const scripts: Scripts = {
    get running(): string | undefined {
      return current?.name;
    },
    trigger(name, on): boolean {
      if (current || !interpreter.isActive(name) || events[name].on !== on) return false;
      start(name);
      return true;
    },
    isActive: interpreter.isActive,
    isDone: interpreter.isDone,
    holds: (condition) => holds(condition, readFlag),
    checkpoint(): void {
      if (!current) context.checkpoint(IDLE_LABEL);
    },
    update(): void {
      current?.steps.update();
      if (!current?.steps.done) return;
      const { name } = current;
      current = undefined;
      if (events[name].on === 'entry') startEntryEvent(names.indexOf(name));
      scripts.checkpoint();
    },
    draw(g, atTop): void {
      g.hud();
      if (fadeOverlay.darkness > 0) g.rect(0, 0, g.width, g.height, 0, { alpha: fadeOverlay.darkness });
      dialogue.draw(g, atTop);
    },
  };
  return scripts;
}
