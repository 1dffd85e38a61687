// The sea and sky slide by at different speeds, which gives them depth.

import type { Graphics } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { CURRENT, SKY_HEIGHT, type World } from './world.ts';

const SEA_TILE = 128;
const WAVE_TILE = 256;
const WAVE_SPEED = CURRENT * 1.5;
const SKY_SPEED = CURRENT / 6;
const RAINDROPS = 70;
const RAIN_SPEED = 9;
const CORNER = { originX: 0, originY: 0 };
/** Tiles start this far outside the screen, so that a shake shows no edge. */
const BLEED = 16;

function tileRow(g: Graphics, sprite: string, tile: number, speed: number, y: number): void {
  for (let x = -BLEED - ((g.time * speed) % tile); x < g.width + BLEED; x += tile)
    g.sprite(sprite, x, y, CORNER);
}

export function drawScenery(g: Graphics, { stage, camera }: World): void {
  g.camera(camera);
  for (let y = SKY_HEIGHT - BLEED; y < g.height + BLEED; y += SEA_TILE) {
    tileRow(g, stage.sea, SEA_TILE, CURRENT, y);
    tileRow(g, 'waves', WAVE_TILE, WAVE_SPEED, y);
  }
  g.hud();
  tileRow(g, stage.sky, g.width, SKY_SPEED, 0);
}

export function drawRain(g: Graphics, { stage, wind }: World): void {
  if (!stage.rain || g.reducedMotion) return;
  const slant = -0.4 + wind.x * 0.6;
  const style = { alpha: 0.35 };
  for (let drop = 0; drop < RAINDROPS; drop++) {
    // Large primes scatter the drops, with nothing to remember from frame to frame.
    const y = (drop * drop * 131 + g.time * (RAIN_SPEED + wind.y * 4 + (drop % 3))) % g.height;
    const x = (drop * 397 + y * slant + 2 * g.width) % g.width;
    g.line(x, y, x + 12 * slant, y + 12, palette.foam, style);
  }
}
