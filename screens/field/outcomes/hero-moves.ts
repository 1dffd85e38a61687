// Where a script's `move` leaves the hero. Walls stop it, and people do not, since a script may have moved them.

import type { Effect, Point } from 'gameflag';
import type * as z from 'zod';
import { type commandSchemas, HERO } from '../grammar.ts';
import { ahead, distance, findPath } from '../grid.ts';
import { homeTile } from '../places.ts';
import { groupsOf } from './groups.ts';
import { isAtOneOf, type Layout, type Spots } from './spots.ts';

export type Move = z.output<typeof commandSchemas.move>;

export function isFromWhereHeroStands({ to = HERO }: Pick<Move, 'to'>): boolean {
  return to === HERO;
}

/** For a move to a place or a person. */
export function goalOf({ placed, places }: Layout, { to, by }: Move): Point {
  const person = placed.find(({ name, actor }) => name === to && actor);
  const { x, y } = person ? homeTile(person.home) : places.get(to!)!;
  return { x: x + by[0], y: y + by[1] };
}

function endOfMove(layout: Layout, from: Point, move: Move): Point {
  const goal = isFromWhereHeroStands(move)
    ? { x: from.x + move.by[0], y: from.y + move.by[1] }
    : goalOf(layout, move);
  const passed = [from];
  for (const step of findPath(from, layout.isFloor, (tile) => distance(tile, goal)))
    passed.push(ahead(passed.at(-1)!, step));
  return passed.findLast((tile) => layout.blockersAt(tile).length === 0) ?? from;
}

export function movingHero(layout: Layout, spots: Spots, move: Move): Effect[] {
  // Where in a large spot the hero stands is not known, so a few steps from there are taken to stay in it.
  const moved = [...spots.all.entries()].filter(
    ([, tiles]) => tiles.length === 1 || !isFromWhereHeroStands(move),
  );
  const ends = moved.map(([spot, [tile]]) => ({ spot, end: endOfMove(layout, tile, move) }));
  const either = groupsOf(ends, ({ end }) => spots.at(end)).map((group) => ({
    if: isAtOneOf(group.map(({ spot }) => spot)),
    do: spots.putHero(group[0].end),
  }));
  return [{ either }];
}
