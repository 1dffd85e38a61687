// The map and who is on it: what the rest of the screen asks its questions of.

import { type Area, type Camera, createCamera, createTileMap, type Point } from 'gameflag';
import type { Scripts, TileMap } from 'gameflag';
import { type Actor, createActor } from './actor.ts';
import type { Field } from './context.ts';
import { ahead, covers, type Direction } from './grid.ts';
import { createParty, type Party } from './party.ts';
import { homeTile, isFloorOf, type Places, placesOf, stopsOf } from './places.ts';
import { type FieldEvent, type FieldStage, needsPlace } from './stage.ts';

/** An event that has a place on the map. */
export interface Placed {
  name: string;
  event: FieldEvent;
  home: Area;
  actor?: Actor;
  /** One round of its patrol. */
  stops?: Point[];
}

export interface World {
  map: TileMap;
  places: Places;
  placed: Placed[];
  party: Party;
  camera: Camera;
  /** Keeps the hero in view. */
  updateCamera(): void;
  isVisible(placed: Placed): boolean;
  isFloor(tile: Point): boolean;
  /** Neither a wall nor anyone but the party is there. */
  isFree(tile: Point): boolean;
  /** Whoever is seen there, other than the party. */
  occupant(tile: Point): Placed | undefined;
  eventAt(tile: Point, on: 'talk' | 'touch'): Placed | undefined;
  /** Whom someone who stands here and faces this way would talk to. */
  listener(from: Point, facing: Direction): Placed | undefined;
}

const CAMERA_CATCH_UP = 0.14;

export function placedEvents(stage: FieldStage, places: Places, tileSize: number): Placed[] {
  return Object.entries(stage.events)
    .filter(([, event]) => needsPlace(event) || event.patrol)
    .map(([name, event]): Placed => {
      const stops = event.patrol && stopsOf(places, event.patrol.route, tileSize);
      const home = needsPlace(event) ? places.get(event.at ?? name)! : { ...stops![0], width: 1, height: 1 };
      const tile = homeTile(home);
      const { sprite, look, facing } = event;
      return {
        name,
        event,
        home,
        stops,
        actor: sprite ? createActor(sprite, look, tile, facing) : undefined,
      };
    });
}

/** `scripts` is a function because the scripts' commands need the world, which must be made first. */
export function createWorld(field: Field, scripts: () => Scripts): World {
  const map = createTileMap(field.stage.map);
  const places = placesOf(map);
  const isFloor = (tile: Point): boolean => isFloorOf(map, tile);
  const party = createParty(field, map, places);

  const placed = placedEvents(field.stage, places, map.tileWidth);

  function isOn({ home, actor }: Placed, tile: Point): boolean {
    if (!actor) return covers(home, tile);
    return covers({ ...home, x: actor.tile.x, y: actor.tile.y - home.height + 1 }, tile);
  }

  const focus = (): Point => ({
    x: (party.hero.at.x + 0.5) * map.tileWidth,
    y: (party.hero.at.y + 0.5) * map.tileWidth,
  });
  const camera = createCamera({
    width: field.viewport.width,
    height: field.viewport.height,
    bounds: { x: 0, y: 0, width: map.width, height: map.height },
    catchUp: CAMERA_CATCH_UP,
    start: focus(),
  });

  const world: World = {
    map,
    places,
    placed,
    party,
    camera,
    isFloor,
    updateCamera(): void {
      camera.resize(field.viewport);
      camera.update(focus());
    },
    isVisible({ name, actor }): boolean {
      if (!actor) return false;
      return (
        actor.isShown ?? (scripts().isActive(name) || (actor.look === 'thing' && scripts().isDone(name)))
      );
    },
    occupant: (tile): Placed | undefined =>
      placed.find((each) => each.actor && isOn(each, tile) && world.isVisible(each)),
    isFree(tile): boolean {
      if (!isFloor(tile)) return false;
      const other = world.occupant(tile);
      // A hero whom something large has appeared around may walk out of it.
      return !other || (other.home.width * other.home.height > 1 && isOn(other, party.hero.tile));
    },
    eventAt: (tile, on): Placed | undefined =>
      placed.find((each) => each.event.on === on && isOn(each, tile) && scripts().isActive(each.name)),
    listener(from, facing): Placed | undefined {
      const next = ahead(from, facing);
      const isCounter = map.propertiesAt(next.x, next.y).counter;
      const across = isCounter ? world.eventAt(ahead(next, facing), 'talk') : undefined;
      return world.eventAt(next, 'talk') ?? across;
    },
  };
  return world;
}
