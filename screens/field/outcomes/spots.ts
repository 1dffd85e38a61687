// Cuts a map into spots. Most tiles are in large spots, within which the hero walks freely and nothing happens. A tile
// on which something may stand or start is a spot by itself.

import { createTileMap, type Effect, type Point, type TileMap } from 'gameflag';
import type { Field } from '../context.ts';
import { ahead, DIRECTIONS } from '../grid.ts';
import { isFloorOf, type Places, placesOf } from '../places.ts';
import { type Placed, placedEvents } from '../world.ts';

/** The solver's note of the hero's spot. */
export const SPOT = '@spot';

export interface Layout {
  map: TileMap;
  places: Places;
  placed: Placed[];
  isFloor(tile: Point): boolean;
  /** In the order of the stage. A patrol is at none. */
  eventsAt(tile: Point): Placed[];
  /** Those of them that are in the way while they are seen. */
  blockersAt(tile: Point): Placed[];
}

export interface Spots {
  /** The tiles of each. */
  all: Point[][];
  at(tile: Point): number | undefined;
  putHero(tile: Point): Effect[];
}

export const keyOf = ({ x, y }: Point): string => `${x},${y}`;
export const besideOf = (tile: Point): Point[] => DIRECTIONS.map((direction) => ahead(tile, direction));

export function tilesOf({ home: { x, y, width, height } }: Placed): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}

export function layoutOf({ stage }: Field): Layout {
  const map = createTileMap(stage.map);
  const places = placesOf(map);
  const placed = placedEvents(stage, places, map.tileWidth);
  const isFloor = (tile: Point): boolean => isFloorOf(map, tile);
  const events = new Map<string, Placed[]>();
  for (const each of placed.filter(({ stops }) => !stops))
    for (const tile of tilesOf(each)) events.set(keyOf(tile), [...(events.get(keyOf(tile)) ?? []), each]);
  const eventsAt = (tile: Point): Placed[] => events.get(keyOf(tile)) ?? [];
  // One who roams steps aside, if there is a third tile to step to.
  const stepsAside = ({ event, actor }: Placed): boolean =>
    event.roams && event.look !== 'thing' && besideOf(actor!.tile).filter(isFloor).length > 2;
  const blockersAt = (tile: Point): Placed[] =>
    eventsAt(tile).filter((each) => each.actor && !stepsAside(each));
  return { map, places, placed, isFloor, eventsAt, blockersAt };
}

/** Each of `exact` is made a spot by itself too. */
export function spotsOf({ map, placed, isFloor }: Layout, exact: readonly Point[]): Spots {
  const isEventful = ({ stops, actor, event }: Placed): boolean =>
    !stops && (!!actor || event.on === 'touch');
  const numbers = new Int32Array(map.columns * map.rows).fill(-1);
  const all: Point[][] = [];
  const indexOf = ({ x, y }: Point): number => y * map.columns + x;
  function claim(tile: Point, spot: number): boolean {
    if (!isFloor(tile) || numbers[indexOf(tile)] >= 0) return false;
    numbers[indexOf(tile)] = spot;
    (all[spot] ??= []).push(tile);
    return true;
  }
  for (const tile of [...placed.filter(isEventful).flatMap(tilesOf), ...exact]) claim(tile, all.length);
  for (let i = 0; i < numbers.length; i++) {
    const spot = all.length;
    if (claim({ x: i % map.columns, y: Math.floor(i / map.columns) }, spot))
      for (const tile of all[spot]) for (const next of besideOf(tile)) claim(next, spot);
  }
  const at = (tile: Point): number | undefined => (isFloor(tile) ? numbers[indexOf(tile)] : undefined);
  return {
    all,
    at,
    putHero: (tile) => [
      { set: SPOT, to: at(tile) ?? -1 },
      { set: 'heroColumn', to: tile.x },
      { set: 'heroRow', to: tile.y },
    ],
  };
}

export function isAtOneOf(spots: Iterable<number>): object {
  return { any: Array.from(spots, (spot) => ({ flag: SPOT, is: spot })) };
}
