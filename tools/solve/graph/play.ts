// Plays a graph's edges on real values, with the evaluator that games use.

import type { Scalar } from '../../../runtime/flags/declare.ts';
import type { ResolvedFlag } from '../../../runtime/flags/layout.ts';
import { evaluate, holds } from '../../../runtime/kits/scripts/expressions/evaluate.ts';
import type { Edge, Graph, Node, Way } from './graph.ts';

/** The value of each flag that is followed. */
export type Values = Scalar[];

export interface State {
  node: Node;
  values: Values;
}

export interface Play {
  start(): Values;
  read(values: Values, flag: string): Scalar;
  /** This and `take` throw what the game would. */
  isOpen(edge: Edge, values: Values): boolean;
  /** Changes `values`. */
  take(edge: Edge, values: Values): void;
  after(way: Way): State;
}

/** What a flag holds after this is written to it. */
export function stored(name: string, flag: ResolvedFlag | undefined, value: Scalar): Scalar {
  if (!flag) return value;
  const { type, options, length, min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = flag;
  if (type === 'bool') return Boolean(value);
  if (type === 'text') return Array.from(String(value)).slice(0, length).join('');
  const fits = options
    ? options.includes(value as string)
    : typeof value === 'number' && !Number.isNaN(value);
  if (!fits)
    throw new Error(`flag "${name}" cannot hold ${typeof value === 'string' ? `"${value}"` : value}`);
  if (options) return value;
  return Math.min(max, Math.max(min, type === 'int' ? Math.trunc(value as number) : (value as number))) || 0;
}

export function noRolls(): never {
  throw new Error('a roll was left in the graph');
}

export function createPlay(graph: Graph, followed: readonly string[] = graph.read): Play {
  const positions = new Map(followed.map((name, i) => [name, i]));
  const described = followed.map(graph.flags.describe);
  let current: Values = [];
  const environment = { read: (name: string): Scalar => current[positions.get(name)!], random: noRolls };

  const play: Play = {
    start: () => followed.map(graph.flags.start),
    read: (values, flag) => values[positions.get(flag)!],
    isOpen(edge, values): boolean {
      current = values;
      return holds(edge.if, environment);
    },
    take({ writes = [] }, values): void {
      current = values;
      for (const { flag, to } of writes) {
        const at = positions.get(flag);
        if (at !== undefined) values[at] = stored(flag, described[at], evaluate(to, environment));
      }
    },
    after(way): State {
      const values = play.start();
      for (const edge of way) play.take(edge, values);
      return { node: way.at(-1)?.to ?? graph.start, values };
    },
  };
  return play;
}
