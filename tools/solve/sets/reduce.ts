// Shrinks a graph for one question, without changing the answer. It joins the links through a node into links past it,
// and forgets each variable that makes no difference to where play goes. Each of the two makes room for the other.

import { memo } from '../../../runtime/caching/memo.ts';
import type { Budget } from '../graph/budget.ts';
import type { Node } from '../graph/graph.ts';
import { ALL, type Diagram, type Diagrams, NONE, type Updates, variablesOf } from './diagrams.ts';
import { chain, type Link, merge } from './links.ts';
import { counts, keyOf, NO_UPDATES } from './updates.ts';

const MOST_PAIRS_TRIED = 5000;
const MOST_SHORTCUTS = 64;

export interface Question {
  /** These stay. */
  pinned: ReadonlySet<Node>;
  /** These variables matter, whatever the links say. */
  asksAbout: readonly number[];
  /** Where play that can go nowhere is sent, if the question cares. */
  halt?: Node;
}

export interface Reduced {
  /** The links out of each node that is left. */
  kept: Map<Node, Link[]>;
  /** The links that each other node had when it was taken out. */
  removed: Map<Node, Link[]>;
}

export function reduce(
  all: readonly Link[],
  diagrams: Diagrams,
  question: Question,
  budget: Budget,
): Reduced {
  const { pinned, asksAbout, halt } = question;
  const outOf = new Map<Node, Map<string, Link>>();
  const into = new Map<Node, Set<Link>>();
  const removed: Reduced['removed'] = new Map();
  const linksFrom = (node: Node): Map<string, Link> => memo(outOf, node, () => new Map());
  const linksTo = (node: Node): Set<Link> => memo(into, node, () => new Set());
  const nameOf = ({ to, updates }: Link): string => `${to.id} ${keyOf(updates)}`;
  const everyLink = (): Link[] => [...outOf.values()].flatMap((links) => [...links.values()]);
  const changesNothing = ({ from, to, updates }: Link): boolean => from === to && updates.size === 0;

  function add(link: Link): void {
    budget.tick();
    if (link.guard === NONE || changesNothing(link)) return;
    const twin = linksFrom(link.from).get(nameOf(link));
    const merged = twin ? merge(diagrams, twin, link) : link;
    linksTo(link.to).delete(twin!);
    linksTo(link.to).add(merged);
    linksFrom(link.from).set(nameOf(link), merged);
    linksFrom(link.to);
  }

  function remove(link: Link): void {
    linksFrom(link.from).delete(nameOf(link));
    linksTo(link.to).delete(link);
  }

  const pairs = (ins: Link[], outs: Link[]): Link[] =>
    ins.flatMap((a) => outs.map((b) => chain(diagrams, a, b))).filter(({ guard }) => guard !== NONE);

  /** Only if that leaves hardly more links than there were. */
  function takeOut(node: Node): boolean {
    const [ins, outs] = [[...linksTo(node)], [...linksFrom(node).values()]];
    if (pinned.has(node) || outs.some(({ to }) => to === node) || ins.length * outs.length > MOST_PAIRS_TRIED)
      return false;
    const stuck = halt ? diagrams.not(outs.reduce((set, { guard }) => diagrams.or(set, guard), NONE)) : NONE;
    const halting =
      stuck === NONE ? [] : [{ from: node, to: halt!, guard: stuck, updates: NO_UPDATES, cost: 0 }];
    const past = pairs(ins, [...outs, ...halting]);
    if (past.length > ins.length + outs.length + 1) return false;
    [...ins, ...outs].forEach(remove);
    past.forEach(add);
    outOf.delete(node);
    removed.set(node, outs);
    return true;
  }

  const supports = new Map<Diagram, Set<number>>();

  /** Starts with none, and adds each that tells apart two moves which differ in their ends or in those so far. */
  function variablesThatMatter(links: Link[]): Set<number> {
    const matter = new Set(asksAbout);
    for (let known = -1; known !== matter.size;) {
      known = matter.size;
      const guards = new Map<string, Diagram>();
      const project = projection(matter);
      for (const link of links) {
        const seen = { ...link, updates: project(link.updates) };
        const key = `${link.from.id} ${nameOf(seen)}`;
        budget.tick();
        if (!changesNothing(seen)) guards.set(key, diagrams.or(guards.get(key) ?? NONE, link.guard));
      }
      for (const guard of guards.values())
        if (guard !== ALL)
          for (const variable of memo(supports, guard, () => variablesOf(guard))) matter.add(variable);
    }
    return matter;
  }

  function forgetVariables(): boolean {
    const links = everyLink();
    const project = projection(variablesThatMatter(links));
    const changed = links.filter(({ updates }) => project(updates) !== updates);
    changed.forEach(remove);
    for (const link of changed) add({ ...link, updates: project(link.updates) });
    return changed.length > 0;
  }

  /** A round trip that counts, such as a fight for gold, becomes a loop, which the search can take many times at once. */
  function addRoundTrips(node: Node): void {
    const ins = [...linksTo(node)].filter(({ from }) => from !== node);
    const outs = [...linksFrom(node).values()].filter(({ to }) => to !== node);
    if (pinned.has(node) || ins.length * outs.length > MOST_SHORTCUTS) return;
    for (const link of pairs(ins, outs)) if (link.from === link.to && counts(link.updates)) add(link);
  }

  budget.describe = () => `simplifying the story, at ${outOf.size} places`;
  pinned.forEach(linksFrom);
  all.forEach(add);
  do while ([...outOf.keys()].toSorted((a, b) => b.id - a.id).filter(takeOut).length > 0);
  while (forgetVariables());
  [...outOf.keys()].forEach(addRoundTrips);
  return { kept: new Map([...outOf].map(([node, links]) => [node, [...links.values()]])), removed };
}

/** Gives the same object if nothing is left out. */
function projection(variables: ReadonlySet<number>): (updates: Updates) => Updates {
  const done = new Map<Updates, Updates>();
  return (updates) =>
    memo(done, updates, () => {
      const left = [...updates].filter(([variable]) => variables.has(variable));
      return left.length === updates.size ? updates : new Map(left);
    });
}
