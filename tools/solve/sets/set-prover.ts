// Answers by searching sets of states, in a graph that is first reduced for the question.

import { type Budget, LimitReached } from '../graph/budget.ts';
import type { Rough } from '../graph/build-graph.ts';
import { ENDED, type Graph, type Node, type Way } from '../graph/graph.ts';
import { createPlay, type State, type Values } from '../graph/play.ts';
import { waysIntoLoss } from '../search/plain-prover.ts';
import type { Prover } from '../search/prover.ts';
import { shortestWayTo, type StateSpace } from '../search/state-space.ts';
import { type Backward, createBackward, type Found } from './backward.ts';
import { ALL, type Diagram, has, StillCounting } from './diagrams.ts';
import { type Question, reduce } from './reduce.ts';
import { translate } from './translate.ts';
import { codeOf } from './variables.ts';

/** Play can reach values for which some expressions have no links. */
export class TooRough extends LimitReached {
  readonly rough: Rough;

  constructor(rough: Rough) {
    super('a flag can take more values than the solver follows');
    this.rough = rough;
  }
}

type Prepared = Backward & { nodes: Node[] };

const whole = (nodes: readonly Node[]): [Node, Diagram][] => nodes.map((node) => [node, ALL]);

function createProver(graph: Graph, nearby: StateSpace, budget: Budget, isFenced: boolean): Prover {
  const { variables, diagrams, links, gap, rough } = translate(graph, budget, isFenced);
  const play = createPlay(graph);
  const codesOf = (values: Values): (number | undefined)[] =>
    variables.all.map((each, i) => codeOf(each, values[i]));
  const start = { node: graph.start, codes: codesOf(play.start()) as number[] };
  const ended = variables.named(ENDED)!;
  const endings = graph.nodes.filter(({ isEnding }) => isEnding);
  const unknowns = graph.nodes.filter(({ unknown }) => unknown);
  const guesses = graph.nodes.filter(({ guessesAt }) => guessesAt);

  function prepare(question: Question): Prepared {
    const reduced = reduce(links, diagrams, question, budget);
    return {
      ...createBackward(reduced, variables.all, budget, isFenced),
      nodes: [...reduced.kept.keys()],
    };
  }

  function wayTo(nodes: ReadonlySet<Node>): Way | undefined {
    if (nodes.size === 0) return undefined;
    const near = shortestWayTo(nearby, nodes);
    if (near) return near;
    const backward = prepare({ pinned: new Set([graph.start, ...nodes]), asksAbout: [] });
    return backward.from(whole([...nodes]), { until: start }).wayFrom(start);
  }

  const halt: Node = { ...gap, id: gap.id + 1 };
  const leadsToLobby = graph.nodes.filter((node) => node.isLobby || node.edges.some(({ to }) => to.isLobby));
  const guessed = guesses.flatMap(({ edges }) => edges.map(({ to }) => to));
  const pinned = new Set([
    graph.start,
    gap,
    halt,
    ...endings,
    ...unknowns,
    ...guesses,
    ...guessed,
    ...leadsToLobby,
  ]);
  /** Made anew for each question, so that its diagrams are not kept while others are asked. */
  const prepareStory = (): Prepared => prepare({ pinned, halt, asksAbout: [ended.id] });

  /** The states that are outside these, and in which a player could be stuck. */
  function outside(story: Prepared, found: Found): [Node, Diagram][] {
    const code = codeOf(ended, ended.start)!;
    const isUnended = story.diagrams.between(ended.id, code, code);
    return story.nodes
      .filter(({ isLobby }) => !isLobby)
      .map((node) => [node, story.diagrams.and(isUnended, story.diagrams.not(found.at(node)))]);
  }

  return {
    wayTo,
    deadEnds(): Way[] {
      const story = prepareStory();
      const open = unknowns.filter(({ isLobby }) => !isLobby);
      const hopeful = story.from(whole([...endings, ...open, gap]), { avoidsLobby: true });
      const way = story.from(outside(story, hopeful), { isSure: true, until: start }).wayFrom(start);
      if (!way) return [];

      function isLost({ node, values }: State): boolean {
        if (node.isLobby || play.read(values, ENDED)) return false;
        const codes = codesOf(values);
        return !codes.includes(undefined) && !has(hopeful.at(node), codes as number[]);
      }
      const near = waysIntoLoss(nearby, isLost);
      if (near.length > 0) return near;
      const values = play.start();
      const fatal = way.findIndex((edge) => {
        play.take(edge, values);
        return isLost({ node: edge.to, values });
      });
      return [way.slice(0, fatal + 1)];
    },
    unknown(): ReturnType<Prover['unknown']> {
      const node = wayTo(new Set(unknowns))?.at(-1)!.to;
      if (node) return { node, reason: node.unknown! };
      if (links.some(({ to }) => to === gap) && wayTo(new Set([gap]))) throw new TooRough(rough);
      return undefined;
    },
    fatefulGuess(): Node | undefined {
      if (guesses.length === 0) return undefined;
      const story = prepareStory();
      const safe = story.from(whole(endings), { isSure: true, avoidsLobby: true });
      const unsafe = outside(story, safe);
      const atGuesses = unsafe.filter(([node]) => node.guessesAt);
      const wayInto = (sets: [Node, Diagram][]): Way | undefined =>
        story.from(sets, { until: start }).wayFrom(start);
      const way = wayInto(unsafe) && (wayInto(atGuesses) ?? wayInto(unsafe));
      return way && (way.at(-1)?.to ?? graph.start);
    },
  };
}

/** `nearby` has the states nearest the start. A way that is found among those is the shortest. */
export function createSetProver(graph: Graph, nearby: StateSpace, budget: Budget): Prover {
  let prover = createProver(graph, nearby, budget, false);

  /** Once a search runs away with a counter, this and all later ones are fenced, if no play can cross a fence. */
  function ask<Answer>(question: (asked: Prover) => Answer): Answer {
    try {
      return question(prover);
    } catch (error) {
      if (!(error instanceof StillCounting)) throw error;
      const fenced = createProver(graph, nearby, budget, true);
      fenced.unknown();
      prover = fenced;
      return question(prover);
    }
  }

  return {
    deadEnds: () => ask((asked) => asked.deadEnds()),
    unknown: () => ask((asked) => asked.unknown()),
    fatefulGuess: () => ask((asked) => asked.fatefulGuess()),
    wayTo: (nodes) => ask((asked) => asked.wayTo(nodes)),
  };
}
