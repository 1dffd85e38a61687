// A whole story as a graph. A node is a place in a script or a screen, and an edge is a move: it may be taken while
// its condition holds, and it writes flags. A state of play is a node and the values of the flags.

import type { Scalar } from '../../../runtime/flags/declare.ts';
import type { ResolvedFlag } from '../../../runtime/flags/layout.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Position } from '../../../runtime/kits/scripts/routes.ts';
import type { ScriptEvents } from '../../../runtime/kits/scripts/steps.ts';
import type { Place } from '../../../runtime/project/places.ts';
import type { Rule } from '../../../runtime/screen/outcomes.ts';

export interface Where {
  file: string;
  line: number;
  column: number;
}

/** Finding a line is slow, and few are asked for. */
export type Site = () => Where;

/** Something that a player may come to see. */
export interface Sight {
  kind: 'line' | 'option' | 'event' | 'item' | 'ending';
  text: string;
  site: Site;
}

/** A step of a walkthrough. */
export interface Decision {
  text: string;
  site: Site;
  /** For an answer: its position among the question's options, from 1. */
  option?: number;
  isChance?: boolean;
}

export interface Write {
  flag: string;
  to: Expression;
}

export interface Edge {
  to: Node;
  if?: Expression;
  /** In order. */
  writes?: readonly Write[];
  decision?: Decision;
}

/** Where a save can open. With no position, no script is running. */
export interface Rest {
  place: Place;
  events: ScriptEvents;
  position?: Position;
}

export interface Node {
  id: number;
  edges: Edge[];
  site: Site;
  /** In a title or the like: nobody is stuck here, and going here is no way to an ending. */
  isLobby: boolean;
  shows?: Sight;
  isEnding?: boolean;
  /** Why nothing is known of what follows. */
  unknown?: string;
  /** The solver cannot tell which edge is taken, since that depends on this. */
  guessesAt?: string;
  rest?: Rest;
  /** Until `applyRules`: the screen applies these here. */
  rules?: readonly Rule[];
  /** Until the graph is finished: its edge starts a new game. */
  resetsFlags?: boolean;
}

export interface FlagSource {
  /** Undefined for a name that is no flag. */
  describe(name: string): ResolvedFlag | undefined;
  /** Where the solver starts. */
  start(name: string): Scalar;
  inNewGame(name: string): Scalar;
}

export interface Graph {
  start: Node;
  nodes: Node[];
  flags: FlagSource;
  /** The flags that can decide which way play goes. */
  read: string[];
  /** All that it reads or writes. */
  named: string[];
  assumptions: string[];
}

/** The moves from the start to some state. */
export type Way = readonly Edge[];

/** Set once an ending has been reached. Play may go on after that, but nobody is stuck any more. */
export const ENDED = '@ended';

export function isNote(name: string): boolean {
  return name.startsWith('@');
}

/** Thrown while a node is built, to make it one of which nothing is known. */
export class Undeclared extends Error {}

/** Adds a node that belongs to the same place as another. */
export function addNode(nodes: Node[], { site, isLobby }: Node, fields: Partial<Node>): Node {
  const node = { id: nodes.length, edges: [], site, isLobby, ...fields };
  nodes.push(node);
  return node;
}

/** For each node's id, the nodes that lead to it. */
export function sourcesOf(nodes: readonly Node[]): Node[][] {
  const sources = nodes.map((): Node[] => []);
  for (const node of nodes) for (const { to } of node.edges) sources[to.id].push(node);
  return sources;
}
