// Coins, hearts and stars. They come to the nearer boat, once it is close.

import { lengthOf, type Point } from 'gameflag';
import type { Effects } from './effects.ts';
import { FULL_LIFE, type Objects, type World } from './world.ts';

const MAGNET_RANGE = 80;
const MAGNET_SPEED = 6;
const PICKUP_RANGE = 16;
export const POWER_FRAMES = 600;

/** Returns the update. Once the stage is won, items come from any distance. */
export function createItems(world: World, objects: Objects, effects: Effects): () => void {
  const { items, boats, flags } = world;

  const distanceTo = ({ x, y }: Point, i: number): number => lengthOf(x - items.x[i], y - items.y[i]);

  function collect(i: number): void {
    const { score, gives } = objects.kindOf(items, i);
    flags.score += score;
    flags.treasureScore += score;
    if (gives === 'life') flags.life = Math.min(FULL_LIFE, flags.life + 1);
    if (gives === 'power') world.power = POWER_FRAMES;
    world.sound(gives === 'life' ? 'heal' : (gives ?? 'ding'));
    effects.burst('spark', items.x[i], items.y[i], gives ? 14 : 3);
    items.remove(i);
  }

  function attract(i: number): void {
    const hull = distanceTo(boats.at(-1)!, i) < distanceTo(boats[0], i) ? boats.at(-1)! : boats[0];
    const distance = distanceTo(hull, i);
    if (distance < PICKUP_RANGE) return collect(i);
    if (distance > MAGNET_RANGE && !flags.won) return;
    objects.setMover(items, i);
    items.vx[i] = ((hull.x - items.x[i]) / distance) * MAGNET_SPEED;
    items.vy[i] = ((hull.y - items.y[i]) / distance) * MAGNET_SPEED;
  }

  return (): void => {
    world.power = Math.max(0, world.power - 1);
    if (flags.life > 0) items.each(attract);
  };
}
