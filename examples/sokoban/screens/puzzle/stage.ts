// A level is rows of text in the usual Sokoban notation. `gameflag check` reports each fault at its row.

import type { Point } from 'gameflag';
import * as z from 'zod';
import { beside, DIRECTIONS, find, isSolved, type Level } from './rules.ts';

const LEGEND = '# wall, @ keeper, $ crate, . goal, * crate on a goal, + keeper on a goal, or a space';

export const stage = z.object({
  title: z.string(),
  rows: z
    .array(
      z
        .string()
        .max(20)
        .regex(/^[#@$.*+ ]*$/, `a row holds only ${LEGEND}`),
    )
    .max(9)
    .superRefine(checkRows)
    .describe(LEGEND),
});

export function readLevel(rows: string[]): Level {
  const walls = cellsOf(rows, '#');
  const [keeper] = cellsOf(rows, '@+');
  const floor = [keeper];
  for (const cell of floor) {
    for (const direction of Object.values(DIRECTIONS)) {
      const next = beside(cell, direction);
      if (rows[next.y]?.[next.x] && !find(walls, next) && !find(floor, next)) floor.push(next);
    }
  }
  return { walls, floor, goals: cellsOf(rows, '.*+'), start: { keeper, crates: cellsOf(rows, '$*') } };
}

function cellsOf(rows: string[], marks: string): Point[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? { x, y } : [])));
}

function checkRows(rows: string[], context: z.RefinementCtx): void {
  function fault(message: string, cell?: Point): void {
    context.addIssue({ code: 'custom', message, path: cell ? [cell.y] : [] });
  }

  const keepers = cellsOf(rows, '@+');
  if (keepers.length !== 1) return fault(`a level needs one keeper (@), not ${keepers.length}`, keepers[1]);

  const level = readLevel(rows);
  const { floor, goals, start } = level;
  if (start.crates.length !== goals.length) {
    fault(`each crate ($) needs one goal (.): found ${start.crates.length} and ${goals.length}`);
  } else if (isSolved(level, start)) fault('a level needs a crate ($) that is not yet on a goal');

  const gap = floor.find((cell) =>
    Object.values(DIRECTIONS).some(({ x, y }) => !rows[cell.y + y]?.[cell.x + x]),
  );
  if (gap) fault(`the keeper can walk out of the level at character ${gap.x + 1} of this row`, gap);

  for (const cell of [...start.crates, ...goals]) {
    if (!find(floor, cell)) fault(`character ${cell.x + 1} of this row is walled off from the keeper`, cell);
  }
}
