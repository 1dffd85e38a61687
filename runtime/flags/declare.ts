// A flag is a named value that lives in the array. These functions only describe one, as plain data:
// the build gathers every description and gives each its cells.

/**
 * The options of a choice, or the keys of a table. One of:
 * - a list of names;
 * - `stagesOf`: the names of that screen's stages;
 * - `rowsOf`: the rows of that table in `stages/_data/`;
 * - `markedBy`: `screen/stage/key` for every object, in any stage, that has this field set to `true`.
 */
export type Names<Name extends string = string> =
  | readonly Name[]
  | { stagesOf: string }
  | { rowsOf: string }
  | { markedBy: string };

export type Scalar = number | boolean | string;

export const FLAG_TYPES = ['int', 'number', 'bool', 'choice', 'text'] as const;

export interface FlagDescription<Options = Names> {
  type: (typeof FLAG_TYPES)[number];
  /** Absent only for a choice that starts at its first option. */
  default?: Scalar;
  min?: number;
  max?: number;
  options?: Options;
  /** The most code points that a text holds. */
  length?: number;
  /** Makes it a list of this many. */
  count?: number;
  /** Makes it a table with one value for each name. */
  keys?: Options;
  /** Starting values by index or key, where they differ from `default`. */
  defaults?: readonly Scalar[] | Readonly<Record<string, Scalar | undefined>>;
  keep?: boolean;
}

/** A description that also knows, for the type checker alone, what its value looks like. */
export type Flag<Value> = FlagDescription & { readonly value?: Value };
export type FlagValues<Flags> = {
  -readonly [Name in keyof Flags]: Flags[Name] extends Flag<infer Value> ? Value : never;
};

export interface FlagOptions<Value> {
  default?: Value;
  /** The flag belongs to the player and not to a slot: a high score, an unlock, a setting. */
  keep?: boolean;
}

/** A whole number. Writing clamps it to `min` and `max`, and drops any fraction. */
export function int(options: FlagOptions<number> & { min?: number; max?: number } = {}): Flag<number> {
  const { min = -0x80000000, max = 0x7fffffff } = options;
  return { ...options, type: 'int', min, max, default: options.default ?? Math.min(max, Math.max(min, 0)) };
}

/**
 * A number that may have a fraction, or be too large for `int`. It takes two cells. Writing clamps it to `min`
 * and `max`, and it is never infinite.
 */
export function number(options: FlagOptions<number> & { min?: number; max?: number } = {}): Flag<number> {
  const { min = -Infinity, max = Infinity } = options;
  return { ...options, type: 'number', default: options.default ?? Math.min(max, Math.max(min, 0)) };
}

export function bool(options: FlagOptions<boolean> = {}): Flag<boolean> {
  return { ...options, type: 'bool', default: options.default ?? false };
}

/** One of several names. It starts as the first. */
export function choice<const Name extends string = string>(
  names: Names<Name>,
  options: FlagOptions<NoInfer<Name>> = {},
): Flag<Name> {
  return { ...options, type: 'choice', options: names };
}

/** Up to `length` characters of any script. Writing cuts off the rest. */
export function text(length: number, options: FlagOptions<string> = {}): Flag<string> {
  return { ...options, type: 'text', length, default: options.default ?? '' };
}

/**
 * `count` flags alike, read and written like an array whose length cannot change. Assigning a shorter
 * array fills the rest with `flag`'s default, and a longer one throws.
 */
export function list<Value extends Scalar>(
  count: number,
  flag: Flag<Value>,
  defaults?: readonly NoInfer<Value>[],
): Flag<Value[]> {
  return { ...(flag as FlagDescription), count, defaults };
}

/** One flag for each name: per item, or per stage. A save finds each by its name, not its position. */
export function table<Value extends Scalar, const Key extends string = string>(
  keys: Names<Key>,
  flag: Flag<Value>,
  defaults?: Partial<Record<NoInfer<Key>, NoInfer<Value>>>,
): Flag<Record<Key, Value>> {
  return { ...(flag as FlagDescription), keys, defaults };
}

/** The JSON of each file in `stages/_data/`, before any schema has checked it. */
export type RawTables = Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;

/** A flag whose keys, options or starting values depend on what the tables hold. The build calls `describe`. */
export function fromTables<Value>(describe: (tables: RawTables) => Flag<Value>): Flag<Value> {
  return { describe } as unknown as Flag<Value>;
}
