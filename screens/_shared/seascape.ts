// The harbour at sunset, behind every screen that is not play.

import { type Graphics, sin } from 'gameflag';

const TOP_LEFT = { originX: 0, originY: 0 };
const CLOUDS_WIDTH = 640;
const SWELL_WIDTH = 128;

/** A clock for scenery, which stands still for a player who has asked for less motion. */
export function sceneryTime(g: Graphics): number {
  return g.reducedMotion ? 0 : g.time;
}

/** Whatever `drawAfloat` draws sits between the two rows of waves. */
export function drawSeascape(g: Graphics, drawAfloat?: () => void): void {
  const time = sceneryTime(g);
  g.sprite('backdrop', 0, 0, TOP_LEFT);
  drawBand(g, 'clouds', CLOUDS_WIDTH, time * 0.08, 16);
  drawBand(g, 'swell', SWELL_WIDTH, time * 0.2, 300 + 2 * sin(time * 1.5));
  drawAfloat?.();
  drawBand(g, 'swell', SWELL_WIDTH, time * 0.45 + 50, 324 + 3 * sin(time * 2 + 90));
}

function drawBand(g: Graphics, sprite: string, width: number, drift: number, y: number): void {
  for (let x = -Math.round(drift % width); x < g.width; x += width) {
    g.sprite(sprite, x, Math.round(y), TOP_LEFT);
  }
}
