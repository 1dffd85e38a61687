import { CELL_COUNT, FIRST_FREE_CELL, SCREEN, STACK, STAGE } from '../../runtime/array/cells.ts';
import { cellOfBit, type PlacedFlag } from '../../runtime/flags/layout.ts';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { cellsForFlags, endOf } from '../project/assign-cells.ts';
import { loadProject } from '../project/load-project.ts';
import type { Command } from './command.ts';

function span(from: number, to: number): string {
  return from === to ? String(from) : `${from}-${to}`;
}

function describe({ type, min, max, options, length, count, keys, keep }: PlacedFlag): string {
  const isBounded = type === 'int' && max! - min! < 2 ** 32 - 1;
  return [
    count && `list of ${count}`,
    keys && `table of ${keys.length}`,
    type,
    isBounded && `${min} to ${max}`,
    type === 'number' && min !== undefined && `from ${min}`,
    type === 'number' && max !== undefined && `up to ${max}`,
    (options ?? length) && `of ${options?.length ?? length}`,
    keep && '(keep)',
  ]
    .filter(Boolean)
    .join(' ');
}

function aligned(rows: string[][]): string {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0)));
  const line = (row: string[]): string => row.map((text, i) => text.padEnd(widths[i])).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

const flags: Command = {
  about: 'Print what each cell of the array holds, and what is free',
  async run(_, __, { cwd, print }): Promise<void> {
    const { project, screens, declarations, faults } = await loadProject(cwd);
    throwFaults([...faults, ...screens.flatMap((screen) => screen.fault ?? [])]);
    const { freeCells } = project.game;
    const placed = Object.entries(project.flags).toSorted(([, a], [, b]) => b.bit - a.bit);
    const used = Math.ceil(Math.max(0, ...placed.map(([, flag]) => endOf(flag))) / 32);
    const free = cellsForFlags(freeCells) - used;
    const rangeRow = (first: number, count: number, what: string): string[][] =>
      count > 0 ? [[span(first, first + count - 1), '', `(${what})`]] : [];
    print(
      aligned([
        ['Cells', 'Bits', 'Flag', 'Type', 'Declared by'],
        ...rangeRow(SCREEN, 1, 'screen'),
        ...rangeRow(STAGE, 1, 'stage'),
        ...rangeRow(FIRST_FREE_CELL, freeCells, 'for use by number'),
        ...rangeRow(FIRST_FREE_CELL + freeCells, free, 'free'),
        ...placed.map(([name, flag]) => [
          span(cellOfBit(Math.max(flag.bit, endOf(flag) - 1)), cellOfBit(flag.bit)),
          String(endOf(flag) - flag.bit),
          name,
          describe(flag),
          declarations.flatMap((each) => (each.name === name ? each.file : [])).join(', '),
        ]),
        ...rangeRow(STACK, CELL_COUNT - STACK, "the runner's own"),
      ]),
    );
    print(`\nNamed flags take ${used} of ${used + free} cells; ${free} are free.`);
  },
};

export default flags;
