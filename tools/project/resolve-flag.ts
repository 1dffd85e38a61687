// Checks one flag's description, and converts it to the normal form that layouts and saves use.

import { CELL_COUNT } from '../../runtime/array/cells.ts';
import {
  FLAG_TYPES,
  type FlagDescription,
  int,
  type Names,
  number,
  type RawTables,
  type Scalar,
} from '../../runtime/flags/declare.ts';
import type { ResolvedFlag } from '../../runtime/flags/layout.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';

export interface NameSources {
  marked(mark: string): readonly string[];
  stages: Readonly<Record<string, readonly string[]>>;
  tables: Readonly<Record<string, readonly string[]>>;
}

const OPTIONS = ['default', 'min', 'max', 'keep'];
/** Written by `choice()`, `list()` and the like, and so never suggested. */
const GENERATED_KEYS = ['type', 'options', 'length', 'count', 'keys', 'defaults'];

function ensure(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

function resolveNames(
  names: Names | undefined,
  { stages, tables, marked }: NameSources,
): readonly string[] | undefined {
  if (names === undefined) return undefined;
  ensure(typeof names === 'object', `give its names as a list, as in ['easy', 'hard']`);
  if ('stagesOf' in names) {
    ensure(stages[names.stagesOf], noSuch('screen', names.stagesOf, Object.keys(stages)));
    return stages[names.stagesOf];
  }
  if ('markedBy' in names) return marked(names.markedBy);
  if ('rowsOf' in names) {
    ensure(tables[names.rowsOf], noSuch('table', names.rowsOf, Object.keys(tables)));
    return tables[names.rowsOf];
  }
  ensure(new Set(names).size === names.length, 'a name is listed twice');
  return names;
}

function resolveScalar(
  flag: FlagDescription,
  sources: NameSources,
): [ResolvedFlag, (value: Scalar) => boolean] {
  const { type } = flag;
  if (type === 'bool')
    return [{ type, default: flag.default ?? false }, (value) => typeof value === 'boolean'];
  if (type === 'text') {
    const { length = 0 } = flag;
    ensure(Number.isInteger(length) && length > 0, 'a text needs a length of 1 or more');
    return [
      { type, length, default: flag.default ?? '' },
      (value) => typeof value === 'string' && [...value].length <= length,
    ];
  }
  if (type === 'choice') {
    const options = resolveNames(flag.options, sources);
    ensure(options?.length, 'a choice needs at least one option');
    return [
      { type, options, default: flag.default ?? options[0] },
      (value) => options.includes(value as string),
    ];
  }
  if (type === 'number') {
    const { min = -Infinity, max = Infinity, default: start } = number(flag as object);
    ensure(typeof min === 'number' && typeof max === 'number', 'min and max must be numbers');
    ensure(min <= max, `min ${min} is above max ${max}`);
    // JSON has no Infinity, so an open end is left out.
    const range = Object.entries({ min, max }).filter(([, end]) => Number.isFinite(end));
    return [
      { type, ...Object.fromEntries(range), default: start },
      (value) => Number.isFinite(value) && +value >= min && +value <= max,
    ];
  }
  const { min = 0, max = 0, default: start } = int(flag as object);
  ensure(min === (min | 0) && max === (max | 0), 'min and max must be whole numbers that fit in 32 bits');
  ensure(min <= max, `min ${min} is above max ${max}`);
  return [
    { type, min, max, default: start },
    (value) => Number.isInteger(value) && +value >= min && +value <= max,
  ];
}

/** The description itself or, for a flag made with `fromTables`, the one that it gives for these tables. */
export function describedFlag(flag: FlagDescription, tables: RawTables): FlagDescription {
  const { describe } = Object(flag) as { describe?(tables: RawTables): FlagDescription };
  return typeof describe === 'function' ? describe(tables) : flag;
}

export function languageFlag(languages: readonly string[]): ResolvedFlag {
  return { type: 'choice', options: languages, default: languages[0], keep: true };
}

/** Throws an error that says what is wrong, if the description is not valid. */
export function resolveFlag(name: string, flag: FlagDescription, sources: NameSources): ResolvedFlag {
  ensure(/^[^.=]+$/.test(name) && !(name in {}), 'that name is not allowed; avoid "." and "="');
  ensure(FLAG_TYPES.includes(flag?.type), 'declare it with int(), number(), bool(), choice() or text()');
  const [resolved, isValid] = resolveScalar(flag, sources);
  for (const key of Object.keys(flag))
    if (!OPTIONS.includes(key) && !GENERATED_KEYS.includes(key))
      throw new Error(`it has ${noSuch('option', key, OPTIONS)}`);
  const { count, defaults, keep } = flag;
  const keys = resolveNames(flag.keys, sources);
  ensure(count === undefined || keys === undefined, 'a flag cannot be both a list and a table');
  ensure(count === undefined || (Number.isInteger(count) && count > 0), 'a list needs a count of 1 or more');
  ensure(
    (count ?? keys?.length ?? 1) * (flag.length ?? 1) <= CELL_COUNT * 32,
    'it is larger than the whole array',
  );
  for (const value of [resolved.default, ...Object.values(defaults ?? {})]) {
    ensure(value !== undefined && isValid(value), `it cannot start as ${JSON.stringify(value)}`);
  }
  for (const key of Object.keys(defaults ?? {})) {
    const places = keys ?? Array.from({ length: count ?? 0 }, (_, i) => String(i));
    if (!places.includes(key))
      throw new Error(`its defaults are wrong: it has ${noSuch('entry', key, places)}`);
  }
  const extras = Object.entries({ count, keys, defaults, keep: keep || undefined }).filter(
    ([, value]) => value !== undefined,
  );
  return { ...resolved, ...Object.fromEntries(extras) };
}
