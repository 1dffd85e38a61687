import { cos, sin } from '../math/trigonometry.ts';
import type { Color } from '../math/color.ts';
import type { DrawList } from './draw-list.ts';
import type { Frame, Sprite } from './sprites.ts';

export interface SpriteOptions {
  /** Holds one picture of the sheet. Without it the sprite animates. */
  frame?: number;
  /** Updates since the animation began. The screen's frame count by default. */
  time?: number;
  flipX?: boolean;
  flipY?: boolean;
  /** Degrees clockwise. */
  rotation?: number;
  scale?: number;
  /** Multiply `scale`, to squash and stretch. */
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
  /** Multiplies the sprite's colours. */
  tint?: Color;
  /** Adds the sprite's light to what is there: draw it over itself for a hit flash. */
  glow?: boolean;
  /** The point that sits at (x, y), as a share of the size. By default, the sprite's pivot or else its centre. */
  originX?: number;
  originY?: number;
}

export function drawFrame(
  list: DrawList,
  sprite: Sprite,
  frame: Frame,
  x: number,
  y: number,
  options: SpriteOptions,
  color: number,
): void {
  const { scale = 1, scaleX = 1, scaleY = 1, rotation = 0, originX, originY, flipX, flipY } = options;
  const cosine = rotation ? cos(rotation) : 1;
  const sine = rotation ? sin(rotation) : 0;
  // A flip mirrors the picture inside its box, and its pivot with it. An origin stays where it is in the box.
  const pivotX = flipX ? sprite.width - frame.pivot.x : frame.pivot.x;
  const pivotY = flipY ? sprite.height - frame.pivot.y : frame.pivot.y;
  const anchorX = originX === undefined ? pivotX : sprite.width * originX;
  const anchorY = originY === undefined ? pivotY : sprite.height * originY;
  const left = ((flipX ? sprite.width - frame.offsetX : frame.offsetX) - anchorX) * scale * scaleX;
  const top = ((flipY ? sprite.height - frame.offsetY : frame.offsetY) - anchorY) * scale * scaleY;
  const width = (flipX ? -frame.width : frame.width) * scale * scaleX;
  const height = (flipY ? -frame.height : frame.height) * scale * scaleY;
  const cornerX = x + left * cosine - top * sine;
  const cornerY = y + left * sine + top * cosine;
  list.quad(
    frame.region,
    cornerX,
    cornerY,
    width * cosine,
    width * sine,
    -height * sine,
    height * cosine,
    color,
  );
}
