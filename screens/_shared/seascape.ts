// The harbour at sunset, behind every screen that is not play.

import { type Graphics, sin } from 'gameflag';
import { sceneryTime } from './scenery-time.ts';

const TOP_LEFT = { originX: 0, originY: 0 };
const BACKDROP_WIDTH = 640;
const CLOUDS_WIDTH = 640;
const SWELL_WIDTH = 128;
const SWELL_SPACING = 24;

/**
 * Whatever `drawAfloat` draws sits between the first two rows of waves. An upright picture shows the lighthouse's end
 * of the harbour, and more rows.
 */
export function drawSeascape(g: Graphics, drawAfloat?: () => void): void {
  const time = sceneryTime(g);
  g.sprite('backdrop', g.width - BACKDROP_WIDTH, 0, TOP_LEFT);
  drawBand(g, 'clouds', CLOUDS_WIDTH, time * 0.08, 16);
  drawBand(g, 'swell', SWELL_WIDTH, time * 0.2, 300 + 2 * sin(time * 1.5));
  drawAfloat?.();
  for (let row = 0, y = 324; y < g.height - SWELL_SPACING / 2; row++, y += SWELL_SPACING) {
    const drift = time * (0.45 + row * 0.04) + 50 + row * 47;
    drawBand(g, 'swell', SWELL_WIDTH, drift, y + 3 * sin(time * 2 + 90 + row * 70));
  }
}

function drawBand(g: Graphics, sprite: string, width: number, drift: number, y: number): void {
  for (let x = -Math.round(drift % width); x < g.width; x += width) {
    g.sprite(sprite, x, Math.round(y), TOP_LEFT);
  }
}
