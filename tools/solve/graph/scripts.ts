// The nodes for a stage's events. It mirrors `runtime/kits/scripts/interpreter.ts`, and the solver's property test holds
// the two together.

import { memo } from '../../../runtime/caching/memo.ts';
import type { Expression, Named } from '../../../runtime/kits/scripts/expressions/expression.ts';
import { MAX_DETOUR_DEPTH } from '../../../runtime/kits/scripts/interpreter.ts';
import {
  createLabelFinder,
  type Position,
  type Route,
  type StepPath,
  withCallers,
} from '../../../runtime/kits/scripts/routes.ts';
import { DEFAULT_SALIENCY } from '../../../runtime/kits/scripts/saliency.ts';
import { type Branch, type BuiltInSteps, type Step, stepIs } from '../../../runtime/kits/scripts/steps.ts';
import type { Effect } from '../../../runtime/screen/outcomes.ts';
import { at, type Builder, type Home, sum } from './builder.ts';
import { casesOf } from './cases.ts';
import { commandEdges } from './commands.ts';
import { all, any, constant, not } from './conditions.ts';
import {
  createFrame,
  cutAtRuns,
  type Frame,
  framesAround,
  positionOf,
  type Script,
  stepAt,
} from './frames.ts';
import { type Edge, type Node, type Sight, Undeclared } from './graph.ts';
import { createInliner } from './inline.ts';
import { pickNode } from './picks.ts';
import { declaredBy, type Scene } from './scene.ts';
import { inQuotes } from './texts.ts';

/** An event that detours into itself has a frame for each depth. Past this many, the solver looks no deeper. */
const MOST_RECURSIVE_FRAMES = 500;

/** What the effects of a command may need of the script that it is in. */
export interface InScript {
  ending?: Sight;
  done: Node;
  /** Leaves every open event, and goes on at `next`. */
  leaveAll(isFinished: boolean, next: Node): Node;
}

/** One stay in a screen. */
export interface ScriptHost {
  scene: Scene;
  home: Home;
  canSave: boolean;
  effects(effects: readonly Effect[], next: Node, home: Home, script?: InScript): Node;
}

export interface ScriptNodes {
  /** Plays an event if it is active, and goes on at `done`. */
  run(event: string, done: Node): Node;
  /** Where a save in a script carries on. `doneAfter` says what follows the event that it began in. */
  resume(position: Position, doneAfter: (event: string) => Node): Node;
}

export function createScriptNodes(builder: Builder, host: ScriptHost): ScriptNodes {
  const { scene } = host;
  const { events, sights } = scene;
  const { later, branch, write } = builder;
  const inliner = createInliner(scene);
  const routeToLabel = createLabelFinder(events);
  const scripts = new Map<Node, Map<string, Script>>();
  let recursiveFrames = 0;

  const homeAt = (path: StepPath): Home => at(host.home, () => scene.locate(path));
  const showing = (thing: object, next: Node, home: Home): Node =>
    later(home, () => [{ to: next }], { shows: sights.get(thing) });

  function raise(home: Home, flag: string | undefined, next: Node): Node {
    if (flag === undefined) return next;
    return write(home, flag, () => builder.world.flags.describe(flag)?.type === 'bool' || sum(flag, 1), next);
  }

  function leave({ event }: Frame, isFinished: boolean, next: Node): Node {
    const home = homeAt([event]);
    const counted = raise(home, inliner.counterOf(event), next);
    return raise(home, events[event].once && isFinished ? scene.oncePrefix + event : undefined, counted);
  }

  function leaveAll(frame: Frame, isFinished: boolean, next: Node): Node {
    return framesAround(frame).reduceRight((rest, each) => leave(each, isFinished, rest), next);
  }

  function returnFrom(frame: Frame): Node {
    const { caller, script } = frame;
    return leave(frame, true, caller ? after(caller.frame, caller.route) : script.done);
  }

  function topFrame(script: Script, event: string): Frame {
    return memo(script.frames, event, () => createFrame(script, event));
  }

  function innerFrame(frame: Frame, route: Route, event: string, isDetour: boolean): Frame {
    return memo(frame.inner, `${route} ${event}`, () => {
      const around = framesAround(frame);
      const isRecursive = around.some((each) => each.event === event);
      if (around.length > MAX_DETOUR_DEPTH || (isRecursive && ++recursiveFrames > MOST_RECURSIVE_FRAMES))
        throw new Undeclared(`detours into "${event}" go deeper here than the solver follows`);
      return createFrame(frame.script, event, { frame, route, isDetour });
    });
  }

  function enter(event: string, frameOf: () => Frame, otherwise: Node): Node {
    const home = homeAt([event]);
    const start = later(home, () => [{ to: nodeAt(frameOf(), [0]) }], { shows: sights.get(events[event]) });
    return branch(home, () => inliner.isActive(event), start, otherwise);
  }

  function toNamed(home: Home, named: Named, nodeFor: (event: string) => Node): Edge[] {
    if (typeof named === 'string') return [{ to: nodeFor(named) }];
    const name = inliner.plain(named);
    const cases =
      casesOf(builder.world.flags, [name])?.map((each) => ({
        if: each.if,
        event: String(each.evaluate(name)),
      })) ??
      Object.keys(events).map((event) => ({ if: { '==': [name, constant(event)] } as Expression, event }));
    const known = cases.filter(({ event }) => Object.hasOwn(events, event));
    const failure = later(home, () => [], { unknown: 'this can name a node that does not exist' });
    return [
      ...known.map((each) => ({ if: each.if, to: nodeFor(each.event) })),
      { if: not(any(known.map((each) => each.if))), to: failure },
    ];
  }

  function chooseEdges(
    step: BuiltInSteps['choose'],
    home: Home,
    into: (branch: number) => Node,
    next: Node,
  ): Edge[] {
    for (const { values = {} } of [step, ...step.choose]) Object.values(values).forEach(inliner.plain);
    const answers = step.choose.map((option, i) => {
      const { text, site } = sights.get(option)!;
      const to = showing(option, raise(home, option.once, into(i)), home);
      return {
        to,
        if: inliner.isAvailable(option),
        decision: { text: `answer ${inQuotes(text)}`, site, option: i + 1 },
      };
    });
    return [...answers, { to: next, if: all(answers.map((answer) => not(answer.if))) }];
  }

  function stepEdges(frame: Frame, route: Route, step: Step, home: Home): Edge[] {
    const { script } = frame;
    const next = after(frame, route);
    const into = (block: number): Node => nodeAt(frame, [...route, block, 0]);
    const marked = ({ once }: Pick<Branch, 'once'>, block: number): Node => raise(home, once, into(block));
    const inner = (event: string, isDetour: boolean): Node =>
      enter(event, () => innerFrame(frame, route, event, isDetour), next);

    if (stepIs(step, 'if')) return [{ to: branch(home, () => inliner.plain(step.if), into(0), into(1)) }];
    if (stepIs(step, 'once'))
      return [{ to: branch(home, () => inliner.isAvailable(step), marked(step, 0), into(1)) }];
    if (stepIs(step, 'choose')) return chooseEdges(step, home, into, next);
    if (stepIs(step, 'pick')) {
      const saliency = step.by ?? declaredBy(scene)!.saliency ?? DEFAULT_SALIENCY;
      const played = (i: number): Node => marked(step.pick[i], i);
      return [{ to: pickNode(builder, home, { candidates: step.pick, saliency, ...inliner, played, next }) }];
    }
    if (stepIs(step, 'run')) return [{ to: inner(step.run, false) }];
    if (stepIs(step, 'detour')) return toNamed(home, step.detour, (event) => inner(event, true));
    if (stepIs(step, 'jump'))
      return toNamed(home, step.jump, (event) =>
        leaveAll(
          frame,
          true,
          enter(event, () => topFrame(script, event), script.done),
        ),
      );
    if (stepIs(step, 'goto')) return [{ to: nodeAt(frame, routeToLabel(frame.event, step.goto)) }];
    if (stepIs(step, 'return')) return [{ to: returnFrom(frame) }];
    if (stepIs(step, 'stop')) return [{ to: leaveAll(frame, false, script.done) }];
    if (stepIs(step, 'call'))
      return [{ to: host.effects([{ call: step.call, stage: step.stage }], next, home) }];
    const inScript: InScript = {
      ending: sights.get(step),
      done: script.done,
      leaveAll: (isFinished, then) => leaveAll(frame, isFinished, then),
    };
    const nodeFor = (effects: readonly Effect[]): Node => host.effects(effects, next, home, inScript);
    return commandEdges({ builder, scene, inliner, home, next, nodeFor }, step);
  }

  function after(frame: Frame, route: Route): Node {
    return nodeAt(frame, [...route.slice(0, -1), route.at(-1)! + 1]);
  }

  function nodeAt(frame: Frame, route: Route): Node {
    return memo(frame.nodes, String(route), () => {
      const { step, path } = stepAt(events, frame.event, route);
      if (!step) return route.length > 1 ? after(frame, route.slice(0, -2)) : returnFrom(frame);
      const home = homeAt(path);
      const sight = sights.get(step);
      const isLine = host.canSave && ['say', 'choose', 'label'].some((name) => stepIs(step, name as 'say'));
      return later(home, () => stepEdges(frame, route, step, home), {
        shows: sight?.kind === 'line' ? sight : undefined,
        rest: isLine ? { place: scene.place, events, position: positionOf(frame, route) } : undefined,
      });
    });
  }

  function scriptOf(began: string, done: Node): Script {
    const byEvent = memo(scripts, done, () => new Map());
    return memo(byEvent, began, () => ({ began, done, frames: new Map() }));
  }

  return {
    run: (event, done) => enter(event, () => topFrame(scriptOf(event, done), event), done),
    resume(position, doneAfter): Node {
      const parts = withCallers(position).flatMap((each) =>
        cutAtRuns(events, each).map((part, i) => ({ ...part, isDetour: i === 0 })),
      );
      const began = position.began ?? parts[0].event;
      let frame = topFrame(scriptOf(began, doneAfter(began)), parts[0].event);
      for (const [i, { event, isDetour }] of parts.slice(1).entries())
        frame = innerFrame(frame, parts[i].route, event, isDetour);
      const { route } = parts.at(-1)!;
      if (route.length === 0) return nodeAt(frame, [0]);
      const isCall = stepIs(stepAt(events, frame.event, route).step!, 'call');
      return isCall ? after(frame, route) : nodeAt(frame, route);
    },
  };
}
