// What people do when no script is telling them: glance about, stroll, and go back to their places.

import type { Point } from 'gameflag';
import { isStill, put, startStep, STROLL } from './actor.ts';
import { ahead, DIRECTIONS, distance, findPath, tileAfter } from './grid.ts';
import type { Field } from './context.ts';
import { homeTile } from './places.ts';
import type { World } from './world.ts';

const MEAN_FRAMES_BETWEEN_WHIMS = 150;
/** Nobody wanders off from a hero this near, who is probably coming to talk. */
const POLITE_DISTANCE = 3;

export function liveIdly({ random }: Field, world: World): void {
  const { hero, companions } = world.party;
  const isOpen = (tile: Point): boolean =>
    world.isFree(tile) &&
    !world.eventAt(tile, 'touch') &&
    [hero, ...companions].every((member) => distance(member.tile, tile) > 0);

  for (const placed of world.placed) {
    const { actor, event } = placed;
    if (!actor || actor.look === 'thing' || event.patrol) continue;
    if (!isStill(actor) || !world.isVisible(placed)) continue;
    const home = homeTile(placed.home);
    const isAway = distance(actor.tile, home) > 0;
    const hasWhim = random.int(1, MEAN_FRAMES_BETWEEN_WHIMS) === 1;
    if (isAway && (hasWhim || !event.roams)) {
      const [step] = findPath(actor.tile, isOpen, (tile) => distance(tile, home));
      if (step) startStep(actor, step, STROLL);
    } else if (hasWhim && distance(actor.tile, hero.tile) > POLITE_DISTANCE) {
      const way = random.pick(DIRECTIONS);
      if (event.roams && isOpen(ahead(home, way))) startStep(actor, way, STROLL);
      else actor.facing = actor.facing === event.facing ? way : event.facing;
    }
  }
}

/**
 * Moves aside anyone who is on the hero's tile. That happens when the hero arrives or is loaded at
 * someone's place, and when someone's `if` comes true underfoot.
 */
export function makeRoom(world: World, isAtOnce: boolean): void {
  const { hero, companions } = world.party;
  const { actor } = world.occupant(hero.tile) ?? {};
  if (!actor || actor.look === 'thing' || distance(actor.tile, hero.tile) > 0) return;
  const isTaken = (tile: Point): boolean =>
    !!world.eventAt(tile, 'touch') || [hero, ...companions].some((each) => distance(each.tile, tile) === 0);
  const path = findPath(actor.tile, world.isFree, (tile) => Number(isTaken(tile)));
  if (path.length === 0) return;
  if (isAtOnce) put(actor, tileAfter(actor.tile, path));
  else {
    startStep(actor, path[0]);
    actor.route = path.slice(1);
  }
}
