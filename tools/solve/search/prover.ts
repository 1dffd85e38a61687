// What the solver asks of a search. Each answer is exact, or else the search throws `LimitReached`.

import type { Node, Way } from '../graph/graph.ts';

export interface Doubt {
  node: Node;
  reason: string;
}

export interface Prover {
  /** Ways into states that surely lead to no ending. Each stops at the move after which all is lost. */
  deadEnds(): Way[];
  /** Why it is not known what can be reached, if it is not. */
  unknown(): Doubt | undefined;
  /** With no dead ends and nothing unknown: a guess on which it depends whether there are any. */
  fatefulGuess(): Node | undefined;
  wayTo(nodes: ReadonlySet<Node>): Way | undefined;
}
