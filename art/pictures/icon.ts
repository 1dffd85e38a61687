import { anchorShape } from './anchor.ts';
import { ramps } from './paint/colour.ts';
import { Picture } from './paint/picture.ts';
import { placed } from './paint/shapes.ts';

/** The game's icon: a brass anchor, upright, on deep water. */
export function icon(): Picture {
  return new Picture(48, 48)
    .rect(0, 0, 48, 48, ramps.blue[0])
    .part((p) => p.fill(placed(anchorShape, 24, 24, 2, Math.PI / 2), ramps.brass, 2));
}
