// Sets of values of the flags, as decision diagrams. A diagram cuts one variable's range at the thresholds that matter,
// and has another diagram for each part. So a flag that makes no difference is not in it, a counter costs only its
// thresholds, and independent flags add to its size where they would multiply a list of states.

import { type Budget, LimitReached } from '../graph/budget.ts';

export interface Diagram {
  id: number;
  variable: number;
  /** Rising. Part `i` is for the values from `cuts[i - 1]`, and below `cuts[i]`. */
  cuts: readonly number[];
  parts: readonly Diagram[];
}

export interface Range {
  low: number;
  high: number;
}

/** Adds to a variable, and keeps the result in the range. With a range of one value, it sets that value. */
export interface Update extends Range {
  add: number;
}

/** By variable. */
export type Updates = ReadonlyMap<number, Update>;

/** The sets have outgrown what was allowed, as they do when a counter runs on through values that no player has. */
export class StillCounting extends LimitReached {
  constructor() {
    super('a counter has too many values to follow');
  }
}

export const NONE: Diagram = { id: 0, variable: -1, cuts: [], parts: [] };
export const ALL: Diagram = { id: 1, variable: -1, cuts: [], parts: [] };

const SCRAMBLER = 0x9e3779b1;
/** A map is much quicker with keys up to this. */
const SMALL_INTEGER = 2 ** 29 - 1;
const FIRST_RECENT = 2 ** 12;
const MOST_RECENT = 2 ** 20;
const MOST_BEFORES = 200_000;

function isSame<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

export function has(diagram: Diagram, codes: readonly number[]): boolean {
  let at = diagram;
  while (at.variable >= 0) {
    const code = codes[at.variable];
    at = at.parts[at.cuts.findLastIndex((cut) => cut <= code) + 1];
  }
  return at === ALL;
}

export function variablesOf(diagram: Diagram): Set<number> {
  const inside = new Set([diagram]);
  for (const { parts } of inside) for (const part of parts) inside.add(part);
  return new Set([...inside].flatMap(({ variable }) => (variable < 0 ? [] : variable)));
}

/** Equal sets are the same object, among the diagrams that one of these has made. */
export class Diagrams {
  readonly #ranges: readonly Range[];
  readonly #levels: readonly number[];
  readonly #budget: Budget;
  readonly #mostCuts: number;
  readonly #made = new Map<number, Diagram>();
  /** Some recent results of `#combine`, each after its three arguments. */
  #recent: Diagram[] = Array.from({ length: FIRST_RECENT }, () => NONE);
  readonly #opposites = new Map([
    [NONE, ALL],
    [ALL, NONE],
  ]);
  readonly #adopted = new Map<Diagram, Diagram>();
  #beforesKept = 0;
  #befores = new WeakMap<Updates, { deepest: number; done: Map<Diagram, Diagram> }>();

  /** A variable with a lower level is tested first. */
  constructor(
    ranges: readonly Range[],
    levels: readonly number[],
    budget: Budget,
    mostCuts: number = Infinity,
  ) {
    this.#mostCuts = mostCuts;
    this.#ranges = ranges;
    this.#levels = levels;
    this.#budget = budget;
  }

  /** The parts must test only later variables. Cuts may repeat, or lie outside the range. */
  split(variable: number, allCuts: readonly number[], partAt: (i: number) => Diagram): Diagram {
    const { low, high } = this.#ranges[variable];
    const cuts: number[] = [];
    const parts: Diagram[] = [];
    for (let i = 0; i <= allCuts.length; i++) {
      const from = Math.max(low, allCuts[i - 1] ?? low);
      if (from > high || from >= (allCuts[i] ?? Infinity)) continue;
      const part = partAt(i);
      if (part === parts.at(-1)) continue;
      if (parts.push(part) > 1) cuts.push(from);
    }
    return this.#make(variable, cuts, parts);
  }

  between(variable: number, low: number, high: number): Diagram {
    return low > high ? NONE : this.split(variable, [low, high + 1], (i) => (i === 1 ? ALL : NONE));
  }

  and(a: Diagram, b: Diagram): Diagram {
    return this.#combine(a, b, NONE);
  }

  or(a: Diagram, b: Diagram): Diagram {
    return this.#combine(a, b, ALL);
  }

  not(diagram: Diagram): Diagram {
    let opposite = this.#opposites.get(diagram);
    if (!opposite) {
      opposite = this.split(diagram.variable, diagram.cuts, (i) => this.not(diagram.parts[i]));
      this.#opposites.set(diagram, opposite);
    }
    return opposite;
  }

  /** The values that these updates turn into values of the set. */
  before(diagram: Diagram, updates: Updates): Diagram {
    if (updates.size === 0 || diagram.variable < 0) return diagram;
    if (this.#beforesKept > MOST_BEFORES) [this.#befores, this.#beforesKept] = [new WeakMap(), 0];
    if (!this.#befores.has(updates)) {
      const deepest = [...updates.keys()].reduce((most, each) => Math.max(most, this.#levels[each]), 0);
      this.#befores.set(updates, { deepest, done: new Map() });
    }
    const { deepest, done } = this.#befores.get(updates)!;
    const rewrite = (at: Diagram): Diagram => {
      if (this.#levelOf(at) > deepest) return at;
      let result = done.get(at);
      if (result) return result;
      const { add = 0, low = -Infinity, high = Infinity } = updates.get(at.variable) ?? {};
      const cuts = at.cuts.map((cut) => (cut <= low ? -Infinity : cut > high ? Infinity : cut - add));
      this.#beforesKept++;
      done.set(at, (result = this.split(at.variable, cuts, (i) => rewrite(at.parts[i]))));
      return result;
    };
    return rewrite(diagram);
  }

  /** The same set as a diagram that was made with the variables in another order. */
  adopt(foreign: Diagram): Diagram {
    const { variable, cuts, parts } = foreign;
    if (variable < 0) return foreign;
    if (!this.#adopted.has(foreign)) {
      const pieces = parts.map((part, i) =>
        this.and(
          this.between(variable, cuts[i - 1] ?? -Infinity, (cuts[i] ?? Infinity) - 1),
          this.adopt(part),
        ),
      );
      this.#adopted.set(
        foreign,
        pieces.reduce((a, b) => this.or(a, b)),
      );
    }
    return this.#adopted.get(foreign)!;
  }

  /** No two neighbouring parts may be the same. */
  #make(variable: number, cuts: number[], parts: Diagram[]): Diagram {
    this.#budget.tick(parts.length);
    if (parts.length === 1) return parts[0];
    if (cuts.length > this.#mostCuts) throw new StillCounting();
    let hash = variable;
    for (let i = 0; i < parts.length; i++)
      hash = Math.imul(
        Math.imul(hash ^ (hash >>> 15) ^ parts[i].id, SCRAMBLER) ^ (i > 0 ? cuts[i - 1] : 0),
        SCRAMBLER,
      );
    for (hash &= SMALL_INTEGER; ; hash++) {
      const known = this.#made.get(hash);
      if (!known) break;
      if (known.variable === variable && isSame(known.parts, parts) && isSame(known.cuts, cuts)) return known;
    }
    // Copied, because an array that has grown keeps room for more.
    const diagram = { id: this.#made.size + 2, variable, cuts: cuts.slice(), parts: parts.slice() };
    this.#made.set(hash, diagram);
    if (diagram.id === this.#recent.length / 4 && this.#recent.length < MOST_RECENT)
      this.#recent = this.#recent.concat(this.#recent, this.#recent, this.#recent);
    return diagram;
  }

  #levelOf({ variable }: Diagram): number {
    return variable < 0 ? Infinity : this.#levels[variable];
  }

  /** `decisive` is the set that settles the result by itself. */
  #combine(a: Diagram, b: Diagram, decisive: Diagram): Diagram {
    if (a === decisive || b === decisive) return decisive;
    if (a === b || b.variable < 0) return a;
    if (a.variable < 0) return b;
    const slot =
      4 * ((Math.imul(Math.imul(a.id, SCRAMBLER) + b.id, SCRAMBLER) >>> 8) % (this.#recent.length / 4));
    const recent = this.#recent;
    if (recent[slot] === a && recent[slot + 1] === b && recent[slot + 2] === decisive)
      return recent[slot + 3];
    const { variable } = this.#levelOf(a) <= this.#levelOf(b) ? a : b;
    const cutsOfA = a.variable === variable ? a.cuts : NONE.cuts;
    const cutsOfB = b.variable === variable ? b.cuts : NONE.cuts;
    const cuts: number[] = [];
    const parts: Diagram[] = [];
    for (let i = 0, j = 0, from = 0; from !== Infinity;) {
      const part = this.#combine(
        cutsOfA.length > 0 ? a.parts[i] : a,
        cutsOfB.length > 0 ? b.parts[j] : b,
        decisive,
      );
      if (parts.length === 0) parts.push(part);
      else if (part !== parts[parts.length - 1]) {
        parts.push(part);
        cuts.push(from);
      }
      const nextOfA = i < cutsOfA.length ? cutsOfA[i] : Infinity;
      const nextOfB = j < cutsOfB.length ? cutsOfB[j] : Infinity;
      from = Math.min(nextOfA, nextOfB);
      if (nextOfA === from) i++;
      if (nextOfB === from) j++;
    }
    const result = this.#make(variable, cuts, parts);
    recent[slot] = a;
    recent[slot + 1] = b;
    recent[slot + 2] = decisive;
    recent[slot + 3] = result;
    return result;
  }
}
