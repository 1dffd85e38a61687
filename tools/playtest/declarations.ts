// Compares what a screen has just done with the outcomes that it declares, on which `gameflag solve` relies.

import { SCREEN, STACK_DEPTH, STAGE } from '../../runtime/array/cells.ts';
import { memo } from '../../runtime/caching/memo.ts';
import type { Scalar } from '../../runtime/flags/declare.ts';
import { freshArray } from '../../runtime/flags/fresh-array.ts';
import { flagPaths, readFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import { evaluate } from '../../runtime/kits/scripts/expressions/evaluate.ts';
import type { Expression } from '../../runtime/kits/scripts/expressions/expression.ts';
import { placeNamed, placeOfIds } from '../../runtime/project/places.ts';
import type { Request } from '../../runtime/runner/exits.ts';
import type { GameState } from '../../runtime/runner/runner.ts';
import type { Visit } from '../../runtime/runner/visit.ts';
import { createContexts } from '../headless/contexts.ts';
import { Budget, USUAL_LIMITS } from '../solve/graph/budget.ts';
import { isAmong } from '../solve/graph/build-graph.ts';
import { flagsIn, operationOf } from '../solve/graph/conditions.ts';
import { noRolls, stored } from '../solve/graph/play.ts';
import { declaredBy, type Scene } from '../solve/graph/scene.ts';
import { buildVisits } from '../solve/graph/visits.ts';
import { sceneOf } from '../solve/load-scene.ts';
import { flagsOf, HOST_FLAGS } from '../solve/project-world.ts';
import { amountAdded } from '../solve/sets/variables.ts';
import type { Copies } from './copies.ts';

interface Declared {
  changes: ReadonlySet<string>;
  writes: ReadonlyMap<string, Expression[]>;
  /** The screens that it may jump to or call. */
  exits: ReadonlySet<string>;
}

/** No screen has this name. */
const CALLER = '/';
const CAME_BACK = '@back';

const known = new WeakMap<Copies, Map<string, Declared | undefined>>();

/** Builds the graph of one place alone. Undefined if that leaves anything undeclared, as `solve` will say. */
function declaredFor({ loaded, host }: Copies, visit: Visit): Declared | undefined {
  const { project } = loaded;
  const fresh = freshArray(project.flags, 1);
  const scene = sceneOf(loaded, visit, createContexts(project, host, fresh)(visit));
  const standIn = (outcomes: Scene['outcomes']): Scene => ({
    ...scene,
    events: {},
    isLobby: false,
    outcomes,
  });
  const caller = standIn({ play: [{ call: `${CALLER}${CALLER}` }, { set: CAME_BACK, to: true }] });
  const other = standIn({ play: [{ back: true }] });
  const exits = new Set<string>();
  function sceneAt(screen: string, stage?: string): Scene {
    if (screen.startsWith(CALLER)) return screen === CALLER ? caller : scene;
    exits.add(placeNamed(project, screen, stage).screen);
    return other;
  }
  const world = { flags: flagsOf(project, fresh), first: { screen: CALLER, stage: '' }, sceneAt };
  const { nodes } = buildVisits(
    { ...world, scenes: [], items: new Map(), changedOutside: [] },
    new Budget(USUAL_LIMITS),
  );
  if (nodes.some(({ unknown }) => unknown)) return undefined;
  const { changes = [], rules = [] } = declaredBy(scene)!;
  const writes = new Map<string, Expression[]>();
  for (const { flag, to } of nodes.flatMap(({ edges }) => edges.flatMap((edge) => edge.writes ?? [])))
    memo(writes, flag, () => []).push(to);
  return { changes: new Set([...changes, ...rules.map(({ set }) => set), ...HOST_FLAGS]), writes, exits };
}

/** Whether some number of these writes could make the change. A computed value could be any. */
function couldChange(game: GameState, flag: string, writes: Expression[], from: Scalar, to: Scalar): boolean {
  const described = game.project.flags[flag.split('.', 1)[0]];
  const isFixed = (value: Expression): boolean => !operationOf(value) && flagsIn(value).size === 0;
  const fixed = writes
    .filter(isFixed)
    .map((value) => stored(flag, described, evaluate(value, { read: noRolls, random: noRolls })));
  const amounts = writes.filter((value) => !isFixed(value)).map((value) => amountAdded(flag, value));
  const leadsThere = (start: Scalar): boolean =>
    amounts.some((amount) => typeof amount !== 'number' || amount * (Number(to) - Number(start)) > 0);
  return fixed.includes(to) || [from, ...fixed].some(leadsThere);
}

/** Call it as a screen leaves with this request, or as a run ends in it. Says what was not declared. */
export function undeclaredIn(copies: Copies, game: GameState, request?: Request): string | undefined {
  const { project, gameflag } = game;
  const visit = game.visit!;
  if (typeof visit.definition.outcomes !== 'function') return undefined;
  const ofGame = memo(known, copies, () => new Map());
  const declared = memo(ofGame, `${visit.screen}/${visit.stage}`, () => declaredFor(copies, visit));
  if (!declared) return undefined;
  if (request?.type === 'jump') {
    const { screen } = placeOfIds(project, gameflag[SCREEN], gameflag[STAGE]);
    const [before, after] = [visit.entry[STACK_DEPTH], gameflag[STACK_DEPTH]];
    const mayBeBack = after < before || (after === 0 && screen === project.game.firstScreen);
    if (!declared.exits.has(screen) && !(mayBeBack && declared.writes.has(CAME_BACK)))
      return `it went to "${screen}"`;
    if (request.newGame) return undefined;
  }
  const atEntry = viewFlags(visit.entry, project.flags);
  for (const flag of flagPaths(atEntry).filter((each) => !isAmong(declared.changes, each))) {
    const [from, to] = [readFlag(atEntry, flag), readFlag(game.flags, flag)];
    if (from !== to && !couldChange(game, flag, declared.writes.get(flag) ?? [], from, to))
      return `it changed "${flag}" from ${JSON.stringify(from)} to ${JSON.stringify(to)}`;
  }
  return undefined;
}
