// Sokoban, in cells. A move makes a new position and leaves the old one alone, so undo is a list.

import type { Point } from 'gameflag';

export interface Position {
  keeper: Point;
  crates: Point[];
}

export interface Level {
  walls: Point[];
  goals: Point[];
  /** Every cell that the walls enclose. */
  floor: Point[];
  start: Position;
}

export const WAYS = ['up', 'down', 'left', 'right'] as const;
export type Way = (typeof WAYS)[number];

export const DIRECTIONS: Record<Way, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function find(cells: Point[], { x, y }: Point): Point | undefined {
  return cells.find((cell) => cell.x === x && cell.y === y);
}

export function beside(cell: Point, direction: Point): Point {
  return { x: cell.x + direction.x, y: cell.y + direction.y };
}

/** The position after one step, or nothing if the way is blocked. */
export function move({ walls }: Level, from: Position, direction: Point): Position | undefined {
  const keeper = beside(from.keeper, direction);
  if (find(walls, keeper)) return undefined;
  const pushed = find(from.crates, keeper);
  const beyond = beside(keeper, direction);
  if (pushed && (find(walls, beyond) || find(from.crates, beyond))) return undefined;
  return { keeper, crates: from.crates.map((crate) => (crate === pushed ? beyond : crate)) };
}

export function isSolved({ goals }: Level, { crates }: Position): boolean {
  return crates.every((crate) => find(goals, crate));
}
