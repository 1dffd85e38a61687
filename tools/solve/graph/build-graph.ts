// From a world to a finished graph.

import { memo } from '../../../runtime/caching/memo.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Budget } from './budget.ts';
import { setTo } from './builder.ts';
import { hoistGuesses, hoistRolls, LUCK } from './chance.ts';
import { flagsIn } from './conditions.ts';
import { ENDED, type FlagSource, type Graph, isNote, type Node, type Write } from './graph.ts';
import { applyRules } from './rules.ts';
import type { World } from './scene.ts';
import { buildVisits } from './visits.ts';

/** What a search could not follow exactly. A graph built with these guesses at them. */
export interface Rough {
  flags: Set<string>;
  /** As JSON. */
  tests: Set<string>;
}

/** Whether a list of flags, lists and tables has this flag. */
export function isAmong(names: ReadonlySet<string>, flag: string): boolean {
  return names.has(flag) || names.has(flag.split('.', 1)[0]);
}

function writesOf(nodes: readonly Node[]): Write[] {
  return nodes.flatMap(({ edges }) => edges.flatMap(({ writes = [] }) => writes));
}

/** Adds to a set all that its members lead to. */
function spread(found: Set<string>, links: Iterable<[from: string, to: string]>): Set<string> {
  const next = new Map<string, Set<string>>();
  for (const [from, to] of links) memo(next, from, () => new Set()).add(to);
  for (const name of found) for (const other of next.get(name) ?? []) found.add(other);
  return found;
}

/** Each flag that is written from another, after that other. */
function copiesIn(nodes: readonly Node[]): [from: string, to: string][] {
  return writesOf(nodes).flatMap(({ flag, to }) =>
    [...flagsIn(to)].map((from): [string, string] => [from, flag]),
  );
}

function flagsTested(nodes: readonly Node[]): Set<string> {
  const tested = new Set<string>();
  for (const { edges } of nodes) for (const edge of edges) flagsIn(edge.if, tested);
  return tested;
}

function withNotes(flags: FlagSource): FlagSource {
  return {
    describe: flags.describe,
    start: (name) => (isNote(name) ? 0 : flags.start(name)),
    inNewGame: (name) => (isNote(name) ? 0 : flags.inNewGame(name)),
  };
}

export function buildGraph(world: World, budget: Budget, rough?: Rough): Graph {
  const { start, nodes, outcomes } = buildVisits(world, budget);
  const flags = withNotes(world.flags);
  const changed = new Set([...world.changedOutside, ...outcomes.flatMap(({ changes = [] }) => changes)]);
  applyRules(nodes, flags, (flag) => isAmong(changed, flag));
  hoistRolls(nodes);

  const copies = copiesIn(nodes);
  const named = [...flagsTested(nodes), ...copies.flat(), ...writesOf(nodes).map(({ flag }) => flag)];
  const stray = named.find((name) => !isNote(name) && !world.flags.describe(name));
  if (stray !== undefined) throw new Error(`in a screen's "outcomes": there is no flag "${stray}"`);
  const unfollowed = spread(
    new Set([LUCK, ...(rough?.flags ?? []), ...named.filter((name) => isAmong(changed, name))]),
    copies,
  );
  hoistGuesses(nodes, (test: Expression) => {
    const names = [...flagsIn(test)];
    const doubted = rough?.tests.has(JSON.stringify(test))
      ? names
      : names.filter((name) => unfollowed.has(name));
    return doubted.length > 0
      ? doubted.map((name) => (isNote(name) ? 'a roll' : `"${name}"`)).join(' and ')
      : undefined;
  });

  const sources = copies.map(([from, to]): [string, string] => [to, from]);
  const read = [...spread(flagsTested(nodes).add(ENDED), sources)];
  const all = [...new Set([...read, ...named, ...writesOf(nodes).map(({ flag }) => flag)])];
  const reset = all
    .filter((name) => !flags.describe(name)?.keep)
    .map((name) => setTo(name, flags.inNewGame(name)));
  for (const node of nodes) if (node.resetsFlags) node.edges = [{ to: node.edges[0].to, writes: reset }];
  const assumptions = [...new Set(outcomes.flatMap(({ assumes = [] }) => assumes))];
  return { start, nodes, flags, read, named: all, assumptions };
}
