// One screen with one stage, as the solver sees it.

import type * as z from 'zod';
import { eventBlock, type Position, type StepPath, stepsIn } from '../../../runtime/kits/scripts/routes.ts';
import { nameOf, type ScriptEvents, type Step, stepIs } from '../../../runtime/kits/scripts/steps.ts';
import { unwrap } from '../../../runtime/kits/scripts/wrap-commands.ts';
import type { Place } from '../../../runtime/project/places.ts';
import type { Effect, Outcomes } from '../../../runtime/screen/outcomes.ts';
import type { FlagSource, Sight, Site, Where } from './graph.ts';
import { lineText } from './texts.ts';

export interface Scene {
  place: Place;
  /** Undefined if the screen declares nothing. */
  outcomes: Outcomes | 'outside' | undefined;
  /** Nothing is saved here. */
  isLobby: boolean;
  /** With the screen's own commands wrapped. */
  events: ScriptEvents;
  oncePrefix: string;
  inventory: string;
  ownEventFields: readonly string[];
  ownCommands: readonly string[];
  /** The schema of each step. */
  steps: Readonly<Record<string, z.ZodObject>>;
  /** By the step, option or event that each stands for. */
  sights: ReadonlyMap<object, Sight>;
  /** The path starts inside `events`. With none, it is the place itself. */
  locate(path?: StepPath): Where;
}

/** A screen that is running or has called another, in a save. */
export interface SavedVisit {
  place: Place;
  at: 'arrival' | 'entry' | 'idle' | Position;
}

/** All that the solver is given. */
export interface World {
  flags: FlagSource;
  first: Place;
  sceneAt(screen: string, stage?: string): Scene;
  scenes: readonly Scene[];
  /** By the path of the flag that counts it. */
  items: ReadonlyMap<string, Sight>;
  /** Flags that change outside the story, as `changes` lists them. */
  changedOutside: readonly string[];
  /** Callers first. Without it, the solver starts as a new player does. */
  saved?: readonly SavedVisit[];
}

export function declaredBy({ outcomes }: Pick<Scene, 'outcomes'>): Outcomes | undefined {
  return outcomes === 'outside' ? undefined : outcomes;
}

function* effectsIn(effects: readonly Effect[]): Generator<Effect> {
  for (const effect of effects) {
    yield effect;
    const ways = 'either' in effect ? effect.either : 'repeat' in effect ? effect.repeat : [];
    for (const way of ways) yield* effectsIn(way.do);
    if ('do' in effect) yield* effectsIn(effect.do ?? []);
    if ('else' in effect) yield* effectsIn(effect.else ?? []);
  }
}

function endingAmong(effects: readonly Effect[]): string | undefined {
  for (const effect of effectsIn(effects)) if ('ending' in effect) return effect.ending;
  return undefined;
}

export function findSights(scene: Omit<Scene, 'sights'>): Map<object, Sight> {
  const { events, locate } = scene;
  const { commands = {} } = declaredBy(scene) ?? {};
  const sights = new Map<object, Sight>();
  const siteOf =
    (path: StepPath): Site =>
    () =>
      locate(path);

  function addStep(step: Step, path: StepPath): void {
    const site = siteOf(path);
    if (stepIs(step, 'say')) sights.set(step, { kind: 'line', text: lineText(step.say, step.who), site });
    else if (stepIs(step, 'choose')) {
      if (step.ask !== undefined)
        sights.set(step, { kind: 'line', text: lineText(step.ask, step.who), site });
      for (const [i, option] of step.choose.entries())
        sights.set(option, {
          kind: 'option',
          text: lineText(option.text),
          site: siteOf([...path, 'choose', i]),
        });
    } else if (unwrap(step) !== step && Object.hasOwn(commands, nameOf(unwrap(step)))) {
      const text = endingAmong(commands[nameOf(unwrap(step))](unwrap(step) as never));
      if (text !== undefined) sights.set(step, { kind: 'ending', text, site });
    }
  }

  for (const [name, event] of Object.entries(events)) {
    // A Yarn node is an event too, but its lines speak for it.
    if (event.do.length > 0 && !/\.yarn$/i.test(locate([name]).file))
      sights.set(event, { kind: 'event', text: name, site: siteOf([name]) });
    for (const { step, path } of stepsIn(eventBlock(events, name))) addStep(step, path);
  }
  return sights;
}
