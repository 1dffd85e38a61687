// Data names a single value by a path: "score", or "items.potion" inside a table or list.

import { unknownName } from '../faults/unknown-name.ts';
import type { Scalar } from './declare.ts';
import type { FlagView } from './view.ts';

export function flagPaths(flags: FlagView): string[] {
  return Object.entries(flags).flatMap(([name, value]) =>
    typeof value === 'object' ? Object.keys(value).map((key) => `${name}.${key}`) : name,
  );
}

/** The object that has the path's value, and the value's key in it. */
function holderOf(flags: FlagView, path: string): [Record<string, Scalar>, string] {
  const dot = path.indexOf('.');
  const holder = (dot < 0 ? flags : flags[path.slice(0, dot)]) as Record<string, Scalar>;
  const key = path.slice(dot + 1);
  if (
    typeof holder !== 'object' ||
    !Object.prototype.propertyIsEnumerable.call(holder, key) ||
    typeof holder[key] === 'object'
  ) {
    throw unknownName('flag', path, flagPaths(flags));
  }
  return [holder, key];
}

export function readFlag(flags: FlagView, path: string): Scalar {
  const [holder, key] = holderOf(flags, path);
  return holder[key];
}

export function writeFlag(flags: FlagView, path: string, value: Scalar): void {
  const [holder, key] = holderOf(flags, path);
  holder[key] = value;
}

/** Sets a flag from text that a person typed, in an address, a command or the dev panel. */
export function writeTypedFlag(flags: FlagView, path: string, typed: string): void {
  const type = typeof readFlag(flags, path);
  if (type === 'string') return writeFlag(flags, path, typed);
  const isValid =
    type === 'boolean' ? /^(true|false|0|1)$/.test(typed) : /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/.test(typed);
  if (!isValid) {
    const wanted = type === 'boolean' ? 'true or false' : 'a number';
    throw new Error(`flag "${path}" takes ${wanted}, not ${JSON.stringify(typed)}`);
  }
  writeFlag(flags, path, type === 'boolean' ? typed === 'true' || typed === '1' : Number(typed));
}
