// Runs a stage's events, one at a time. A checkpoint is taken as an event starts, at each label, and as
// it ends, and never in between. So a save holds either all that a stretch of script gave, or none of
// it along with the place to play it from.

import type * as z from 'zod';
import type { Graphics } from '../../drawing/graphics.ts';
import { ease, type Sequence, sequence, type Steps, tween, wait } from '../../time/sequence.ts';
import type { Dialogue, Speaker } from '../dialogue/dialogue.ts';
import { type Condition, holds } from './conditions.ts';
import type { CommandSchemas, ScriptLanguage } from './define-scripts.ts';
import { type Command, createInterpreter, type ScriptContext } from './interpreter.ts';
import { findRoute, type Route } from './routes.ts';
import type { BuiltInSteps, ScriptEvents } from './steps.ts';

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

/** With a colon, which an author's label cannot have. */
const IDLE_LABEL = 'idle:';
const startLabel = (name: string): string => `start:${name}`;

type PlainSteps = Omit<BuiltInSteps, 'choose' | 'if' | 'run' | 'call' | 'label' | 'goto' | 'stop'>;

export function createScripts<Commands extends CommandSchemas>(
  { inventory }: ScriptLanguage<Commands, unknown>,
  context: ScriptContext,
  { events, dialogue, people = {}, commands }: NoInfer<ScriptsOptions<Commands>>,
): Scripts {
  const { readFlag, writeFlag, resumedAt } = context;
  const names = Object.keys(events);
  const curtain = { darkness: 0 };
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
      run: ({ fade, frames }) => tween(curtain, { darkness: Number(fade === 'out') }, frames, ease.linear),
      restore: ({ fade }) => void (curtain.darkness = Number(fade === 'out')),
    },
  };

  const interpreter = createInterpreter(
    context,
    events,
    { ...plain, ...commands },
    function* ({ choose, ask, who }): Steps<number> {
      const offered = choose.filter((option) => holds(option.if, readFlag));
      if (offered.length === 0) return -1;
      return choose.indexOf(
        offered[
          yield* dialogue.choose(
            ask,
            offered.map((option) => option.text),
            speaker(who),
          )
        ],
      );
    },
  );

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

  function startEntryEvent(after: number): void {
    const next = names.find(
      (name, i) => i > after && events[name].on === 'entry' && interpreter.isActive(name),
    );
    if (next !== undefined) start(next);
  }

  function resume(): void {
    for (const name of names) {
      const route = resumedAt(startLabel(name)) ? [] : findRoute(events, name, resumedAt);
      if (route) return start(name, route);
    }
  }

  if (resumedAt()) resume();
  else startEntryEvent(-1);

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
      if (curtain.darkness > 0) g.rect(0, 0, g.width, g.height, 0, { alpha: curtain.darkness });
      dialogue.draw(g, atTop);
    },
  };
  return scripts;
}
