// Puts the variables in an order that keeps diagrams small. A diagram must remember a variable until it has met all those
// that go with it, so a key belongs beside its chest and its door. The order affects only speed.

import { memo } from '../../../runtime/caching/memo.ts';
import { variablesOf } from './diagrams.ts';
import type { Link } from './links.ts';

/** A link with more, such as a new game, says nothing of which go together. */
const LARGEST_GROUP = 10;
/** A variable that goes with more, such as the money, goes first. */
const MOST_NEIGHBOURS = 16;
const FEWEST_LINKS_FOR_A_SETTING = 6;

type Neighbours = Map<number, Set<number>>;

/** What most of a node's links test, such as where the hero stands, is the setting of them all and no part of any. */
function groupsAt(links: readonly Link[]): number[][] {
  const tested = links.map(({ guard }) => [...variablesOf(guard)]);
  const uses = new Map<number, number>();
  for (const variable of tested.flat()) uses.set(variable, (uses.get(variable) ?? 0) + 1);
  const isSetting = (variable: number): boolean =>
    links.length >= FEWEST_LINKS_FOR_A_SETTING && uses.get(variable)! > links.length / 2;
  const groups = links.map(({ updates }, i) => [
    ...new Set([...tested[i].filter((each) => !isSetting(each)), ...updates.keys()]),
  ]);
  return [[...uses.keys()].filter(isSetting), ...groups];
}

function neighboursIn(groups: number[][]): Neighbours {
  const neighbours: Neighbours = new Map();
  for (const group of groups.filter(({ length }) => length <= LARGEST_GROUP))
    for (const a of group) {
      const own = memo(neighbours, a, () => new Set());
      for (const b of group) if (a !== b) own.add(b);
    }
  return neighbours;
}

/** The variables that are connected without the shared ones. Within each cluster, as few as may be are left waiting. */
function clustersOf(neighbours: Neighbours, shared: readonly number[]): number[][] {
  const placed = new Set<number>();
  const unplaced: Neighbours = new Map(
    [...neighbours].map(([variable, others]) => [variable, new Set(others)]),
  );
  function place(variable: number): void {
    placed.add(variable);
    for (const other of neighbours.get(variable)!) unplaced.get(other)!.delete(variable);
  }
  /** How many more variables would have to be remembered. */
  const burden = (variable: number): number =>
    Math.sign(unplaced.get(variable)!.size) -
    [...neighbours.get(variable)!].filter((other) => placed.has(other) && unplaced.get(other)!.size === 1)
      .length;

  shared.forEach(place);
  return [...neighbours.keys()].map((first) => {
    const cluster: number[] = [];
    for (const waiting = new Set(placed.has(first) ? [] : [first]); waiting.size > 0;) {
      const next = [...waiting].reduce((best, each) => (burden(each) < burden(best) ? each : best));
      waiting.delete(next);
      place(next);
      cluster.push(next);
      for (const other of unplaced.get(next)!) waiting.add(other);
    }
    return cluster;
  });
}

/** The level of each variable, given the links out of each node. */
export function levelsFor(linksByNode: readonly Link[][], count: number): number[] {
  const groups = linksByNode.map(groupsAt);
  const neighbours = neighboursIn(groups.flat());
  const allUpdates = linksByNode.flat().map(({ updates }) => [...updates]);
  const counters = new Set(allUpdates.flat().flatMap(([variable, { add }]) => (add ? variable : [])));
  const settings = groups.flatMap(([setting]) => setting);
  const isEverywhere = (variable: number): boolean =>
    settings.filter((each) => each === variable).length > MOST_NEIGHBOURS;
  const shared = [...neighbours.keys()]
    .filter((each) => neighbours.get(each)!.size > MOST_NEIGHBOURS || isEverywhere(each))
    .toSorted((a, b) => Number(counters.has(a)) - Number(counters.has(b)));

  // What only adds to the money, or is traded for it, goes right after it. Then the rest need not carry a sum along.
  const funds = new Set(
    shared.filter((each) => counters.has(each)).flatMap((each) => [...neighbours.get(each)!]),
  );
  const trades = allUpdates.filter((updates) => updates.length > 1 && updates.every(([, { add }]) => add));
  const traded = new Set(trades.flat().map(([variable]) => variable));
  const isFund = (cluster: number[]): boolean =>
    cluster.every((each) => funds.has(each)) || cluster.some((each) => traded.has(each));
  const clusters = clustersOf(neighbours, shared);
  const first = clusters.filter(isFund).toSorted((a, b) => a.length - b.length);
  const order = [...shared, ...first.flat(), ...clusters.filter((cluster) => !isFund(cluster)).flat()];

  const levels = Array.from({ length: count }, (_, variable) => order.length + variable);
  for (const [level, variable] of order.entries()) levels[variable] = level;
  return levels;
}
