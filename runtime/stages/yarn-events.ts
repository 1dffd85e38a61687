// A stage's `$yarn` files reach the runtime as events, in `<stage>.json.gameflag.json`.

import { type Fault, throwFaults } from '../faults/fault.ts';
import type { Converted } from './converted.ts';
import type { JsonFile } from './json.ts';
import { faultByMap, type SourceMap } from './source-map.ts';

export interface YarnEvents {
  /** A whole event for each node, and only the `do` of a JSON event that has a node as its body. */
  events: Record<string, object>;
  /** Its paths start inside `events`. */
  sourceMap: SourceMap;
}

/** The stage as if all its events had been written in it, except that faults name the `.yarn` files. */
export function withYarnEvents(json: JsonFile, { events, sourceMap }: YarnEvents): JsonFile {
  const stage = json.value as { events?: Record<string, object> };
  const all = { ...stage.events };
  for (const [name, event] of Object.entries(events)) all[name] = { ...stage.events?.[name], ...event };
  return {
    ...json,
    value: { ...stage, events: all },
    faultAt: (path, message, part) =>
      (path[0] === 'events' && faultByMap(sourceMap, path.slice(1), inWordsOfYarn(message, path))) ||
      json.faultAt(path, message, part),
  };
}

/** In Yarn an option is an answer, so a word that a command does not take is named by its field. */
function inWordsOfYarn(message: string, path: readonly PropertyKey[]): string {
  const field = path.findLast((key) => typeof key === 'string');
  return message.replace(/^no option /, () => `"${field}" cannot be `);
}

/** Adds to `faults` those that leave the events usable, and throws any others. */
export function withConvertedYarn(json: JsonFile, bytes: Uint8Array, faults: Fault[]): JsonFile {
  const converted: Converted = JSON.parse(new TextDecoder().decode(bytes));
  if (!converted.data) throwFaults(converted.faults);
  faults.push(...converted.faults);
  return withYarnEvents(json, converted.data as YarnEvents);
}
