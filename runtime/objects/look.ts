import type { Color } from '../math/color.ts';

/** How an object is drawn. Many objects share one look, so make it once, outside `update`. */
export interface Look {
  sprite: string;
  /** Holds one picture of the sheet. Without it the sprite animates from the object's birth. */
  frame?: number;
  offsetX?: number;
  offsetY?: number;
  /** Degrees, added to the object's own. `scale` and `alpha` multiply the object's own. */
  rotation?: number;
  scale?: number;
  alpha?: number;
  tint?: Color;
  /** Turns the sprite to point the way the object moves. */
  faceMotion?: boolean;
  /** Higher layers are drawn later. 0 by default. */
  layer?: number;
}
