// The pictures behind the title.

import { type Graphics, lerp, sin } from 'gameflag';
import { sceneryTime } from '../_shared/scenery-time.ts';
import type { Layer, TitleStage } from './stage.ts';

const TOP_LEFT = { originX: 0, originY: 0 };
/** Each copy of a repeated layer seems nearer than the last: it drifts faster, and is out of step with it. */
const NEARER = { speed: 0.09, pixels: 47, degrees: 70 };

function drawCovering(g: Graphics, picture: string): void {
  const { width, height } = g.sizeOf(picture);
  g.sprite(picture, g.width / 2, g.height / 2, { scale: Math.max(g.width / width, g.height / height) });
}

function drawPlaced(g: Graphics, layer: Layer, picture: string, lift: number, entered: number): void {
  const { right, drift, bob, repeatDown = Infinity } = layer;
  const { width } = g.sizeOf(picture);
  const seconds = sceneryTime(g) / 60;
  const rest = right === undefined ? (layer.x ?? 0) : g.width - right - width;
  const x = lerp(layer.entersFrom ?? rest, rest, entered);
  for (let copy = 0, top = (layer.y ?? 0) - lift; top < g.height; copy++, top += repeatDown) {
    const y = top + (bob ? bob.pixels * sin((360 * seconds) / bob.seconds + copy * NEARER.degrees) : 0);
    if (drift === undefined) {
      g.sprite(picture, x, y, TOP_LEFT);
      continue;
    }
    const moved = seconds * drift * (1 + copy * NEARER.speed) + copy * NEARER.pixels - x;
    for (let left = -Math.round(((moved % width) + width) % width); left < g.width; left += width)
      g.sprite(picture, left, Math.round(y), TOP_LEFT);
  }
}

/** `entered` goes from 0 to 1 as layers slide in. */
export function drawLayers(
  g: Graphics,
  { layers, uprightLift }: TitleStage,
  isUpright: boolean,
  entered: number,
): void {
  for (const layer of layers) {
    const picture = (isUpright && layer.upright) || layer.picture;
    if ((layer.x ?? layer.y ?? layer.right ?? layer.drift) === undefined) drawCovering(g, picture);
    else drawPlaced(g, layer, picture, isUpright ? uprightLift : 0, entered);
  }
}
