// Turns zod's issues into sentences for an author: what was found, what was expected, what they meant.

import type { $ZodIssue, $ZodRawIssue, $ZodType } from 'zod/v4/core';
import { closest, noSuch } from '../faults/suggest.ts';
import type { KnownNames } from './bind.ts';
import type { Path, UnplacedFault } from './wording.ts';
import { acceptedValues, definitionOf, discriminatorValues } from './zod-internals.ts';

type Issue = $ZodIssue;
type UnionIssue = Issue & { code: 'invalid_union' };
type UnknownKeysIssue = Issue & { code: 'unrecognized_keys' };

/**
 * The names that the schema would have accepted. Only `wordIssue` sees the schema, and `explain` gets a
 * copy of each issue, so they are filed under the array that both copies share: `keys` or `errors`.
 */
const acceptedNames = new WeakMap<object, string[]>();

function rememberAcceptedNames(issue: $ZodRawIssue): void {
  const schema = issue.inst as $ZodType | undefined;
  if (!schema) return;
  const { shape = {}, keyType, discriminator } = definitionOf(schema);
  if (issue.code === 'unrecognized_keys') {
    const keys = keyType ? acceptedValues(keyType as $ZodType) : Object.keys(shape);
    acceptedNames.set(issue.keys, Array.from(keys ?? [], String));
  } else if (issue.code === 'invalid_union' && discriminator !== undefined) {
    acceptedNames.set(issue.errors, Array.from(discriminatorValues(schema), String));
  }
}

function knownKeys(issue: UnknownKeysIssue): string[] {
  return acceptedNames.get(issue.keys) ?? [];
}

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

/** A name that is no typo is probably new, so this says where to add it. */
function unknownReference(typed: string, { noun, names, listedIn }: KnownNames): string {
  const message = noSuch(noun, typed, names);
  return listedIn && !closest(typed, names) ? `${message}. Add it to ${listedIn}` : message;
}

/** zod asks this only where the schema's author gave no message of their own. */
export function wordIssue(issue: $ZodRawIssue): string | undefined {
  const found = `found ${shown(issue.input)}`;
  rememberAcceptedNames(issue);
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

/** How unlikely it is that the author meant this branch of a union. Faults in nested values do not count. */
function distance(branch: Issue[]): number {
  if (isWrongType(branch) || isWrongValue(branch)) return Infinity;
  let total = 0;
  for (const issue of branch) {
    if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys.slice(0, 20)) total += closest(key, knownKeys(issue)) ? 1 : 4;
    } else if (issue.path.length <= 1 && (isMissing(issue) || issue.code === 'invalid_value')) total += 2;
  }
  return total;
}

/** A union inside a union is just more branches. */
function branchesOf(issue: UnionIssue): Issue[][] {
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

/** A discriminated union, whose discriminator selects no branch. */
function explainDiscriminator(issue: UnionIssue, path: Path): string {
  const options = acceptedNames.get(issue.errors) ?? (issue as { options?: unknown[] }).options?.map(String);
  if (!options) return issue.message;
  const discriminator = String(path.at(-1));
  const typed = (issue.input as Record<string, unknown>)[discriminator];
  if (typed === undefined) return `missing key "${discriminator}"`;
  return noSuch(discriminator, typeof typed === 'string' ? typed : shown(typed), options);
}

/** A value that has the wrong type, or is the wrong constant, for every branch of a union. */
function explainMismatch(input: unknown, issues: Issue[]): string {
  const values = issues.flatMap((each) => (each.code === 'invalid_value' ? each.values : []));
  const names = values.filter((value) => typeof value === 'string');
  if (typeof input === 'string' && closest(input, names)) return noSuch('option', input, names);
  const types = issues.flatMap((each) => (each.code === 'invalid_type' ? typeName(each.expected) : []));
  return `expected ${[...new Set([...types, ...values.map(shown)])].join(' or ')}, found ${shown(input)}`;
}

/** In a union of steps, a branch is known by its first key. If the input's is like none of them, lists them. */
function explainUnknownStep(
  input: unknown,
  branches: Issue[][],
  nearest: Issue[],
  path: Path,
): UnplacedFault | undefined {
  const refusals = branches
    .flat()
    .filter((each): each is UnknownKeysIssue => each.code === 'unrecognized_keys' && each.path.length === 0);
  const stepNames = refusals.flatMap((each) => knownKeys(each)[0] ?? []);
  const nearestRefusal = refusals.find((each) => nearest.includes(each));
  if (stepNames.length < 2 || !nearestRefusal) return undefined;
  const nearestKeys = knownKeys(nearestRefusal);
  const [key] = Object.keys(input as object);
  const lacksName = nearest.some((each) => isMissing(each) && each.path[0] === nearestKeys[0]);
  if (!lacksName || closest(key, nearestKeys)) return undefined;
  const message = (): string => `unknown key ${shown(key)}; expected one of "${stepNames.join('", "')}"`;
  return { path: [...path, key], part: 'key', message };
}

function explainUnion(issue: UnionIssue, path: Path): UnplacedFault[] {
  const branches = branchesOf(issue);
  if (branches.length === 0) return [{ path, message: () => explainDiscriminator(issue, path) }];
  if (branches.every((branch) => isWrongType(branch) || isWrongValue(branch)))
    return [{ path, message: () => explainMismatch(issue.input, branches.flat()) }];
  const distances = branches.map(distance);
  const nearest = branches[distances.indexOf(Math.min(...distances))];
  const unknownStep = explainUnknownStep(issue.input, branches, nearest, path);
  return unknownStep ? [unknownStep] : explain(nearest, path);
}

export function explain(issues: Issue[], base: Path = []): UnplacedFault[] {
  // A mistyped key is reported once, though zod also reports the right key as missing.
  const unknownKeys = new Map<string, string[]>();
  for (const issue of issues)
    if (issue.code === 'unrecognized_keys') unknownKeys.set(issue.path.join('/'), issue.keys);

  return issues.flatMap((issue, i): UnplacedFault[] => {
    // zod checks the length even of a value of the wrong type. The wrong type is enough to report.
    const before = issues[i - 1];
    if (
      issue.code.startsWith('too_') &&
      before?.code === 'invalid_type' &&
      String(before.path) === String(issue.path)
    )
      return [];
    const path = [...base, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
      const message = (key: string): string => noSuch('key', key, knownKeys(issue)).replace('no', 'unknown');
      return issue.keys.map((key) => ({ path: [...path, key], part: 'key', message: () => message(key) }));
    }
    if (isMissing(issue)) {
      const key = String(path.at(-1));
      const isMistyped = unknownKeys
        .get(issue.path.slice(0, -1).join('/'))
        ?.some((typed) => closest(typed, [key]));
      return isMistyped ? [] : [{ path, message: () => `missing key "${key}"` }];
    }
    if (issue.code === 'invalid_union') return explainUnion(issue, path);
    if (issue.code === 'invalid_key')
      return explain(issue.issues, path).map((each) => ({ ...each, part: 'key' }));
    if (issue.code === 'custom' && issue.params?.isWarning)
      return [{ path, message: () => issue.message, isWarning: true }];
    const known = issue.code === 'custom' ? (issue.params?.known as KnownNames | undefined) : undefined;
    return [
      {
        path,
        message: () => (known ? unknownReference(issue.input as string, known) : issue.message),
      },
    ];
  });
}
