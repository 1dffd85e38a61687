// Finds the entries of `renames` that point nowhere, or away from a name still in use. Both misplace values.

import type { Fault } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { lookUp } from '../../runtime/project/update.ts';
import { type Names, type ScriptName, scriptNameOf, trail } from '../history/names.ts';
import { placeFinder } from '../history/place-moves.ts';
import { stepsOf } from '../history/step.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { eventsIn } from '../project/names-today.ts';

const inUse = (name: string): string =>
  `"${name}" is renamed or dropped here, but still in use; an old name cannot be used again`;

/** The names that a release dropped. Old saves still hold their values, even if the entry is deleted. */
function droppedIn(history: readonly Names[]): Record<string, null> {
  const entries = Object.entries<string | null>(Object.assign({}, ...history.map(({ renames }) => renames)));
  return Object.fromEntries(entries.flatMap(([key, to]) => (to === null ? [[key, to]] : [])));
}

export function brokenRenames({ root, project, history, stageValues }: LoadedProject): Fault[] {
  const step = stepsOf(history).at(-1)!;
  const find = placeFinder(step);
  const { renames } = project.game;
  const newKeys = new Set(step.newRenames);
  const isRenamedAgain = (name: string): boolean =>
    Object.keys(renames).some((each) => each.endsWith(`.${name}`) || each.endsWith(`:${name}`));

  function faultOfScript({ place, kind, name }: ScriptName, to: string): string | undefined {
    const found = find(place);
    if (!found) return `the game has no screen or stage "${place}"`;
    // A label in code may be computed, so there is no list to check it against.
    if (!place.includes('/'))
      return kind === 'label' ? undefined : 'an event is named as "screen/stage/event:name"';
    const { labels, innerLabels } = step.after;
    const names =
      kind === 'event'
        ? Object.keys(eventsIn(stageValues.get(found)))
        : [labels, innerLabels].flatMap((byStage) => lookUp(byStage, found) ?? []);
    if (names.includes(name)) return inUse(name);
    return names.includes(to) || isRenamedAgain(to) ? undefined : `"${found}" has ${noSuch(kind, to, names)}`;
  }

  function faultOfFlag(from: string, to: string | null): string | undefined {
    const [owner, member] = from.split(/\.(.*)/s);
    const spellings = trail(owner, (old) => lookUp(renames, old) ?? undefined);
    const name = spellings.findLast((each) => Object.hasOwn(project.flags, each)) ?? spellings.at(-1)!;
    const flag = lookUp(project.flags, name);
    const members = [...(flag?.options ?? []), ...(flag?.keys ?? [])];
    if (member === undefined ? Object.hasOwn(project.flags, from) : members.includes(member)) {
      if (!Object.hasOwn(renames, from))
        return `a release dropped "${from}", and old saves still hold its value; give the new one another name`;
      return to === null || newKeys.has(from)
        ? inUse(from)
        : `${inUse(from)} until you delete this entry, which released.json has recorded`;
    }
    // A released entry was checked in its day, and what it led to may since have been moved or dropped.
    if (to === null || renames[name] === null || !newKeys.has(from)) return undefined;
    if (!flag) return noSuch('flag', name, Object.keys(project.flags));
    const isMoved = project.updates.some(({ keys, options }) =>
      [keys, options].some((moves) => lookUp(lookUp(moves, name), member) !== undefined),
    );
    return member === undefined || members.includes(to) || isRenamedAgain(to) || isMoved
      ? undefined
      : `flag "${name}" has ${noSuch('option or key', to, members)}`;
  }

  return Object.entries({ ...droppedIn(history), ...renames }).flatMap(([from, to]) => {
    const script = scriptNameOf(from);
    const message = script
      ? to !== null && newKeys.has(from) && faultOfScript(script, to)
      : faultOfFlag(from, to);
    return message ? [faultInSource(root, ['game.ts'], from, message)] : [];
  });
}
