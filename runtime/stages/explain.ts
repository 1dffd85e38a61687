// Turns zod's issues into sentences for an author: what was found, what was expected, what they meant.

import type { $ZodIssue, $ZodObjectDef, $ZodRawIssue, $ZodRecordDef } from 'zod/v4/core';
import { closest, noSuch } from '../faults/suggest.ts';
import type { Known } from './bind.ts';
import type { Path } from './json.ts';

export interface Complaint {
  path: Path;
  part?: 'key';
  isWarning?: boolean;
  /** Worked out only if it is shown: a suggestion costs a search. */
  message(): string;
}

type Issue = $ZodIssue & { knownKeys?: string[] };

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  null: 'null',
  object: 'an object',
  record: 'an object',
};

function typeName(type: string): string {
  return TYPE_NAMES[type] ?? `a ${type}`;
}

function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** zod asks this only where the schema's author gave no message of their own. */
export function wordIssue(issue: $ZodRawIssue): string | undefined {
  const found = `found ${shown(issue.input)}`;
  if (issue.code === 'unrecognized_keys') {
    const { shape = {}, keyType } = (issue.inst?._zod.def ?? {}) as Partial<
      $ZodObjectDef & Pick<$ZodRecordDef, 'keyType'>
    >;
    Object.assign(issue, { knownKeys: Array.from(keyType?._zod.values ?? Object.keys(shape), String) });
  }
  if (issue.code === 'invalid_type') return `expected ${typeName(issue.expected)}, ${found}`;
  if (issue.code === 'invalid_value') {
    return typeof issue.input === 'string' && issue.values.every((value) => typeof value === 'string')
      ? noSuch('option', issue.input, issue.values)
      : `expected ${issue.values.map(shown).join(' or ')}, ${found}`;
  }
  if (issue.code === 'not_multiple_of') return `expected a multiple of ${issue.divisor}, ${found}`;
  if (issue.code === 'invalid_format') {
    const part = issue.prefix ?? issue.suffix ?? issue.includes;
    if (part !== undefined)
      return `expected text that ${issue.format.replace('_', ' ')} ${shown(part)}, ${found}`;
    const isPattern = issue.format === 'regex' || issue.format === 'template_literal';
    return `expected ${isPattern ? `text that matches ${issue.pattern}` : `a valid ${issue.format}`}, ${found}`;
  }
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return undefined;
  const limit = issue.code === 'too_small' ? issue.minimum : issue.maximum;
  const bound = issue.exact
    ? `exactly ${limit}`
    : issue.code === 'too_small'
      ? `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`
      : `${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
  if (typeof issue.input === 'number') return `expected ${bound}, ${found}`;
  const units = typeof issue.input === 'string' ? ['character', 'characters'] : ['entry', 'entries'];
  const unit = units[limit === 1 ? 0 : 1];
  return `expected ${bound} ${unit}, found ${(issue.input as unknown[]).length}`;
}

function isMissing(issue: Issue): boolean {
  return issue.input === undefined && issue.path.length > 0 && issue.code !== 'custom';
}

function isWrongType(branch: Issue[]): boolean {
  return branch.some((issue) => issue.path.length === 0 && issue.code === 'invalid_type');
}

/** How unlikely it is that the author meant this branch of a union. Faults deeper down say little. */
function distance(branch: Issue[]): number {
  if (isWrongType(branch) || isWrongValue(branch)) return Infinity;
  let total = 0;
  for (const issue of branch) {
    if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys.slice(0, 20)) total += closest(key, issue.knownKeys ?? []) ? 1 : 4;
    } else if (issue.path.length <= 1 && (isMissing(issue) || issue.code === 'invalid_value')) total += 2;
  }
  return total;
}

/** A union inside a union is just more branches. */
function branchesOf(issue: Issue & { code: 'invalid_union' }): Issue[][] {
  return issue.errors.flatMap((branch): Issue[][] => {
    const [first] = branch;
    return first?.code === 'invalid_union' && first.path.length === 0 && first.errors.length > 0
      ? branchesOf(first)
      : [branch];
  });
}

function isWrongValue(branch: Issue[]): boolean {
  return branch.some((issue) => issue.path.length === 0 && issue.code === 'invalid_value');
}

function explainUnion(issue: Issue & { code: 'invalid_union' }, path: Path): Complaint[] {
  const branches = branchesOf(issue);
  if (branches.length === 0) {
    const { discriminator, options = [] } = issue as { discriminator?: string; options?: unknown[] };
    if (discriminator === undefined) return [{ path, message: () => issue.message }];
    const typed = (issue.input as Record<string, unknown>)[discriminator];
    const message = (): string =>
      typed === undefined
        ? `missing key "${discriminator}"`
        : noSuch(discriminator, typeof typed === 'string' ? typed : shown(typed), options.map(String));
    return [{ path, message }];
  }
  if (branches.every((branch) => isWrongType(branch) || isWrongValue(branch))) {
    const values = branches.flat().flatMap((each) => (each.code === 'invalid_value' ? each.values : []));
    const { input } = issue;
    const names = values.filter((value) => typeof value === 'string');
    if (typeof input === 'string' && closest(input, names))
      return [{ path, message: () => noSuch('option', input, names) }];
    const types = branches
      .flat()
      .flatMap((each) => (each.code === 'invalid_type' ? typeName(each.expected) : []))
      .concat(values.map(shown));
    return [
      { path, message: () => `expected ${[...new Set(types)].join(' or ')}, found ${shown(issue.input)}` },
    ];
  }
  const distances = branches.map(distance);
  const nearest = branches[distances.indexOf(Math.min(...distances))];
  // Where each branch is known by its first key, as steps are, and none is even close: list those keys.
  const strays = branches
    .flat()
    .filter((each) => each.code === 'unrecognized_keys' && each.path.length === 0);
  const heads = strays.flatMap((each) => each.knownKeys?.[0] ?? []);
  const [key] = heads.length > 1 ? Object.keys(issue.input as object) : [];
  const stray = strays.find((each) => nearest.includes(each));
  const isHeadless = nearest.some((each) => isMissing(each) && each.path[0] === stray?.knownKeys?.[0]);
  if (key !== undefined && isHeadless && !closest(key, stray!.knownKeys!)) {
    return [
      {
        path: [...path, key],
        part: 'key',
        message: () => `unknown key ${shown(key)}; expected one of "${heads.join('", "')}"`,
      },
    ];
  }
  return explain(nearest, path);
}

export function explain(issues: Issue[], base: Path = []): Complaint[] {
  // A mistyped key is one slip, though zod also reports the right key as missing.
  const strays = new Map<string, string[]>();
  for (const issue of issues)
    if (issue.code === 'unrecognized_keys') strays.set(issue.path.join('/'), issue.keys);

  return issues.flatMap((issue, i): Complaint[] => {
    // zod measures anything that has a length, even a value of the wrong type.
    const before = issues[i - 1];
    if (
      issue.code.startsWith('too_') &&
      before?.code === 'invalid_type' &&
      String(before.path) === String(issue.path)
    )
      return [];
    const path = [...base, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
      const message = (key: string): string =>
        noSuch('key', key, issue.knownKeys ?? []).replace('no', 'unknown');
      return issue.keys.map((key) => ({ path: [...path, key], part: 'key', message: () => message(key) }));
    }
    if (isMissing(issue)) {
      const key = String(path.at(-1));
      const isMistyped = strays
        .get(issue.path.slice(0, -1).join('/'))
        ?.some((stray) => closest(stray, [key]));
      return isMistyped ? [] : [{ path, message: () => `missing key "${key}"` }];
    }
    if (issue.code === 'invalid_union') return explainUnion(issue, path);
    if (issue.code === 'invalid_key')
      return explain(issue.issues, path).map((each) => ({ ...each, part: 'key' }));
    if (issue.code === 'custom' && issue.params?.isWarning)
      return [{ path, message: () => issue.message, isWarning: true }];
    const known = issue.code === 'custom' ? (issue.params?.known as Known | undefined) : undefined;
    return [
      {
        path,
        message: () => (known ? noSuch(known.noun, issue.input as string, known.names) : issue.message),
      },
    ];
  });
}
