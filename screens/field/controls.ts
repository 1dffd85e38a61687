// Turns keys and taps into the hero's steps, and into talk.

import type { Point, Scripts } from 'gameflag';
import { startStep } from './actor.ts';
import { ahead, covers, type Direction, DIRECTIONS, distance, findPath, tileAfter, toward } from './grid.ts';
import { bagButton } from './hud.ts';
import type { Field } from './context.ts';
import type { Patrols } from './patrols.ts';
import type { Placed, World } from './world.ts';

export interface Controls {
  /** The tile that a tap is taking the hero to. */
  readonly destination: Point | undefined;
  /** Notes what the player asks for. */
  listen(): void;
  /** Does it, if the hero is between steps. Says whether that leaves the map. */
  act(): boolean;
  /** Drops whatever was asked for and has not happened yet. */
  forget(): void;
}

/** With a colon, so that it cannot be taken for a label in a script. */
const BAG_LABEL = 'bag:';
/** A hero who has pushed at a patrol for this long changes places with it, so that none blocks a passage. */
const FRAMES_TO_SQUEEZE_PAST = 40;

export function createControls(field: Field, world: World, scripts: Scripts, patrols: Patrols): Controls {
  const { input } = field;
  const { hero } = world.party;
  let newest: Direction | undefined;
  let errand: { tile: Point; listener?: Placed } | undefined;
  /** A press in mid-step is kept for the step's end. */
  let wish: 'talk' | 'bag' | Direction | undefined;
  let pushedFor = 0;

  function readTap(): void {
    const { camera, map } = world;
    const tileAt = (drop: number): Point => ({
      x: Math.floor((input.pointer.x + camera.x) / map.tileWidth),
      y: Math.floor((input.pointer.y + drop + camera.y) / map.tileWidth),
    });
    // A head reaches into the tile above its feet.
    const below = world.eventAt(tileAt(map.tileWidth / 3), 'talk');
    errand = { tile: tileAt(0), listener: world.eventAt(tileAt(0), 'talk') ?? (below?.actor && below) };
  }

  function readInput(): void {
    const pressed = DIRECTIONS.find((direction) => input.pressed(direction));
    if (pressed) {
      wish = newest = pressed;
      errand = undefined;
    }
    if (input.pressed('confirm')) wish = 'talk';
    if (
      input.pressed('cancel') ||
      (input.pointer.pressed && covers(bagButton(field.viewport), input.pointer))
    )
      wish = 'bag';
    else if (input.pointer.pressed) readTap();
  }

  function talkTo(listener: Placed | undefined): void {
    if (!listener || !scripts.trigger(listener.name, 'talk')) return;
    if (listener.actor) listener.actor.facing = toward(listener.actor.tile, hero.tile);
  }

  function walk(direction: Direction): void {
    const next = ahead(hero.tile, direction);
    const other = world.occupant(next);
    const hasTurned = hero.facing !== direction;
    hero.facing = direction;
    pushedFor = other?.stops && world.isFloor(next) ? pushedFor + 1 : 0;
    if (world.isFree(next)) startStep(hero, direction);
    else if (other && patrols.meet(other)) return;
    else if (pushedFor >= FRAMES_TO_SQUEEZE_PAST) {
      startStep(other!.actor!, toward(next, hero.tile));
      startStep(hero, direction);
      pushedFor = 0;
    } else if (hasTurned) scripts.checkpoint();
  }

  /** The way is found afresh at each tile, because people move. */
  function runErrand({ tile: goal, listener }: NonNullable<typeof errand>): void {
    const wayToTalk = (from: Point): Direction | undefined =>
      listener && DIRECTIONS.find((direction) => world.listener(from, direction) === listener);
    const remaining = (tile: Point): number => (wayToTalk(tile) ? 0 : distance(tile, goal));
    const leftAfter = (path: Direction[]): number => remaining(tileAfter(hero.tile, path));
    const canPush = (tile: Point): boolean =>
      world.isFloor(tile) &&
      (!!world.occupant(tile)?.stops || (distance(tile, goal) === 0 && !!world.eventAt(tile, 'touch')));
    const clear = findPath(hero.tile, world.isFree, remaining);
    const pushing =
      leftAfter(clear) > 0
        ? findPath(hero.tile, (tile) => world.isFree(tile) || canPush(tile), remaining)
        : clear;
    const [step] = leftAfter(pushing) < leftAfter(clear) ? pushing : clear;
    if (step) return walk(step);
    errand = undefined;
    const facing = wayToTalk(hero.tile);
    if (!facing) return;
    hero.facing = facing;
    talkTo(listener);
  }

  return {
    get destination(): Point | undefined {
      return errand?.tile;
    },
    listen: readInput,
    act(): boolean {
      if (hero.stepLeft > 0) return false;
      const held = newest && input.held(newest) ? newest : DIRECTIONS.find((each) => input.held(each));
      const action = wish ?? held;
      wish = undefined;
      if (action === 'bag') field.call('bag', field.stage.bag as never, { label: BAG_LABEL });
      else if (action === 'talk')
        talkTo(world.listener(hero.tile, hero.facing) ?? world.eventAt(hero.tile, 'talk'));
      else if (action) walk(action);
      else if (errand) runErrand(errand);
      return action === 'bag';
    },
    forget(): void {
      errand = wish = undefined;
    },
  };
}
