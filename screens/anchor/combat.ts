// What happens when a catch meets an enemy, and how one explosion sets off the next.

import { createPool, collision, type Graphics, type Look } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { Effects } from './effects.ts';
import { freeze, GRABBED, isInSight, NORMAL, type Objects, THROWN, type World } from './world.ts';

const BLAST: Look = { sprite: 'blast' };
/** The radius of the fireball in its picture. */
const BLAST_PICTURE_RADIUS = 34;
/** A blast bites on this one frame of its life. The delay is what makes a chain ripple. */
const BLAST_FUSE = 6;
const BLAST_FRAMES = 23;
const BIG_BLAST = 60;
const HURLED_BLAST = { slow: 46, full: 64 };
const DAMAGE = { blast: 1, swing: 1, hurl: 2, fullHurl: 4 };
/** Enemies that a catch can smash while it swings, before it bursts. */
const SMASHES = 3;
const STUN_FRAMES = 8;
/** A chain goes on while each enemy sinks within this many frames of the last. */
export const CHAIN_FRAMES = 50;
const MAX_MULTIPLIER = 16;
const PITCH_PER_LINK = 0.07;
const TUMBLE = 24;

export interface Combat {
  readonly chain: number;
  /** Frames left to add to the chain. */
  readonly chainTime: number;
  update(): void;
  /** In place of `update` once the ship is lost: explosions play on, but nothing more scores. */
  burnOut(): void;
  /** An explosion, which hurts enemies and wipes out shots but never harms the ship. */
  blast(x: number, y: number, radius: number): void;
  draw(g: Graphics): void;
}

export function createCombat(world: World, objects: Objects, effects: Effects): Combat {
  const { enemies, shots, flags, camera, sound } = world;
  const blasts = createPool(world.pools, 'blasts', 128, ['reach']);
  const shield = { x: 0, y: 0, radius: 0 };

  function blast(x: number, y: number, radius: number): void {
    const i = blasts.spawn(x, y, BLAST);
    if (i < 0) return;
    blasts.reach[i] = radius;
    blasts.scale[i] = radius / BLAST_PICTURE_RADIUS;
    camera.shake(radius / 14);
  }

  function sink(i: number, leastBlast: number = 0): void {
    const kind = objects.kindOf(enemies, i);
    const [x, y] = [enemies.x[i], enemies.y[i]];
    enemies.remove(i);
    combat.chain++;
    combat.chainTime = CHAIN_FRAMES;
    const multiplier = Math.min(combat.chain, MAX_MULTIPLIER);
    const points = kind.score * (kind.boss ? 1 : multiplier);
    flags.score += points;
    flags.enemyScore += points;
    flags.bestChain = Math.max(flags.bestChain, combat.chain);
    effects.popup(points, x, y);
    effects.burst(kind.debris, x, y, 5);
    effects.burst('spark', x, y, 5);
    blast(x, y, Math.max(kind.blast, leastBlast));
    sound(kind.blast >= BIG_BLAST ? 'bigBoom' : 'boom', { pitch: 0.9 + multiplier * PITCH_PER_LINK });
    for (const drop of kind.drops) {
      objects.spawn(drop, x + world.random.between(-12, 12), y + world.random.between(-12, 12));
    }
    if (!kind.boss) return;
    freeze(world, 30);
    camera.shake(14);
    shots.each(quench);
    enemies.each((other) => enemies.state[other] === NORMAL && sink(other));
  }

  function damage(i: number, amount: number): void {
    if (enemies.stun[i] > 0 || !isInSight(enemies, i)) return;
    enemies.life[i] -= amount;
    if (enemies.life[i] <= 0) return sink(i);
    enemies.stun[i] = STUN_FRAMES;
    sound('hit');
    effects.burst('spark', enemies.x[i], enemies.y[i], 8);
    const { phases, life } = objects.kindOf(enemies, i);
    const next = phases.at(enemies.phase[i]);
    if (!next || enemies.life[i] > life * next.below) return;
    enemies.phase[i]++;
    objects.setPattern(enemies, i, next.run);
    shots.each(quench);
    freeze(world, 14);
  }

  function smash(weapon: number, victim: number): void {
    const isHeavy = enemies.heavy[victim] > 0;
    if (enemies.state[weapon] === GRABBED) {
      // While it is caught, an enemy's life counts down its smashes.
      damage(victim, DAMAGE.swing);
      freeze(world, 2);
      if (enemies.alive[weapon] && (isHeavy || --enemies.life[weapon] <= 1 - SMASHES)) sink(weapon);
      return;
    }
    const isFull = enemies.charge[weapon] === 1;
    enemies.stun[victim] = 0;
    damage(victim, isFull ? DAMAGE.fullHurl : DAMAGE.hurl);
    freeze(world, isHeavy ? 6 : 3);
    // A fully swung catch bowls on through whatever it sinks.
    if (isFull && !enemies.alive[victim] && !isHeavy)
      blast(enemies.x[weapon], enemies.y[weapon], HURLED_BLAST.slow);
    else if (enemies.alive[weapon]) sink(weapon, isFull ? HURLED_BLAST.full : HURLED_BLAST.slow);
  }

  function quench(shot: number): void {
    effects.burst('spark', shots.x[shot], shots.y[shot]);
    shots.remove(shot);
  }

  function tend(i: number): void {
    enemies.stun[i] = Math.max(0, enemies.stun[i] - 1);
    enemies.tint[i] = enemies.stun[i] > 0 ? palette.coral : 0xffffff;
    if (enemies.state[i] === NORMAL) return;
    shield.x = enemies.x[i];
    shield.y = enemies.y[i];
    shield.radius = enemies.radius[i] + 6;
    shots.touching(shield, quench);
    if (enemies.state[i] !== THROWN) return;
    enemies.rotation[i] += TUMBLE;
    effects.burst(enemies.charge[i] === 1 ? 'spark' : 'wake', shield.x, shield.y);
    if (shield.x > world.width + shield.radius) enemies.remove(i);
  }

  function burn(i: number): void {
    blasts.radius[i] = blasts.age(i) === BLAST_FUSE ? blasts.reach[i] : 0;
    if (blasts.age(i) >= BLAST_FRAMES) blasts.remove(i);
  }

  const collisions = [
    collision(enemies, enemies, (a, b) => {
      const isWeapon = enemies.state[a] !== NORMAL;
      if (isWeapon === (enemies.state[b] !== NORMAL)) return;
      if (isInSight(enemies, isWeapon ? b : a)) smash(isWeapon ? a : b, isWeapon ? b : a);
    }),
    collision(blasts, enemies, (_, i) => enemies.state[i] === NORMAL && damage(i, DAMAGE.blast)),
    collision(blasts, shots, (_, shot) => quench(shot)),
  ];

  const combat = {
    chain: 0,
    chainTime: 0,
    blast,
    burnOut(): void {
      if (combat.chainTime > 0 && --combat.chainTime === 0) combat.chain = 0;
      blasts.move();
      blasts.each(burn);
    },
    update(): void {
      combat.burnOut();
      enemies.each(tend);
      for (const check of collisions) check();
    },
    draw: (g: Graphics): void => g.pool(blasts),
  };
  return combat;
}
