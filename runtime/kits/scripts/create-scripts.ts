// Runs a stage's events, one at a time. A checkpoint is taken as an event starts, at each label, at each
// step that takes time, and as it ends. So a save holds either everything that the steps between two
// checkpoints did, or none of it, and then loading plays those steps again.

import type * as z from 'zod';
import { NO_LABEL } from '../../array/cells.ts';
import type { Graphics } from '../../drawing/graphics.ts';
import { INTERNALS } from '../../objects/internals-key.ts';
import type { ScriptAccess } from '../../runner/visit.ts';
import { ease, type Sequence, sequence, type Steps, tween, wait } from '../../time/sequence.ts';
import type { Dialogue, Speaker } from '../dialogue/dialogue.ts';
import { createBookmarker } from './bookmarker.ts';
import { type Condition, holds } from './conditions.ts';
import type { CommandSchemas, ScriptLanguage } from './define-scripts.ts';
import { type Command, createInterpreter, type ScriptContext } from './interpreter.ts';
import { ENTRY_LABEL, IDLE_LABEL, startLabel } from './labels.ts';
import { labelledPositions, stepsBefore } from './routes.ts';
import { type BuiltInSteps, nameOf, type ScriptEvents, type Step } from './steps.ts';
import { unwrap, wrapCommands } from './wrap-commands.ts';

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
    say: { run: ({ say, who }) => dialogue.say(say, speaker(who)), cosmetic: true },
    set: { run: ({ set, to, add = 0 }) => (to === undefined ? addTo(set, add) : writeFlag(set, to)) },
    give: { run: ({ give, count }) => addTo(`${inventory}.${give}`, count) },
    take: { run: ({ take, count }) => addTo(`${inventory}.${take}`, -count) },
    wait: { run: (step) => wait(step.wait), cosmetic: true },
    sound: { run: (step) => context.sound(step.sound), cosmetic: true },
    music: { run: playMusic, restore: playMusic, cosmetic: true },
    fade: {
      run: ({ fade, frames }) => tween(fadeOverlay, { darkness: darknessAfter(fade) }, frames, ease.linear),
      restore({ fade }): void {
        fadeOverlay.darkness = darknessAfter(fade);
      },
      cosmetic: true,
    },
  };

  function* askPlayer({ choose, ask, who }: BuiltInSteps['choose']): Steps<number> {
    const offered = choose.filter((option) => holds(option.if, readFlag));
    if (offered.length === 0) return -1;
    const answers = offered.map((option) => option.text);
    const chosen = yield* dialogue.choose(ask, answers, speaker(who));
    return choose.indexOf(offered[chosen]);
  }

  const all: Record<string, Command<never>> = { ...plain, ...commands };
  const access = (context as { [INTERNALS]?: ScriptAccess })[INTERNALS];
  // The array has room for one line. A second set of scripts in a screen resumes only at its labels, as does
  // one whose context was put together by hand.
  const bookmarker = access && !access.visit.script ? createBookmarker(access, playable, all) : undefined;
  const interpreter = createInterpreter(context, playable, all, askPlayer, bookmarker);

  let current: { name: string; steps: Sequence } | undefined;

  function start(name: string, isFirstEntry: boolean = false): void {
    context.checkpoint(startLabel(name));
    bookmarker?.begin(name, isFirstEntry);
    const startedAt = context.frame();
    const steps = sequence(function* (): Steps {
      // The checkpoint is copied at the end of this frame, and must not hold the first step's work.
      while (context.frame() === startedAt) yield;
      yield* interpreter.play(name);
    });
    current = { name, steps };
  }

  /** Starts the first active entry event that is past position `after`. */
  function startEntryEvent(after: number): void {
    const next = names.find(
      (name, i) => i > after && events[name].on === 'entry' && interpreter.isActive(name),
    );
    if (next !== undefined) start(next, after < 0);
  }

  function resume(): void {
    const position = bookmarker
      ? bookmarker.resumed
      : labelledPositions(playable).find(({ label }) => resumedAt(label));
    if (!position) return;
    const commandOf = (step: Step): Command<never> | undefined => all[nameOf(unwrap(step))];
    const staged = (bookmarker?.staged ?? stepsBefore(playable, position)).filter(
      (step) => commandOf(step)?.restore,
    );
    bookmarker?.hasRestored(staged);
    const steps = sequence(function* (): Steps {
      for (const step of staged) commandOf(step)!.restore!(unwrap(step) as never);
      yield* interpreter.play(position.event, position.route);
    });
    current = { name: position.event, steps };
  }

  // Only an arrival starts entry events. A `call` made in `main` without a label comes back at frame 0,
  // like an arrival, and rightly so: no step has run yet.
  if (resumedAt(ENTRY_LABEL) || !(resumedAt() || resumedAt(NO_LABEL))) startEntryEvent(-1);
  else if (resumedAt()) resume();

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
      bookmarker?.end();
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
