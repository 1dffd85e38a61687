// The nodes for what screens declare. A screen that two steps call is built twice, so that each knows where to go back to.

import { MAX_CALL_DEPTH } from '../../../runtime/array/cells.ts';
import { memo } from '../../../runtime/caching/memo.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Effect, Outcomes, Possibility } from '../../../runtime/screen/outcomes.ts';
import type { Budget } from './budget.ts';
import { createBuilder, type Home, setTo, sum } from './builder.ts';
import { all, constant, not } from './conditions.ts';
import { type Edge, ENDED, type Node, Undeclared } from './graph.ts';
import { createInliner } from './inline.ts';
import { declaredBy, type SavedVisit, type Scene, type World } from './scene.ts';
import { createScriptNodes, type InScript } from './scripts.ts';

interface Caller {
  /** Where `back` leads. */
  next: Node;
  depth: number;
  /** It and every screen below it are lobbies. */
  isLobby: boolean;
}

interface Visit {
  arrival: Node;
  resume(at: SavedVisit['at']): Node;
}

export interface Built {
  start: Node;
  nodes: Node[];
  /** Of each screen that play can lead to. */
  outcomes: Outcomes[];
}

export function buildVisits(world: World, budget: Budget): Built {
  const visits = new Map<Node | undefined, Map<Scene, Visit>>();
  const used = new Set<Outcomes>();
  const title = (): Node => visitOf(world.sceneAt(world.first.screen, world.first.stage)).arrival;
  const builder = createBuilder(world, budget, title);
  const { later, branch, write } = builder;
  // A story that names no ending is over when it goes back to its title.
  const hasEndings = world.scenes.some(({ sights }) =>
    [...sights.values()].some(({ kind }) => kind === 'ending'),
  );

  function reachEnding(home: Home, text: string, next: Node, script?: InScript): Node {
    const shows =
      script?.ending?.text === text ? script.ending : { kind: 'ending' as const, text, site: home.site };
    return later(home, () => [{ to: next, writes: [setTo(ENDED, true)] }], { isEnding: true, shows });
  }

  function visitOf(scene: Scene, caller?: Caller): Visit {
    const byScene = memo(visits, caller?.next, () => new Map());
    return memo(byScene, scene, () => {
      const isFromLobby = caller?.isLobby ?? true;
      const isLobby = isFromLobby && (scene.isLobby || (!!caller && Object.keys(scene.events).length === 0));
      const home = { isLobby, site: () => scene.locate() };
      const outcomes = declaredBy(scene);
      if (outcomes) return declaredVisit(scene, outcomes, home, caller);
      const unknown = `the screen "${scene.place.screen}" does not declare its "outcomes"`;
      const arrival = later(home, () => [], { unknown });
      return { arrival, resume: () => arrival };
    });
  }

  function declaredVisit(scene: Scene, outcomes: Outcomes, own: Home, caller?: Caller): Visit {
    const { arrive = [], resume = [], rules } = outcomes;
    // A save is asked about by itself, and not together with the games that might be started after it.
    const play = world.saved && own.isLobby ? [] : outcomes.play;
    const { plain } = createInliner(scene);
    const canSave = !own.isLobby && (caller?.isLobby ?? true);
    const scripts = createScriptNodes(builder, { scene, home: own, canSave, effects });
    const settle = (next: Node): Node => (rules?.length ? later(own, () => [{ to: next }], { rules }) : next);

    function possibilityEdges(
      ways: readonly Possibility[],
      next: Node,
      home: Home,
      script?: InScript,
    ): Edge[] {
      return ways.map(({ if: condition = true, text, do: list }) => ({
        to: effects(list, next, home, script),
        if: plain(condition as Expression),
        decision: text === undefined ? undefined : { text, site: home.site },
      }));
    }

    function leaveFor(home: Home, screen: string, stage: string | undefined, newCaller?: Caller): Edge[] {
      const target = world.sceneAt(screen, stage ?? (screen === scene.place.screen ? scene.place.stage : ''));
      if (target.outcomes === 'outside') {
        if (own.isLobby) return [];
        throw new Undeclared(`this leads to "${screen}", whose "outcomes" say that it is outside the story`);
      }
      const { arrival } = visitOf(target, newCaller);
      const isOver = arrival.isLobby && !own.isLobby && !hasEndings;
      return [{ to: isOver ? reachEnding(home, 'the end', arrival) : arrival }];
    }

    function effectEdges(effect: Effect, node: Node, next: Node, home: Home, script?: InScript): Edge[] {
      const then = (list: readonly Effect[] = [], rest: Node = next): Node =>
        effects(list, rest, home, script);
      if ('set' in effect) {
        const value = 'to' in effect ? constant(effect.to) : sum(effect.set, effect.add);
        return [{ to: write(home, effect.set, () => value, next) }];
      }
      if ('if' in effect)
        return [
          { to: branch(home, () => plain(effect.if as Expression), then(effect.do), then(effect.else)) },
        ];
      if ('either' in effect) {
        const edges = possibilityEdges(effect.either, next, home, script);
        return [...edges, { to: next, if: all(edges.map((edge) => not(edge.if!))) }];
      }
      if ('repeat' in effect) return [{ to: next }, ...possibilityEdges(effect.repeat, node, home, script)];
      if ('run' in effect) return [{ to: scripts.run(effect.run, next) }];
      if ('ending' in effect) return [{ to: reachEnding(home, effect.ending, next, script) }];
      if ('unknown' in effect) throw new Undeclared(effect.unknown);
      if ('end' in effect) {
        if (!script)
          throw new Error(`the "outcomes" of "${scene.place.screen}" have an "end" outside a command`);
        return [{ to: script.leaveAll(effect.end === 'finish', then(effect.do, script.done)) }];
      }
      if ('call' in effect) {
        const depth = (caller?.depth ?? 0) + 1;
        if (depth > MAX_CALL_DEPTH) throw new Undeclared(`calls are nested over ${MAX_CALL_DEPTH} deep here`);
        return leaveFor(home, effect.call, effect.stage, { next, depth, isLobby: own.isLobby });
      }
      if ('jump' in effect) {
        const staysCalled = !world.sceneAt(effect.jump).isLobby;
        const leaving = later(home, () =>
          leaveFor(home, effect.jump, effect.stage, staysCalled ? caller : undefined),
        );
        return [{ to: settle(leaving) }];
      }
      if ('newGame' in effect) {
        const leaving = later(home, () => leaveFor(home, effect.newGame, effect.stage ?? ''));
        return [{ to: later(home, () => [{ to: then(effect.setUp, leaving) }], { resetsFlags: true }) }];
      }
      return caller ? [{ to: caller.next }] : leaveFor(home, world.first.screen, world.first.stage);
    }

    function effects(list: readonly Effect[], next: Node, home: Home, script?: InScript): Node {
      return list.reduceRight(
        (rest, effect) => later(home, (node) => effectEdges(effect, node, rest, home, script)),
        next,
      );
    }

    const rest = canSave ? { place: scene.place, events: scene.events } : undefined;
    const idle: Node = settle(later(own, () => [{ to: effects(play, idle, own) }], { rest }));
    const afterEntry = new Map<string, Node>();
    const entry = Object.keys(scene.events)
      .filter((name) => scene.events[name].on === 'entry')
      .reduceRight((next, name) => scripts.run(name, afterEntry.set(name, next).get(name)!), idle);
    const begin = (list: readonly Effect[], next: Node): Node =>
      later(own, () => {
        used.add(outcomes);
        return [{ to: effects(list, next, own) }];
      });
    const arrival = begin(arrive, entry);

    return {
      arrival,
      resume(at): Node {
        if (at === 'arrival') return arrival;
        if (typeof at === 'string') return begin(resume, at === 'entry' ? entry : idle);
        return begin(
          resume,
          scripts.resume(at, (event) => afterEntry.get(event) ?? idle),
        );
      },
    };
  }

  let innermost: Caller | undefined;
  for (const [i, { place, at }] of (world.saved ?? []).entries()) {
    const next = visitOf(world.sceneAt(place.screen, place.stage), innermost).resume(at);
    innermost = { next, depth: i + 1, isLobby: next.isLobby };
  }
  const first = innermost?.next ?? title();
  // A start of its own, which nothing leads back to.
  const start = later(first, () => [{ to: first }]);
  return { start, nodes: builder.finish(start), outcomes: [...used] };
}
