// Notices changes to anything that a game's top-level variables hold, however deeply and by whatever alias.
// Such state is in no save. What a closure or a #private field holds cannot be seen from here: the callers
// find that by playing a screen twice.

import { inspect } from 'node:util';
import type { Fault } from '../../runtime/faults/fault.ts';
import { escapeRegExp, faultInSource } from '../project/files.ts';
import { DEFAULT_EXPORT, type ModuleScope } from './module-scopes.ts';

interface Variable {
  file: string;
  name: string;
}

export interface ModuleChange extends Variable {
  /** Such as `START.pos.x changed from 0 to 13`. */
  description: string;
}

/** One object, or one module's scope, as a list of values. */
interface Contents {
  read(): ArrayLike<unknown>;
  /** How code would write the value at this index. */
  pathOf(index: number): string;
}

interface Watched extends Contents {
  variableOf(index: number): Variable;
  original: ArrayLike<unknown>;
}

export const WHERE_STATE_HIDES =
  'a closure or a #private field made at module level, a default in a schema, or globalThis';

const shown = (value: unknown): string =>
  inspect(value, { depth: 0, maxArrayLength: 4, maxStringLength: 30, breakLength: Infinity });

function contentsOf(object: object, path: string): Contents {
  if (object instanceof RegExp) return { read: () => [object.lastIndex], pathOf: () => `${path}.lastIndex` };
  if (object instanceof Date) return { read: () => [object.getTime()], pathOf: () => `${path}.getTime()` };
  if (object instanceof Map) {
    const keys = [...object.keys()];
    return {
      read: () => [object.size, ...keys.map((key) => object.get(key))],
      pathOf: (index) => (index === 0 ? `${path}.size` : `${path}.get(${shown(keys[index - 1])})`),
    };
  }
  if (object instanceof Set)
    return {
      read: () => [object.size, ...object],
      pathOf: (index) => (index === 0 ? `${path}.size` : `[...${path}][${index - 1}]`),
    };
  if (object instanceof DataView)
    return contentsOf(new Uint8Array(object.buffer, object.byteOffset, object.byteLength), path);
  if (Array.isArray(object) || ArrayBuffer.isView(object))
    return { read: () => object as ArrayLike<unknown>, pathOf: (index) => `${path}[${index}]` };
  // A getter is left alone: calling it could change something, or give a new object each time.
  const keys = Object.keys(object).filter((key) => 'value' in Object.getOwnPropertyDescriptor(object, key)!);
  return {
    read: () => [Object.keys(object).length, ...keys.map((key) => Reflect.get(object, key))],
    pathOf: (index) => (index === 0 ? `Object.keys(${path}).length` : `${path}.${keys[index - 1]}`),
  };
}

/**
 * A zod schema fills caches of its own as it is used, and they do not affect play. Functions with no
 * properties are most of a game's objects, and are skipped for speed.
 */
function isWorthWatching(value: unknown): value is object {
  if (typeof value === 'function') return Object.keys(value).length > 0;
  return typeof value === 'object' && value !== null && value !== globalThis && !('_zod' in value);
}

function firstDifference(original: ArrayLike<unknown>, now: ArrayLike<unknown>): number {
  const length = Math.max(original.length, now.length);
  for (let index = 0; index < length; index++) if (!Object.is(original[index], now[index])) return index;
  return -1;
}

export class ModuleState {
  readonly #watched: Watched[] = [];

  /** Remembers the values as they are now. Call it once every module has loaded. */
  constructor(scopes: readonly ModuleScope[]) {
    const watch = (contents: Contents, variableOf: Watched['variableOf']): void =>
      void this.#watched.push({ ...contents, variableOf, original: Array.from(contents.read()) });
    for (const { file, read } of scopes) {
      const names = Object.keys(read()).map((name) => (name === DEFAULT_EXPORT ? 'default' : name));
      watch({ read: () => Object.values(read()), pathOf: (index) => names[index] }, (index) => ({
        file,
        name: names[index],
      }));
    }
    // The list grows as it is walked, breadth first, so each object is named by its shortest path.
    const seen = new Set<object>();
    for (const { original, pathOf, variableOf } of this.#watched) {
      for (let index = 0; index < original.length; index++) {
        const value = original[index];
        if (!isWorthWatching(value) || seen.has(value)) continue;
        seen.add(value);
        const variable = variableOf(index);
        watch(contentsOf(value, pathOf(index)), () => variable);
      }
    }
  }

  /** What differs from the remembered values: at most one change for each variable. */
  changes(): ModuleChange[] {
    const changes: ModuleChange[] = [];
    for (const { original, read, pathOf, variableOf } of this.#watched) {
      const now = read();
      const index = firstDifference(original, now);
      if (index < 0 || changes.some((change) => isSameVariable(change, variableOf(index)))) continue;
      const description = `${pathOf(index)} changed from ${shown(original[index])} to ${shown(now[index])}`;
      changes.push({ ...variableOf(index), description });
    }
    return changes;
  }
}

export function isSameVariable(one: Variable, other: Variable): boolean {
  return one.file === other.file && one.name === other.name;
}

/** Points at the declaration of the variable that changed. */
export function faultOfChange(root: string, { file, name, description }: ModuleChange): Fault {
  const declaration = new RegExp(
    `(?<=^(?:export|const|let|var|class|function|enum)\\b[^=(\\n]*)(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`,
    'm',
  );
  const advice = description.includes('.lastIndex ')
    ? 'drop the "g" or "y" flag, or make the regular expression inside main'
    : 'make it inside main, copy it with structuredClone, or keep it in a flag';
  return faultInSource(
    root,
    [file],
    declaration,
    `${description}, and no save holds module-level state; ${advice}`,
  );
}
