import { clamp, type Area, type Input, type TileMap } from 'gameflag';

// In pixels and frames.
const RUN_SPEED = 1.75;
const GRIP = 0.25;
const GRAVITY = 0.25;
const FALL_SPEED = 5;
const HOP_SPEED = 5.3;
/** Letting go of the button slows the rise to this, so a tap is a low hop. */
const LET_GO_SPEED = 2;
/** A hop still works this long after leaving a ledge, or if pressed this long before landing. */
const GRACE = 6;

export interface Hero extends Area {
  vx: number;
  vy: number;
  facesLeft: boolean;
  /** Frames since the last touch of the ground, and since the last press. */
  sinceGround: number;
  sincePress: number;
}

export function createHero({ x, y }: Area): Hero {
  return { x, y, width: 10, height: 14, vx: 0, vy: 0, facesLeft: false, sinceGround: 0, sincePress: GRACE };
}

export function moveHero(hero: Hero, input: Input, map: TileMap, onHop: () => void): void {
  hero.vx += clamp(input.axis('x') * RUN_SPEED - hero.vx, -GRIP, GRIP);
  if (hero.vx !== 0) hero.facesLeft = hero.vx < 0;

  hero.sincePress = input.pressed('confirm') ? 0 : hero.sincePress + 1;
  if (hero.sincePress < GRACE && hero.sinceGround < GRACE) {
    hero.vy = -HOP_SPEED;
    hero.sincePress = hero.sinceGround = GRACE;
    onHop();
  }
  hero.vy = clamp(hero.vy + GRAVITY, input.held('confirm') ? -HOP_SPEED : -LET_GO_SPEED, FALL_SPEED);

  const hits = map.move(hero, hero.vx, hero.vy);
  // The map's own `walled` would close the pits too.
  hero.x = clamp(hero.x, 0, map.width - hero.width);
  if (hits.left || hits.right) hero.vx = 0;
  if (hits.top || hits.bottom) hero.vy = 0;
  hero.sinceGround = hits.bottom ? 0 : hero.sinceGround + 1;
}
