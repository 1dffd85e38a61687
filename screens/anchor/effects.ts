// Particles and popups. Nothing here touches play.

import { createPool, clamp, cos, ease, type Graphics, type Look, sin } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { centred } from './lettering.ts';
import { CURRENT, type World } from './world.ts';

const PARTICLES = {
  spark: { look: { sprite: 'spark', tint: palette.lemon }, frames: 23, speed: 4, spin: 0 },
  shell: { look: { sprite: 'shell' }, frames: 40, speed: 3.5, spin: 14 },
  plank: { look: { sprite: 'plank' }, frames: 60, speed: 3.5, spin: 11 },
  splash: { look: { sprite: 'splash' }, frames: 19, speed: 0, spin: 0 },
  wake: { look: { sprite: 'wake' }, frames: 31, speed: 0.4, spin: 0 },
} satisfies Record<string, { look: Look; frames: number; speed: number; spin: number }>;

const DRAG = 0.93;
const FADE_FRAMES = 10;
/** A popup waits for its fireball to darken, or it could not be read. */
const POPUP_DELAY = 13;
const POPUP_MARGIN = 24;
const POPUP_FRAMES = 42;
const POPUP_RISE = 20;

export interface Effects {
  burst(particle: keyof typeof PARTICLES, x: number, y: number, count?: number): void;
  popup(points: number, x: number, y: number): void;
  update(): void;
  drawParticles(g: Graphics): void;
  drawPopups(g: Graphics): void;
}

export function createEffects(world: World): Effects {
  const { pools, random, width } = world;
  const particles = createPool(pools, 'particles', 600, ['frames', 'spin']);
  const popups = createPool(pools, 'popups', 40, ['points']);

  function age(i: number): void {
    const left = particles.frames[i] - particles.age(i);
    particles.vx[i] = (particles.vx[i] + CURRENT) * DRAG - CURRENT;
    particles.vy[i] *= DRAG;
    particles.rotation[i] += particles.spin[i] *= DRAG;
    particles.alpha[i] = Math.min(1, left / FADE_FRAMES);
    if (left <= 0) particles.remove(i);
  }

  return {
    burst(particle, x, y, count = 1): void {
      const { look, frames, speed, spin } = PARTICLES[particle];
      for (let made = 0; made < count; made++) {
        const i = particles.spawn(x, y, look);
        if (i < 0) return;
        const angle = random.between(0, 360);
        const pace = speed * random.between(0.3, 1);
        particles.vx[i] = cos(angle) * pace - CURRENT;
        particles.vy[i] = sin(angle) * pace;
        particles.frames[i] = frames;
        particles.spin[i] = spin * random.between(-2, 2);
      }
    },
    popup(points, x, y): void {
      const i = popups.spawn(clamp(x, POPUP_MARGIN, width - POPUP_MARGIN), y);
      if (i >= 0) popups.points[i] = points;
    },
    update(): void {
      particles.move();
      particles.each(age);
      popups.move();
      for (let i = 0; i < popups.end; i++) if (popups.age(i) > POPUP_DELAY + POPUP_FRAMES) popups.remove(i);
    },
    drawParticles: (g): void => g.pool(particles),
    drawPopups(g): void {
      // On a phone they would pile up at a readable size, and lie under the player's thumb.
      if (world.viewport.isTouch) return;
      for (let i = 0; i < popups.end; i++) {
        if (!popups.alive[i] || popups.age(i) < POPUP_DELAY) continue;
        const share = Math.min(1, (popups.age(i) - POPUP_DELAY + g.between) / POPUP_FRAMES);
        g.text(`${popups.points[i]}`, popups.x[i], popups.y[i] - 10 - POPUP_RISE * ease.out(share), {
          ...centred(world),
          color: popups.points[i] >= 500 ? palette.gold : palette.white,
          alpha: 4 * (1 - share),
        });
      }
    },
  };
}
