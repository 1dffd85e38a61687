// Takes the union of every declared flag, and gives each its place in the array.

import type { FlagDescription } from '../../runtime/flags/declare.ts';
import { FIRST_FREE_CELL, STACK } from '../../runtime/array/cells.ts';
import {
  fieldBits,
  fieldStarts,
  type Layout,
  type PlacedFlag,
  type ResolvedFlag,
} from '../../runtime/flags/layout.ts';
import type { Fault } from '../../runtime/faults/fault.ts';

/** Flags that are small alone, and so are counted together when the array is full. */
export interface FlagGroup {
  name: string;
  advice: string;
}

export interface Declaration {
  name: string;
  flag: ResolvedFlag;
  /** As the author wrote it, before names such as `{ stagesOf }` were looked up. */
  written?: FlagDescription;
  file: string;
  group?: FlagGroup;
  /** A fault that points at this declaration. */
  fault(message: string): Fault;
}

export function cellsForFlags(freeCells: number): number {
  return STACK - FIRST_FREE_CELL - freeCells;
}

/** The bit after a flag's last. */
export function endOf(flag: PlacedFlag): number {
  const last = fieldStarts(flag).at(-1);
  return last === undefined ? flag.bit : last + fieldBits(flag);
}

function differences(a: ResolvedFlag, b: ResolvedFlag): string[] {
  const show = (value: unknown): string => JSON.stringify(value) ?? 'not set';
  // Starting values agree in any order, and whether or not one repeats the default.
  const starts = (flag: ResolvedFlag): string =>
    show(
      Object.entries(flag.defaults ?? {})
        .filter(([, value]) => value !== flag.default)
        .toSorted(),
    );
  const fields =
    a.type === b.type ? (Object.keys({ ...a, ...b }) as (keyof ResolvedFlag)[]) : (['type'] as const);
  return fields
    .filter((field) => (field === 'defaults' ? starts(a) !== starts(b) : show(a[field]) !== show(b[field])))
    .map((field) => `${field} is ${show(b[field])} here and ${show(a[field])} there`);
}

function overflow(declarations: Declaration[], layout: Layout, cells: number, freeCells: number): Fault {
  const users = new Map<FlagGroup | Declaration, { first: Declaration; bits: number }>();
  for (const each of declarations) {
    const user = users.get(each.group ?? each) ?? { first: each, bits: 0 };
    user.bits += endOf(layout[each.name]) - layout[each.name].bit;
    users.set(each.group ?? each, user);
  }
  const largest = [...users.values()]
    .map(({ first, bits }) => ({ ...first, size: Math.ceil(bits / 32) }))
    .toSorted((a, b) => b.size - a.size)
    .slice(0, 5);
  const listed = largest.map(
    ({ name, group, size, file }) => `${group?.name ?? `"${name}"`} ${size} (${file})`,
  );
  const [{ group, fault }] = largest;
  const advice = group ? `${group.advice}. Or` : 'Give whole numbers a min and max, or';
  return fault(
    `flags need ${cells} cells, but the array has room for ${cellsForFlags(freeCells)}. The largest: ${listed.join(', ')}. ${advice} lower freeCells in game.ts`,
  );
}

export function assignCells(
  declarations: Declaration[],
  freeCells: number,
): { layout: Layout; faults: Fault[] } {
  const faults: Fault[] = [];
  const union = new Map<string, Declaration>();
  for (const declaration of declarations) {
    const first = union.get(declaration.name) ?? declaration;
    union.set(declaration.name, first);
    const found = first === declaration ? [] : differences(first.flag, declaration.flag);
    if (found.length === 0) continue;
    const { file, line } = first.fault('');
    faults.push(
      declaration.fault(
        `flag "${first.name}" disagrees with its declaration in ${file}:${line}: ${found.join(', ')}`,
      ),
    );
  }

  // Widest first, so that narrow flags fill up the cells that are left part empty.
  const ordered = [...union.values()].toSorted(
    (a, b) => fieldBits(b.flag) - fieldBits(a.flag) || (a.name < b.name ? -1 : 1),
  );
  const layout: Record<string, PlacedFlag> = {};
  let bit = 0;
  for (const keep of [false, true]) {
    for (const { name, flag } of ordered.filter((each) => (each.flag.keep ?? false) === keep)) {
      layout[name] = { ...flag, bit: fieldStarts({ ...flag, bit })[0] ?? bit };
      bit = endOf(layout[name]);
    }
    // `keep` flags share no cell with the other flags, so that whole cells can be swapped on a load.
    bit = Math.ceil(bit / 32) * 32;
  }

  if (bit / 32 > cellsForFlags(freeCells)) faults.push(overflow(ordered, layout, bit / 32, freeCells));
  return { layout, faults };
}
