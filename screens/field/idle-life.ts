// What people do when no script is telling them: glance about, stroll, and go back to their places.

import type { Point } from 'gameflag';
import { isStill, startStep, STROLL } from './actor.ts';
import { ahead, DIRECTIONS, distance, findPath } from './grid.ts';
import type { Field } from './context.ts';
import { homeTile, type World } from './world.ts';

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
    if (!actor || actor.look === 'thing' || !isStill(actor) || !world.isVisible(placed)) continue;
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
