// The flags that a game's Yarn adds to it, and the first values that it gives to flags of the game's own.

import type { Fault } from '../../runtime/faults/fault.ts';
import type { Program } from '../yarn/check/program.ts';
import { faultAt } from '../yarn/check/findings.ts';
import type { GivenVariable, NewFlag } from '../yarn/emit/variables.ts';
import type { Declaration, FlagGroup } from './assign-cells.ts';
import { type NameSources, resolveFlag } from './resolve-flag.ts';

/** A story's flags list their own options and keys. */
const NO_NAMES: NameSources = { marked: () => [], stages: {}, tables: {} };

const NUMBERS: FlagGroup = {
  name: "Yarn's number variables",
  advice: `A Yarn number takes 2 cells unless a stage narrows it, as in "$flags": { "trust": { "type": "int", "min": 0, "max": 9 } }`,
};
const VISITS: FlagGroup = {
  name: "Yarn's visits",
  advice:
    'A node takes 16 bits if it has "tracking: always" or visited_count() names it, and 1 if only visited() does',
};
const TURNS: FlagGroup = {
  name: "Yarn's line and node groups",
  advice: 'Each member of a group takes 1 bit, or 3 if the group has conditions; "if" with dice() takes none',
};
const ONCE: FlagGroup = { name: "Yarn's once marks", advice: 'Each "once" takes 1 bit' };

function groupOf({ name, flag }: NewFlag): FlagGroup | undefined {
  if (flag.keys) return name === 'yarnOnce' ? ONCE : TURNS;
  if (flag.type === 'int') return VISITS;
  return flag.type === 'number' ? NUMBERS : undefined;
}

export function declarationsOf(flags: readonly NewFlag[], faults: Fault[]): Declaration[] {
  return flags.flatMap((each): Declaration[] => {
    const { name, flag, place } = each;
    const fault = (message: string): Fault => faultAt(place, message);
    const group = groupOf(each);
    try {
      return [{ name, flag: resolveFlag(name, flag, NO_NAMES), file: place.file.file, fault, group }];
    } catch (error) {
      faults.push(
        fault(`${group?.name ?? `flag "${name}"`}: ${(error as Error).message}. ${group?.advice ?? ''}`),
      );
      return [];
    }
  });
}

/**
 * `<<declare>>` gives the first value of a flag that has none to speak of, so that narrowing a variable, or
 * using a screen's flag, does not change what the story starts with. Changes `declarations` to that end.
 */
export function adoptFirstValues(
  programs: readonly Program[],
  given: ReadonlyMap<string, GivenVariable>,
  declarations: Declaration[],
): Fault[] {
  const adopted = new Map<string, unknown>();
  const variables = programs.flatMap((program) => [...program.variables.values()]);
  return variables.flatMap(({ name, origin, initial, smart, place }): Fault[] => {
    if (origin !== 'declared' || !given.has(name)) return [];
    if (smart)
      return [faultAt(place, `$${name} cannot be a smart variable: the game has a flag of that name`)];
    const { path, flag } = given.get(name)!;
    const [flagName, key] = path.split(/\.(.*)/);
    const start = adopted.get(path) ?? Object(flag.defaults)[key] ?? flag.default;
    const isOpen = key === undefined && !adopted.has(path);
    adopted.set(path, initial);
    if (start === initial) return [];
    const own = declarations.filter((each) => each.name === flagName);
    if (!isOpen || own.some(({ written }) => !written || written.default)) {
      const values = `starts as ${JSON.stringify(initial)} here, but the game's flag starts as ${JSON.stringify(start)}`;
      return [faultAt(place, `$${name} ${values}; make them agree, or remove this line`)];
    }
    try {
      for (const each of own) each.flag = resolveFlag(flagName, { ...each.flag, default: initial }, NO_NAMES);
      return [];
    } catch (error) {
      return [faultAt(place, `flag "${name}": ${(error as Error).message}`)];
    }
  });
}
