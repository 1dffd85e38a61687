// Rewrites what a script's expressions ask about events, and the screen's functions, in terms of flags alone.
// It mirrors `runtime/kits/scripts/story.ts`, and the solver's property test holds the two together.

import { BUILT_INS } from '../../../runtime/kits/scripts/expressions/built-ins.ts';
import { EVENT_FUNCTIONS, type Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import { type Branch, stepIs } from '../../../runtime/kits/scripts/steps.ts';
import { MAX_FORMULA_DEPTH } from '../../../runtime/kits/scripts/story.ts';
import { all, any, conditionsIn, mapOperands, not, operationOf } from './conditions.ts';
import { Undeclared } from './graph.ts';
import { declaredBy, type Scene } from './scene.ts';

const MOST_INLINED = 10_000;

export interface Inliner {
  /** Each call gives its rolls objects of their own, so two reads of one formula roll twice. */
  plain(expression: Expression): Expression;
  isAvailable(branch: Pick<Branch, 'if' | 'once'>): Expression;
  isActive(event: string): Expression;
  counterOf(event: string): string | undefined;
}

export function createInliner(scene: Scene): Inliner {
  const { events, oncePrefix, ownEventFields } = scene;
  const { functions = {} } = declaredBy(scene) ?? {};
  let depth = 0;
  let inlined = 0;

  const counterOf = (event: string): string | undefined =>
    ownEventFields.includes('visits') ? undefined : events[event]?.visits;

  function aboutEvent(question: string, name: string): Expression {
    if (question === 'formula') return plain(events[name].value!);
    if (question === 'has_any_content') {
      const [first] = events[name]?.group ? events[name].do : [];
      return all([isActive(name), !first || !stepIs(first, 'pick') || any(first.pick.map(isAvailable))]);
    }
    const flag = counterOf(name);
    const count = flag === undefined ? 0 : { number: flag };
    return question === 'visited' ? flag !== undefined && { flag, atLeast: 1 } : count;
  }

  function consult(question: string, name: Expression): Expression {
    const written = typeof name === 'object' && 'text' in name ? name.text : name;
    if (typeof written !== 'string') throw new Undeclared(`${question} is given a name that is computed`);
    inlined = depth === 0 ? 0 : inlined + 1;
    if (depth >= MAX_FORMULA_DEPTH || inlined > MOST_INLINED)
      throw new Undeclared(`"${written}" reads too many other formulas`);
    depth++;
    try {
      return aboutEvent(question, written);
    } finally {
      depth--;
    }
  }

  function plain(expression: Expression): Expression {
    const [name, operands] = operationOf(expression) ?? [];
    if (name === undefined) return expression;
    if (conditionsIn(expression)) return mapOperands(expression, plain);
    if (Object.hasOwn(EVENT_FUNCTIONS, name)) return consult(name, operands![0]);
    const given = operands!.map(plain);
    if (Object.hasOwn(functions, name)) return functions[name](...given) as Expression;
    if (Object.hasOwn(BUILT_INS, name)) return { [name]: given };
    throw new Undeclared(`nothing declares what the function "${name}" gives`);
  }

  function isAvailable({ if: condition = true, once }: Pick<Branch, 'if' | 'once'>): Expression {
    return all([once === undefined || not(once), plain(condition)]);
  }

  function isActive(name: string): Expression {
    if (!Object.hasOwn(events, name)) return false;
    return isAvailable({ if: events[name].if, once: events[name].once ? oncePrefix + name : undefined });
  }

  return { plain, isAvailable, isActive, counterOf };
}
