// Makes nodes whose edges are worked out only once play can lead there.

import type { Scalar } from '../../../runtime/flags/declare.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Budget } from './budget.ts';
import { constant, not } from './conditions.ts';
import { type Edge, type Node, type Site, Undeclared, type Write } from './graph.ts';
import type { World } from './scene.ts';

/** What a new node takes from the place that it is in. */
export type Home = Pick<Node, 'site' | 'isLobby'>;

export interface Builder {
  world: World;
  later(home: Home, edgesOf: (node: Node) => Edge[], fields?: Partial<Node>): Node;
  branch(home: Home, condition: () => Expression, yes: Node, no: Node): Node;
  write(home: Home, flag: string, to: () => Expression, next: Node): Node;
  /** Builds every node that edges lead to, and numbers them. */
  finish(start: Node): Node[];
}

export const at = (home: Home, site: Site): Home => ({ isLobby: home.isLobby, site });

export function setTo(flag: string, value: Scalar): Write {
  return { flag, to: constant(value) };
}

export function sum(flag: string, amount: Expression): Expression {
  return { '+': [flag, amount] };
}

function takesAway(to: Expression): boolean {
  return to === 0 || (typeof to === 'object' && '+' in to && Number((to['+'] as Expression[])[1]) <= 0);
}

/** `title` gives the node of the first screen, to which a player can quit at any time. */
export function createBuilder(world: World, budget: Budget, title: () => Node): Builder {
  const unbuilt = new Map<Node, (node: Node) => Edge[]>();

  const later: Builder['later'] = ({ site, isLobby }, edgesOf, fields) => {
    const node: Node = { id: -1, edges: [], site, isLobby, ...fields };
    unbuilt.set(node, edgesOf);
    return node;
  };

  function build(node: Node): void {
    try {
      node.edges = unbuilt.get(node)!(node).filter((edge) => edge.if !== false);
    } catch (error) {
      if (!(error instanceof Undeclared)) throw error;
      node.unknown = error.message;
    }
    unbuilt.delete(node);
  }

  /** A `keep` flag outlasts quitting, so the next playthrough may find it written and later ones not. */
  function mayQuit(home: Home, next: Node): Node {
    const decision = { text: 'quit to the title', site: home.site };
    return later(home, () => [{ to: next }, { to: title(), if: title().isLobby, decision }]);
  }

  return {
    world,
    later,
    branch: (home, condition, yes, no) =>
      later(home, () => {
        const holds = condition();
        return [
          { to: yes, if: holds },
          { to: no, if: not(holds) },
        ];
      }),
    write: (home, flag, value, next) =>
      later(home, (node) => {
        const to = value();
        if (!takesAway(to)) node.shows = world.items.get(flag);
        return [
          { to: world.flags.describe(flag)?.keep ? mayQuit(home, next) : next, writes: [{ flag, to }] },
        ];
      }),
    finish(start): Node[] {
      const nodes = [Object.assign(start, { id: 0 })];
      budget.describe = () => `reading the story, at ${nodes.length} steps`;
      for (const node of nodes) {
        budget.tick(10);
        build(node);
        for (const { to } of node.edges) if (to.id < 0) to.id = nodes.push(to) - 1;
      }
      return nodes;
    },
  };
}
