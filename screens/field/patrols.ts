// People who walk a route. All that one knows is in the flags, so it goes on as it was after a load, a
// battle or the bag. Its time passes only while the hero is free.

import type { Point, Scripts } from 'gameflag';
import { isStill, put, startStep } from './actor.ts';
import type { Field } from './context.ts';
import { FRAMES_PER_SECOND } from './flags.ts';
import { ahead, distance, findPath, toward } from './grid.ts';
import type { Placed, World } from './world.ts';

export interface Patrols {
  /** Call once a frame while the hero is free. Says whether any is about. */
  update(): boolean;
  /** The hero and someone have walked into each other. Says whether that starts an event. */
  meet(other: Placed): boolean;
  writeFlags(): void;
}

/** After a meeting, so that the hero can walk away. It ends early if the hero is out of reach. */
const TRUCE_FRAMES = 180;
const OUT_OF_REACH = 3;
/** How long one who can get no nearer to a stop waits, before going on to the next. */
const BAFFLED_FRAMES = 30;

export function createPatrols(field: Field, world: World, scripts: Scripts): Patrols {
  const { patrolColumn, patrolRow, patrolStop, patrolRest, patrolTruce } = field.flags;
  const { hero } = world.party;
  const walkers = world.placed.filter(({ stops }) => stops);

  if (!field.resumedAt())
    for (const list of [patrolColumn, patrolRow, patrolStop, patrolRest, patrolTruce]) list.fill(0);
  for (const [i, { actor, stops }] of walkers.entries()) {
    const saved = { x: patrolColumn[i], y: patrolRow[i] };
    // The map or the route may have been edited since the save.
    if (patrolStop[i] > 0 && patrolStop[i] <= stops!.length && world.isFloor(saved)) {
      put(actor!, saved);
      actor!.facing = toward(saved, stops![patrolStop[i] - 1]);
    } else patrolStop[i] = 1;
  }

  function meet(other: Placed): boolean {
    const i = walkers.indexOf(other);
    if (patrolTruce[i] > 0 || !scripts.trigger(other.name, 'touch')) return false;
    other.actor!.facing = toward(other.actor!.tile, hero.tile);
    hero.facing = toward(hero.tile, other.actor!.tile);
    if (i >= 0) patrolTruce[i] = TRUCE_FRAMES;
    return true;
  }

  function walkOn(walker: Placed, i: number): void {
    const { pause, speed } = walker.event.patrol!;
    const [actor, stops] = [walker.actor!, walker.stops!];
    const stop = stops[patrolStop[i] - 1];
    const isHero = (tile: Point): boolean => distance(tile, hero.tile) === 0;
    const wouldTouch = walker.event.on === 'touch' && patrolTruce[i] === 0;
    const isOpen = (tile: Point): boolean => world.isFree(tile) && (wouldTouch || !isHero(tile));
    const [step] = findPath(actor.tile, isOpen, (tile) => distance(tile, stop));
    if (step && isHero(ahead(actor.tile, step))) {
      if (hero.stepLeft === 0) meet(walker);
      return;
    }
    if (step) startStep(actor, step, Math.round(FRAMES_PER_SECOND / speed));
    const hasArrived = distance(actor.tile, stop) === 0;
    patrolRest[i] = step ? actor.pace : hasArrived ? 0 : BAFFLED_FRAMES;
    if (step && !hasArrived) return;
    patrolRest[i] += Math.round(pause * FRAMES_PER_SECOND);
    patrolStop[i] = (patrolStop[i] % stops.length) + 1;
  }

  const patrols: Patrols = {
    meet,
    update(): boolean {
      let isAnyAbout = false;
      for (const [i, walker] of walkers.entries()) {
        if (scripts.running || !world.isVisible(walker)) continue;
        isAnyAbout = true;
        patrolRest[i]--;
        patrolTruce[i] = distance(walker.actor!.tile, hero.tile) >= OUT_OF_REACH ? 0 : patrolTruce[i] - 1;
        const isBeingHailed = hero.stepLeft === 0 && world.listener(hero.tile, hero.facing) === walker;
        if (patrolRest[i] === 0 && isStill(walker.actor!) && !isBeingHailed) walkOn(walker, i);
      }
      return isAnyAbout;
    },
    writeFlags(): void {
      for (const [i, { actor }] of walkers.entries()) {
        patrolColumn[i] = actor!.tile.x;
        patrolRow[i] = actor!.tile.y;
      }
    },
  };
  patrols.writeFlags();
  return patrols;
}
