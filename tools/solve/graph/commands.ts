// The nodes for the steps of a script that do not decide which step comes next.

import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import { performedStep } from '../../../runtime/kits/scripts/perform.ts';
import { type BuiltInSteps, nameOf, type Step, stepIs } from '../../../runtime/kits/scripts/steps.ts';
import { unwrap } from '../../../runtime/kits/scripts/wrap-commands.ts';
import type { Effect } from '../../../runtime/screen/outcomes.ts';
import { type Builder, type Home, sum } from './builder.ts';
import { type Case, casesOf } from './cases.ts';
import { constant } from './conditions.ts';
import { type Edge, type Node, Undeclared } from './graph.ts';
import type { Inliner } from './inline.ts';
import { declaredBy, type Scene } from './scene.ts';

const COSMETIC_STEPS = ['say', 'wait', 'sound', 'music', 'fade', 'rollback', 'label', 'evaluate'];

export interface CommandSite {
  builder: Builder;
  scene: Scene;
  inliner: Inliner;
  home: Home;
  next: Node;
  /** Where a command's declared effects are played. */
  nodeFor(effects: readonly Effect[]): Node;
}

function ownCommand({ scene, next, nodeFor }: CommandSite, step: Step): Node {
  const { harmless = [], commands = {} } = declaredBy(scene)!;
  const name = nameOf(step);
  if (Object.hasOwn(commands, name)) return nodeFor(commands[name](step as never));
  if (harmless.includes(name)) return next;
  throw new Undeclared(`the screen "${scene.place.screen}" does not declare what its command "${name}" does`);
}

function builtInCommand({ builder, scene, inliner, home, next }: CommandSite, step: Step): Node {
  const addTo = (flag: string, amount: Expression): Node =>
    builder.write(home, flag, () => sum(flag, inliner.plain(amount)), next);
  if (stepIs(step, 'give')) return addTo(`${scene.inventory}.${step.give}`, step.count);
  if (stepIs(step, 'take')) return addTo(`${scene.inventory}.${step.take}`, -step.count);
  if (stepIs(step, 'set')) {
    const { set, to, from = to === undefined ? undefined : constant(to), add = 0 } = step;
    return from === undefined ? addTo(set, add) : builder.write(home, set, () => inliner.plain(from), next);
  }
  // What these work out changes nothing, unless it calls a function of which nothing is known.
  if (stepIs(step, 'evaluate')) inliner.plain(step.evaluate);
  if (stepIs(step, 'say')) Object.values(step.values ?? {}).forEach(inliner.plain);
  return next;
}

function performEdges(site: CommandSite, step: BuiltInSteps['perform']): Edge[] {
  const { builder, scene, inliner, home, next } = site;
  const { harmless = [], commands = {} } = declaredBy(scene)!;
  const name = step.perform;
  const values = Object.fromEntries(
    Object.entries(step.values).map(([key, each]) => [key, inliner.plain(each)]),
  );
  const isOwn = scene.ownCommands.includes(name);
  if (isOwn ? harmless.includes(name) && !Object.hasOwn(commands, name) : COSMETIC_STEPS.includes(name))
    return [{ to: next }];
  const item = isOwn ? undefined : step.with?.[name];
  if ((name === 'give' || name === 'take') && item !== undefined) {
    const flag = `${scene.inventory}.${item}`;
    return [
      {
        to: builder.write(home, flag, () => ({ [name === 'give' ? '+' : '-']: [flag, values.count] }), next),
      },
    ];
  }

  function played({ evaluate }: Case): Node {
    let performed: Step;
    try {
      performed = performedStep({ ...step, values }, evaluate, scene.steps[name]);
    } catch (error) {
      throw new Undeclared(`"${name}" fails: ${(error as Error).message}`, { cause: error });
    }
    return (isOwn ? ownCommand : builtInCommand)(site, performed);
  }

  const cases = casesOf(builder.world.flags, Object.values(values));
  if (!cases) throw new Undeclared(`"${name}" has a computed field that can have too many values`);
  return cases.map((each) => ({ if: each.if, to: builder.later(home, () => [{ to: played(each) }]) }));
}

export function commandEdges(site: CommandSite, step: Step): Edge[] {
  if (stepIs(step, 'perform')) return performEdges(site, step);
  return [{ to: unwrap(step) === step ? builtInCommand(site, step) : ownCommand(site, unwrap(step)) }];
}
