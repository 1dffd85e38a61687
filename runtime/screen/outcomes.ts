// What a screen tells `gameflag solve` about its code. The solver reads scripts itself, and runs no `main`.

import type { Scalar } from '../flags/declare.ts';

/** As in a stage's JSON: `"gold"`, `{ flag: "gold", atLeast: 5 }`, `{ all: [...] }`. */
type Expression = Scalar | object;

/** One thing that the player, or chance, may do. */
export interface Possibility {
  if?: Expression;
  /** Its step in a walkthrough, such as "buy a rope". Without one, the walkthrough leaves it out. */
  text?: string;
  do: readonly Effect[];
}

/** A name that starts with `@` is not a flag, but a note that only the solver keeps. It starts as 0. */
export type Effect =
  | { set: string; to: Scalar }
  | { set: string; add: number }
  | { if: Expression; do: readonly Effect[]; else?: readonly Effect[] }
  /** One of those whose condition holds. If none does, nothing happens. */
  | { either: readonly Possibility[] }
  /** Any number of them, in any order, or none. */
  | { repeat: readonly Possibility[] }
  /** Plays one of the stage's events, if it is active. */
  | { run: string }
  | { call: string; stage?: string }
  | { jump: string; stage?: string }
  | { newGame: string; stage?: string; setUp?: readonly Effect[] }
  | { back: true }
  /** The player has reached the ending of this name. */
  | { ending: string }
  /** For a command that ends its script, as `finish` or `stop` does. `do` comes after that. */
  | { end: 'finish' | 'stop'; do?: readonly Effect[] }
  /** The solver cannot tell what happens here, for this reason. */
  | { unknown: string };

/** Setting the flag must make the condition false. */
export interface Rule {
  if: Expression;
  set: string;
  to: Scalar;
}

export interface Outcomes {
  /** Sentences for the report, such as "Each battle can be won." */
  assumes?: readonly string[];
  /** Flags, or whole lists and tables, that change in ways not spelled out. A test of one may go either way. */
  changes?: readonly string[];
  /** On a jump or a call to here, before the entry events. */
  arrive?: readonly Effect[];
  /** In place of `arrive`, if the solver starts from a save that was made here. */
  resume?: readonly Effect[];
  /** What happens while no script is running. It repeats until an effect leaves the screen. */
  play: readonly Effect[];
  /** The screen applies the first that holds, again and again, before `play` and before it jumps. */
  rules?: readonly Rule[];
  /** The commands that change no flag outside `changes`, and never end a script. */
  harmless?: readonly string[];
  /** What each other command does. */
  commands?: Readonly<Record<string, (step: never) => readonly Effect[]>>;
  /** For each function that scripts are given, an expression that gives the same. */
  functions?: Readonly<Record<string, (...operands: Expression[]) => Expression>>;
  /** If `createScripts` is given one. */
  saliency?: 'first' | 'best' | 'best_least_recently_seen' | 'random_best_least_recently_seen';
}
