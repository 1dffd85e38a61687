// Gives each of a game's Yarn variables a flag: the game's own flag of that name, or else a new one.

import type { Fault } from '../../../runtime/faults/fault.ts';
import { closest } from '../../../runtime/faults/suggest.ts';
import type { FlagDescription } from '../../../runtime/flags/declare.ts';
import type { ResolvedFlag } from '../../../runtime/flags/layout.ts';
import type { BasicType, Enum, Place, Program, Variable } from '../check/program.ts';
import { faultAt } from '../check/findings.ts';
import { type StringValues, stringValuesOf } from './string-values.ts';

/** A flag that a story needs and that the game does not declare. */
export interface NewFlag {
  name: string;
  flag: FlagDescription;
  place: Place;
}

/** One value of a flag that the game declares. */
export interface GivenVariable {
  /** As a step names it. */
  path: string;
  type: BasicType;
  flag: ResolvedFlag;
}

export interface StoredVariable {
  path: string;
  /**
   * The flag holds the names of this enum's cases. Their numbers would change, and spoil saves, when a
   * case is added above them.
   */
  namesCasesOf?: Enum;
}

export interface Variables {
  flags: NewFlag[];
  stored: Map<string, StoredVariable>;
  faults: Fault[];
}

/** By the name that Yarn knows each by, where `_` stands for a character that a variable's name cannot have. */
export function givenVariables(flags: Iterable<[string, ResolvedFlag]>): Map<string, GivenVariable> {
  const given = new Map<string, GivenVariable>();
  for (const [name, flag] of flags) {
    const keys = flag.keys ?? (flag.count && Array.from({ length: flag.count }, (_, i) => i));
    const type = typeof flag.default === 'boolean' ? 'bool' : (typeof flag.default as BasicType);
    for (const path of keys ? keys.map((key) => `${name}.${key}`) : [name]) {
      const spelling = path.replaceAll(/[^\p{L}\p{M}\p{N}_.]/gu, '_');
      if (spelling === path || !given.has(spelling)) given.set(spelling, { path, type, flag });
    }
  }
  return given;
}

function enumFlag({ rawType, cases }: Enum, initial: unknown): FlagDescription {
  const options = rawType === 'string' ? ([...cases.values()] as string[]) : [...cases.keys()];
  return { type: 'choice', options, default: options[[...cases.values()].indexOf(initial as never)] };
}

/** Each variable that takes room. One that a story declares is not also listed where another only uses it. */
function storedVariablesOf(programs: readonly Program[]): Variable[] {
  const all = programs.flatMap(({ variables }) => [...variables.values()]).filter(({ smart }) => !smart);
  const declared = new Set(all.flatMap(({ name, origin }) => (origin === 'declared' ? name : [])));
  return all.filter(({ name, origin }) => origin === 'declared' || !declared.has(name));
}

/** `textLength` is the room for a string that is not only literals. Without it, the game must declare the flag. */
export function planVariables(
  programs: readonly Program[],
  given: ReadonlyMap<string, GivenVariable>,
  textLength?: number,
): Variables {
  const strings = stringValuesOf(
    programs,
    (name) => given.has(name),
    (name) => given.get(name)?.flag.options,
  );
  const result: Variables = { flags: [], stored: new Map(), faults: [] };

  function stringFlag({ name, initial }: Variable, values: StringValues): FlagDescription {
    const { held, compared, computedAt } = values;
    const longest = [...held].reduce((most, text) => Math.max(most, [...text].length), 1);
    if (computedAt && textLength === undefined) {
      const declaration = `"$flags": { "${name}": { "type": "text", "length": ${Math.max(20, longest)} } }`;
      const message = `$${name} gets a text that is only known in play, so it needs a length; give the stage ${declaration}`;
      result.faults.push(faultAt(computedAt, message));
    }
    if (computedAt) return { type: 'text', length: Math.max(longest, textLength ?? 1), default: initial };
    for (const [text, place] of compared) {
      const guess = held.has(text) ? undefined : closest(text, held);
      if (guess === undefined) continue;
      const message = `$${name} is never set to "${text}"; did you mean "${guess}"?`;
      result.faults.push({ ...faultAt(place, message), isWarning: true });
    }
    return { type: 'choice', options: [...new Set([...held, ...compared.keys()])], default: initial };
  }

  function flagOf(variable: Variable): FlagDescription {
    const { name, type, initial } = variable;
    if (typeof type === 'object') return enumFlag(type, initial);
    return type === 'string' ? stringFlag(variable, strings.get(name)!) : { type, default: initial };
  }

  for (const variable of storedVariablesOf(programs)) {
    const { name, type, place } = variable;
    if (given.has(name)) {
      result.stored.set(name, { path: given.get(name)!.path });
      continue;
    }
    if (name.includes('.') && textLength === undefined) {
      // Only a table of the game's has such names. The check of the stage reports each use.
      result.stored.set(name, { path: name });
      continue;
    }
    // A flag's name has no dot, and is not one that every object has.
    const path = name in {} ? `$${name}` : name.replaceAll('.', ':');
    const namesCasesOf = typeof type === 'object' && type.rawType === 'number' ? type : undefined;
    result.stored.set(name, { path, namesCasesOf });
    result.flags.push({ name: path, flag: flagOf(variable), place });
  }
  return result;
}
