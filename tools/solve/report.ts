// What a solution says in the author's terms. This is what `solve --json` prints.

import type { Node, Sight, Site, Way } from './graph/graph.ts';
import type { World } from './graph/scene.ts';
import type { DeadEnd, Ending, Report, Route, Spot, Unreached } from './report-format.ts';
import type { Solution } from './solve.ts';

function spotAt(site: Site): Spot {
  const { file, line } = site();
  return { file, line };
}

function routeOf(way: Way): Route {
  const decisions = way.flatMap(({ decision }) => decision ?? []);
  return {
    choices: decisions.flatMap(({ option }) => option ?? []),
    steps: decisions.map(({ text, site }) => ({ text, ...spotAt(site) })),
  };
}

function deadEndOf(way: Way): DeadEnd {
  const route = routeOf(way);
  return { ...route, lostAfter: route.steps.at(-1) };
}

/** Stages that share a script each have sights of their own for its lines. */
const keyOf = ({ kind, site }: Sight): string => JSON.stringify([kind, site()]);

function unreachedIn(world: World, sights: Sight[], reachable: ReadonlySet<Node>): Unreached[] {
  const seen = new Set([...reachable].flatMap(({ shows }) => shows ?? []));
  for (const [flag, sight] of world.items) if (world.flags.start(flag)) seen.add(sight);
  const unseen = new Map(sights.filter((sight) => !seen.has(sight)).map((sight) => [keyOf(sight), sight]));
  if (unseen.size > 0) for (const sight of seen) unseen.delete(keyOf(sight));
  return [...unseen.values()]
    .map(({ kind, text, site }) => ({ ...spotAt(site), kind, text }))
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

export function reportOf(world: World, solution: Solution): Report {
  const { verdict, graph, deadEnds, doubt, walkthroughs, reachable } = solution;
  const sights = [...world.scenes.flatMap((scene) => [...scene.sights.values()]), ...world.items.values()];
  const endings = new Map<string, Ending>();
  for (const { kind, text: name, site } of sights)
    if (kind === 'ending' && !endings.has(name)) endings.set(name, { name, ...spotAt(site) });
  for (const [name, way] of walkthroughs)
    endings.set(name, { name, ...spotAt(way.at(-1)!.to.site), walkthrough: routeOf(way) });
  return {
    verdict,
    deadEnds: deadEnds.map(deadEndOf),
    endings: [...endings.values()],
    unreached: doubt || world.saved ? [] : unreachedIn(world, sights, reachable),
    doubt: doubt && { reason: doubt.reason, ...(doubt.node && spotAt(doubt.node.site)) },
    assumptions: graph?.assumptions ?? [],
    progress: { steps: graph?.nodes.length ?? 0, reached: reachable.size },
  };
}
