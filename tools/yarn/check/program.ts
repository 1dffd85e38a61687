// What `check` learns about a set of `.yarn` files that run as one story. Use nothing but `faults` from a
// program that has any fault other than a warning.

import type { Fault } from '../../../runtime/faults/fault.ts';
import type { Expression, ExpressionOf, Line, Span, Value, YarnFile, YarnNode } from '../syntax/tree.ts';

export type BasicType = 'number' | 'string' | 'bool';

export interface Enum {
  name: string;
  rawType: 'number' | 'string';
  /** Each case's raw value, in the order written. Cases without one count from 0. */
  cases: Map<string, number | string>;
}

export type Type = BasicType | Enum;

export interface Signature {
  /** `any` takes a value of every type. An enum's case may be passed where its raw type is wanted. */
  parameters: (Type | 'any')[];
  returns: Type;
}

export interface Place extends Span {
  file: YarnFile;
}

export interface Variable {
  /** Without the `$`. */
  name: string;
  type: Type;
  /** `given`: one of `Surroundings.variables`, with no `<<declare>>`. `inferred`: only used. */
  origin: 'declared' | 'given' | 'inferred';
  /** A raw value. For one that is not declared: 0, "", false or the enum's first case. */
  initial: Value;
  /** A smart variable is not stored, and is worked out from this on each reading. They never form a loop. */
  smart?: Expression;
  /** Its declaration, or else its first use. */
  place: Place;
}

export interface YarnFunction extends Signature {
  origin: 'builtIn' | 'given' | 'inferred';
  /** Its first call. */
  place: Place;
}

export interface CheckedNode extends YarnNode {
  file: YarnFile;
  subtitle?: string;
  tracking?: 'always' | 'never';
  /** The sum of `complexityOf` over its `when` headers. */
  complexity: number;
}

/** All that a title names: one plain node, or the members of a node group in the order written. */
export interface Titled {
  isGroup: boolean;
  nodes: CheckedNode[];
}

/** What the game around the script supplies. */
export interface Surroundings {
  functions?: Record<string, Signature>;
  /** The types of the game's own flags, by name. */
  variables?: Record<string, BasicType>;
  /** Nodes that are not in these files, such as a stage's JSON events. */
  nodes?: string[];
  /** Refuse a function that is neither built in nor given. Otherwise its signature is inferred from its calls. */
  refusesUnknownFunctions?: boolean;
}

export interface Program {
  files: YarnFile[];
  /** Of syntax and of meaning, in the order of the files and their lines. */
  faults: Fault[];
  titles: Map<string, Titled>;
  /** Those that the script declares or uses. */
  variables: Map<string, Variable>;
  enums: Map<string, Enum>;
  /** Those that the script calls. */
  functions: Map<string, YarnFunction>;
  /** The lines that have a `#line:` id, by id. A shadow line's source is `lines.get(line.shadowOf)`. */
  lines: Map<string, Line>;
  typeOf(expression: Expression): Type;
  valueOf(member: ExpressionOf<'member'>): number | string;
}
