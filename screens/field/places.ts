// Turns what was drawn in Tiled into places, in whole tiles. Little that is drawn by hand sits on the grid,
// so a place has the tiles that its object covers most of, and always at least one.

import { type Area, cos, type MapObject, type Point, sin, type TileMap } from 'gameflag';
import { type PlaceNames, placeNames } from '../_shared/place-names.ts';
import { covers, nearestTile } from './grid.ts';

export interface Place extends Area {
  object: MapObject;
}

export interface Places extends PlaceNames {
  /** Of several, the last. */
  get(name: string): Place | undefined;
}

/** Something this many pixels short of a grid line was meant to be on it. */
const SLIP = 0.5;

/** A line's points, or else a shape's corners, in pixels of the map. */
function outlineOf({ x, y, width, height, rotation, points }: MapObject): Point[] {
  const [cosine, sine] = rotation === 0 ? [1, 0] : [cos(rotation), sin(rotation)];
  const corners = [0, width].flatMap((across) => [0, height].map((down) => ({ x: across, y: down })));
  return (points?.length ? points : corners).map((point) => ({
    x: x + point.x * cosine - point.y * sine,
    y: y + point.x * sine + point.y * cosine,
  }));
}

/** Where an object begins and ends along one axis, in pixels. */
export function extentOf(object: MapObject, axis: 'x' | 'y'): [from: number, to: number] {
  const sorted = outlineOf(object)
    .map((point) => point[axis])
    .toSorted((a, b) => a - b);
  return [sorted[0], sorted.at(-1)!];
}

const tileAt = (pixel: number, size: number): number => Math.floor((pixel + SLIP) / size);

/** The first tile and how many. An edge in the very middle of a tile goes to the grid line before it. */
function tilesAlong([from, to]: [number, number], size: number): [first: number, count: number] {
  const [first, end] = [from, to].map((pixel) => Math.floor(pixel / size + 0.499));
  return end > first && to - from >= size / 2 ? [first, end - first] : [tileAt((from + to) / 2, size), 1];
}

function areaOf(object: MapObject, size: number): Area {
  const [x, width] = tilesAlong(extentOf(object, 'x'), size);
  const [y, height] = tilesAlong(extentOf(object, 'y'), size);
  return { x, y, width, height };
}

export function placesOf({ objects, tileWidth }: Pick<TileMap, 'objects' | 'tileWidth'>): Places {
  const { names, objectsNamed } = placeNames(objects);
  return {
    names,
    objectsNamed,
    get(name): Place | undefined {
      const object = objectsNamed(name).at(-1);
      return object && { ...areaOf(object, tileWidth), object };
    },
  };
}

/** One round of a patrol. A line is walked there and back, and a polygon in a ring. */
export function stopsOf(places: Places, route: string | string[], size: number): Point[] {
  const lines = [route].flat().map((name) => places.get(name)!);
  const stops = lines.flatMap((place) =>
    place.object.points?.length
      ? outlineOf(place.object).map(({ x, y }) => ({ x: tileAt(x, size), y: tileAt(y, size) }))
      : [homeTile(place)],
  );
  const isOpenLine = lines.length === 1 && lines[0].object.shape === 'polyline';
  const endsWhereItBegan = stops[0].x === stops.at(-1)!.x && stops[0].y === stops.at(-1)!.y;
  if (endsWhereItBegan && stops.length > 1) return stops.slice(0, -1);
  return isOpenLine ? [...stops, ...stops.slice(1, -1).toReversed()] : stops;
}

/** An actor that is larger than a tile stands on the bottom row of its place. */
export function homeTile({ x, y, height }: Area): Point {
  return { x, y: y + height - 1 };
}

export function boundsOf({ columns, rows }: TileMap): Area {
  return { x: 0, y: 0, width: columns, height: rows };
}

export function isFloorOf(map: TileMap, tile: Point): boolean {
  return covers(boundsOf(map), tile) && !map.isSolid(tile.x, tile.y);
}

/** Where a party that is sent to a place stands: its first tile of floor, or else the nearest floor. */
export function landingOf(map: TileMap, place: Area): Point {
  const isFloor = (tile: Point): boolean => isFloorOf(map, tile);
  const nearest = (accepts: (tile: Point) => boolean): Point | undefined =>
    nearestTile(place, boundsOf(map), accepts);
  return nearest((tile) => isFloor(tile) && covers(place, tile)) ?? nearest(isFloor) ?? place;
}
