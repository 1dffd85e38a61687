// Runs a stage's events, one at a time. A checkpoint is taken as an event starts, at each label, at each
// step that takes time, and as it ends. So a save holds either everything that the steps between two
// checkpoints did, or none of it, and then loading plays those steps again.

import type * as z from 'zod';
import { NO_LABEL } from '../../array/cells.ts';
import type { Graphics } from '../../drawing/graphics.ts';
import { INTERNALS } from '../../objects/internals-key.ts';
import type { ScriptAccess } from '../../runner/visit.ts';
import type { ScreenContext } from '../../screen/define-screen.ts';
import { type Sequence, sequence, type Steps } from '../../time/sequence.ts';
import { createBookmarker } from './bookmarker.ts';
import { type Command, commandOf, type CommandTable } from './commands.ts';
import type { ScriptLanguage } from './define-scripts.ts';
import { holds } from './expressions/evaluate.ts';
import type { Condition, Implementations, Signatures } from './expressions/expression.ts';
import { flagCommands } from './flag-commands.ts';
import { createInterpreter } from './interpreter.ts';
import { ENTRY_LABEL, IDLE_LABEL, startLabel } from './labels.ts';
import { performedStep } from './perform.ts';
import type { Performer } from './performer.ts';
import { createPresenter, type DialogueOptions } from './presenter.ts';
import { labelledPositions, withCallers } from './routes.ts';
import { DEFAULT_SALIENCY } from './saliency.ts';
import { sceneryBefore } from './spots.ts';
import type { CommandSchemas } from './step-schemas.ts';
import { type DeclaredEvent, type Saliency, stepIs } from './steps.ts';
import { createStory } from './story.ts';
import { unwrap, wrapCommands } from './wrap-commands.ts';

/** Only an expression that rolls a chance needs `random`. */
export type ScriptContext = Partial<Pick<ScreenContext, 'random'>> &
  Pick<
    ScreenContext,
    | 'readFlag'
    | 'writeFlag'
    | 'call'
    | 'checkpoint'
    | 'resumedAt'
    | 'frame'
    | 'sound'
    | 'music'
    | 'stageError'
    | 'screenName'
    | 'stageName'
  >;

export interface ScriptsOptions<
  Commands extends CommandSchemas,
  Functions extends Signatures = Record<never, never>,
> extends DialogueOptions {
  events: Readonly<Record<string, Omit<DeclaredEvent, 'on'> & { on: string }>>;
  /** How a `pick` chooses, unless it says. `'best_least_recently_seen'` by default. */
  saliency?: Saliency;
  /** The code of each function that `defineScripts` was told of. */
  functions?: Implementations<Functions>;
  /** What the screen's own steps do. */
  commands: { [Name in keyof Commands]: Command<z.output<Commands[Name]>> };
}

/** The type of `commands` in `createScripts`, given the schemas that `defineScripts` got. */
export type ScriptCommands<Schemas extends CommandSchemas> = ScriptsOptions<Schemas>['commands'];

export interface Scripts {
  /** The name of the event that is running, if one is. A jump or a detour does not change it. */
  readonly running: string | undefined;
  /** Starts an event, if it starts that way and is active and no other is running. */
  trigger(name: string, on: string): boolean;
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

export function createScripts<
  Commands extends CommandSchemas,
  Functions extends Signatures = Record<never, never>,
>(
  language: Omit<ScriptLanguage<Commands, unknown, Functions>, 'events'>,
  context: ScriptContext,
  options: NoInfer<ScriptsOptions<Commands, Functions>>,
): Scripts {
  const { resumedAt } = context;
  const { events, dialogue, commands, functions = {}, saliency = DEFAULT_SALIENCY } = options;
  const missing = Object.keys(language.functions).find((name) => !Object.hasOwn(functions, name));
  if (missing) throw new Error(`createScripts needs the code of "${missing}" in its "functions"`);
  const names = Object.keys(events);
  const playable = wrapCommands(events as Record<string, DeclaredEvent>, Object.keys(commands));
  const access = (context as { [INTERNALS]?: ScriptAccess })[INTERNALS];
  const story = createStory(playable, {
    readFlag: context.readFlag,
    writeFlag: context.writeFlag,
    random: () => context.random!(),
    functions,
    oncePrefix: `once.${context.screenName}/${context.stageName}/`,
    ignoredFields: language.ownEventFields,
  });
  const presenter = createPresenter(context, story, options, access?.visit);
  const all: CommandTable = {
    ...flagCommands(story, language.inventory),
    ...presenter.commands,
    ...commands,
  };
  // The array has room for one line. A second set of scripts in a screen resumes only at its labels, as does
  // one whose context was put together by hand.
  const bookmarker = access && !access.visit.script ? createBookmarker(access, playable, all) : undefined;
  const performer: Performer = {
    commands: all,
    saliency,
    choose: presenter.choose,
    compute: (step) => performedStep(step, story.evaluate, language.steps[step.perform]),
    checkpoint: context.checkpoint,
    frame: context.frame,
    stageError: context.stageError,
    *call({ call, stage }, label, position): Steps {
      // A successful call ends this visit, and the loop with it. It repeats only if the screen had already
      // made another request in this frame, such as opening the menu.
      for (;;) {
        bookmarker?.atCall(position);
        yield context.call(call as never, stage, { label, fade: true });
      }
    },
  };
  const play = createInterpreter(story, performer, bookmarker);

  let current: { name: string; steps: Sequence } | undefined;

  function start(name: string, isFirstEntry: boolean = false): void {
    context.checkpoint(startLabel(name));
    bookmarker?.begin(name, isFirstEntry);
    const startedAt = context.frame();
    const steps = sequence(function* (): Steps {
      // The checkpoint is copied at the end of this frame, and must not hold the first step's work.
      while (context.frame() === startedAt) yield;
      yield* play({ event: name, route: [] });
    });
    current = { name, steps };
  }

  /** Starts the first active entry event that is past position `after`. */
  function startEntryEvent(after: number): void {
    const next = names.find((name, i) => i > after && events[name].on === 'entry' && story.isActive(name));
    if (next !== undefined) start(next, after < 0);
  }

  function resume(): void {
    const position = bookmarker
      ? bookmarker.resumed
      : labelledPositions(playable).find(({ label }) => resumedAt(label));
    if (!position) return;
    const staged = bookmarker?.staged ?? sceneryBefore({ events: playable, commands: all }, position);
    bookmarker?.hasRestored(staged);
    const steps = sequence(function* (): Steps {
      for (const step of staged)
        commandOf(all, step)!.restore!(
          (stepIs(step, 'perform') ? performer.compute(step) : unwrap(step)) as never,
        );
      yield* play(position);
    });
    current = { name: position.began ?? withCallers(position)[0].event, steps };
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
      if (current || !story.isActive(name) || events[name].on !== on) return false;
      start(name);
      return true;
    },
    isActive: story.isActive,
    isDone: story.isDone,
    holds: (condition) => holds(condition, story),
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
      const { darkness } = presenter.overlay;
      if (darkness > 0) g.rect(0, 0, g.width, g.height, 0, { alpha: darkness });
      dialogue.draw(g, atTop);
    },
  };
  return scripts;
}
