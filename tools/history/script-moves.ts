// Works out the new names of one step's events and labels.

import { startLabel } from '../../runtime/kits/scripts/labels.ts';
import { lookUp, type Moves } from '../../runtime/project/update.ts';
import { type ScriptName, scriptNameOf, trail } from './names.ts';
import type { PlaceFinder } from './place-moves.ts';
import type { Step } from './step.ts';

/** By the place's new name: old names to new, or to `null` where one was dropped on purpose. */
export type ScriptRenames = Record<ScriptName['kind'], Map<string, Map<string, string | null>>>;

/** The rename of a `once` event's key, as in `'once.field/cave/chest': 'field/cave/box'`, renames the event. */
function declared(key: string, target: string | null): [ScriptName, string | null] | undefined {
  const script = scriptNameOf(key);
  if (script) return [script, target];
  const [, place, name] = /^once\.([^/]+\/[^/]+)\/(.*)$/s.exec(key) ?? [];
  return place ? [{ place, kind: 'event', name }, target && target.split('/').slice(2).join('/')] : undefined;
}

/** An entry may name its stage as it was before the step, or as it is after. */
export function scriptRenames({ renames, newRenames }: Step, find: PlaceFinder): ScriptRenames {
  const result: ScriptRenames = { label: new Map(), event: new Map() };
  for (const key of newRenames) {
    const [script, target = null] = declared(key, renames[key]) ?? [];
    const found = script && find(script.place);
    if (!found) continue;
    const place = script.place.includes('/') ? found : found.split('/')[0];
    const byPlace = result[script.kind];
    byPlace.set(place, (byPlace.get(place) ?? new Map()).set(script.name, target));
  }
  return result;
}

/** Each old name, with the last that it leads to. */
function followed(renames: ReadonlyMap<string, string | null> = new Map()): [string, string][] {
  return [...renames.keys()]
    .map((old): [string, string] => [old, trail(old, (name) => renames.get(name) ?? undefined).at(-1)!])
    .filter(([old, name]) => old !== name);
}

/** Every way that `outer/inner` could have been spelled before the moves. */
function oldSpellings(label: string, moves: [string, string][]): string[] {
  const parts = label
    .split('/')
    .map((part) => [part, ...moves.filter(([, name]) => name === part).map(([old]) => old)]);
  return parts
    .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head}/${tail}`)))
    .filter((spelling) => spelling !== label);
}

export function labelMoves({ after }: Step, { label, event }: ScriptRenames): Record<string, Moves> {
  const places = [...new Set([...label.keys(), ...event.keys()])].map((place) => {
    const labels = followed(label.get(place));
    const inner = (lookUp(after.innerLabels, place) ?? []).flatMap((name) =>
      oldSpellings(name, labels).map((old) => [old, name]),
    );
    const starts = followed(event.get(place)).map((names) => names.map(startLabel));
    return [place, Object.fromEntries([...labels, ...inner, ...starts])];
  });
  return Object.fromEntries(places);
}

export function eventMoves({ event }: ScriptRenames): Record<string, Moves> {
  return Object.fromEntries([...event].map(([place, names]) => [place, Object.fromEntries(followed(names))]));
}
