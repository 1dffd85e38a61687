// Warns of what is drawn on a map in a way that leaves doubt about what was meant, or that cannot work.

import { type Area, createTileMap, type MapObject, overlaps, type Point, type TileMap } from 'gameflag';
import { ahead, covers, DIRECTIONS, distance, findPath, tileAfter } from './grid.ts';
import { boundsOf, extentOf, isFloorOf, type Place, type Places, placesOf, stopsOf } from './places.ts';
import { type FieldStage, needsPlace } from './stage.ts';
import { type Path, stepsIn } from './steps-in.ts';

/** What a place is wanted for. A `mark` is only walked to, or looked at. */
export type Use = 'arrival' | 'talk' | 'touch' | 'mark';
type Warn = (path: Path, message: string) => void;

/** An edge this near to the middle of a tile, in tiles, could belong to either grid line. */
const DOUBT = 0.1;
/** Degrees by which a rectangle may lean and still be taken as upright. */
const SLIGHT_TILT = 10;
/** A counter lets the hero talk from this far. */
const TALKING_REACH = 2;
/** A longer walk may be more than the search for a way looks at. */
const LONGEST_CHECKED_WALK = 40;

const tilesOf = ({ x, y, width, height }: Area): string =>
  width * height === 1
    ? `the tile ${x}, ${y}`
    : `the tiles from ${x}, ${y} to ${x + width - 1}, ${y + height - 1}`;

function isHalfAcross(object: MapObject, size: number): boolean {
  if (object.shape === 'tile' || object.points) return false;
  const isNear = (tiles: number): boolean => Math.abs(tiles - Math.round(tiles)) < DOUBT;
  return (['x', 'y'] as const).some((axis) => {
    const [from, to] = extentOf(object, axis).map((pixel) => pixel / size);
    if (to - from < DOUBT) return false;
    // Something small that lies inside one tile leaves no doubt.
    if (to - from < 1 - 2 * DOUBT) return isNear((from + to) / 2);
    return isNear(from + 0.5) || isNear(to + 0.5);
  });
}

function isFarFromABox({ object: { shape, rotation }, width, height }: Place): boolean {
  const tilt = Math.abs(rotation - 90 * Math.round(rotation / 90));
  if (shape === 'ellipse' || shape === 'capsule') return Math.min(width, height) > 3;
  return Math.min(width, height) > 1 && (tilt > SLIGHT_TILT || shape === 'polygon' || shape === 'polyline');
}

function hasFloor(map: TileMap, { x, y, width, height }: Area): boolean {
  for (let row = Math.max(0, y); row < Math.min(map.rows, y + height); row++)
    for (let column = Math.max(0, x); column < Math.min(map.columns, x + width); column++)
      if (!map.isSolid(column, row)) return true;
  return false;
}

function canBeTalkedTo(map: TileMap, place: Area): boolean {
  return DIRECTIONS.some((way) => {
    const shifted = (tiles: number): Area => ({ ...place, ...ahead(place, way, tiles) });
    const { x, y } = shifted(1);
    const mayHaveCounter = place.width * place.height > 1 || map.propertiesAt(x, y).counter;
    return hasFloor(map, shifted(1)) || (mayHaveCounter && hasFloor(map, shifted(TALKING_REACH)));
  });
}

function obstacleTo(use: Use, map: TileMap, place: Place): string | undefined {
  if (use === 'mark') return undefined;
  const outcome = use === 'arrival' ? 'the party stands on the nearest floor' : 'the hero cannot reach it';
  if (use === 'talk' ? canBeTalkedTo(map, place) : hasFloor(map, place)) return undefined;
  return `is ${overlaps(place, boundsOf(map)) ? 'in a wall' : 'off the map'}, so ${outcome}`;
}

/** What is doubtful about a place, if anything. */
export function doubtAbout(name: string, use: Use, map: TileMap, places: Places): string | undefined {
  const place = places.get(name);
  if (!place) return undefined;
  const ids = places.objectsNamed(name).map(({ id }) => id);
  if (ids.length > 1)
    return `the objects ${ids.join(' and ')} are all called "${name}"; only the last is used`;
  const doubt =
    obstacleTo(use, map, place) ??
    (isFarFromABox(place)
      ? `is no upright rectangle, so it counts as ${tilesOf(place)}`
      : isHalfAcross(place.object, map.tileWidth) &&
        `lies half across a tile, and counts as ${tilesOf(place)}`);
  const { id, x, y } = place.object;
  return doubt ? `"${name}" (object ${id}, at ${Math.round(x)}, ${Math.round(y)}) ${doubt}` : undefined;
}

function warnOfLayers({ map }: FieldStage, warn: Warn): void {
  const { tileWidth, tileHeight } = map;
  if (tileWidth !== tileHeight)
    warn(['map'], `its tiles are ${tileWidth} × ${tileHeight}, and should be square`);
  for (const layer of map.layers) {
    const isShifted = Math.max(Math.abs(layer.x), Math.abs(layer.y)) >= tileWidth / 2;
    if ('runs' in layer && isShifted && layer.properties.above !== true)
      warn(
        ['map'],
        `the layer "${layer.name}" is drawn ${layer.x}, ${layer.y} pixels away from where its tiles block the way`,
      );
  }
}

function doubtAboutRoute(map: TileMap, stops: Point[]): string | undefined {
  const isFloor = (tile: Point): boolean => isFloorOf(map, tile);
  for (const [i, stop] of stops.entries()) {
    const about = `its stop at the tile ${stop.x}, ${stop.y}`;
    if (!isFloor(stop)) return `${about} is ${covers(boundsOf(map), stop) ? 'in a wall' : 'off the map'}`;
    const from = stops.at(i - 1)!;
    if (!isFloor(from) || distance(from, stop) > LONGEST_CHECKED_WALK) continue;
    const path = findPath(from, isFloor, (tile) => distance(tile, stop));
    if (distance(tileAfter(from, path), stop) > 0) return `${about} cannot be reached from the one before`;
  }
  return undefined;
}

export function warnOfMap(stage: FieldStage, warn: Warn): void {
  const map = createTileMap(stage.map);
  const places = placesOf(map);
  const tell = (path: Path, doubt?: string): void => (doubt ? warn(path, doubt) : undefined);
  const inspect = (name: string, use: Use, path: Path): void =>
    tell(path, doubtAbout(name, use, map, places));

  warnOfLayers(stage, warn);
  inspect(stage.start, 'arrival', ['start']);
  for (const [name, event] of Object.entries(stage.events)) {
    const { on, at, sprite, patrol } = event;
    const use = on === 'talk' || on === 'touch' ? (sprite ? 'talk' : on) : 'mark';
    if (needsPlace(event)) inspect(at ?? name, use, ['events', name]);
    if (!patrol) continue;
    const path = ['events', name, 'patrol', 'route'];
    tell(path, doubtAboutRoute(map, stopsOf(places, patrol.route, map.tileWidth)));
    for (const stop of [patrol.route].flat())
      if (!places.get(stop)!.object.points) inspect(stop, 'mark', path);
  }
  for (const [step, path] of stepsIn(stage))
    if ('move' in step && typeof step.to === 'string' && !Object.hasOwn(stage.events, step.to))
      inspect(step.to, 'mark', [...path, 'to']);
}
