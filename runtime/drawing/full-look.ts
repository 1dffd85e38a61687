// Looks with their defaults filled in, for the loops that draw a pool. Authors' looks come in many
// shapes, and V8 allocates a fractional number each time that it is read from a field which may be missing.

import type { Look } from '../objects/look.ts';
import { type Color, NO_TINT } from '../math/color.ts';

export class FullLook {
  sprite = '';
  frame: number | undefined;
  offsetX = 0;
  offsetY = 0;
  rotation = 0;
  scale = 1;
  alpha = 1;
  tint: Color = NO_TINT;
  faceMotion = false;
  layer = 0;
}

const filled: FullLook[] = [];

/** The result is overwritten by the next call, and may be longer than `looks`. */
export function fillInLooks(looks: readonly Look[]): readonly FullLook[] {
  for (let at = 0; at < looks.length; at++) {
    const look = looks[at];
    filled[at] ??= new FullLook();
    const full = filled[at];
    full.sprite = look.sprite;
    full.frame = look.frame;
    full.offsetX = look.offsetX ?? 0;
    full.offsetY = look.offsetY ?? 0;
    full.rotation = look.rotation ?? 0;
    full.scale = look.scale ?? 1;
    full.alpha = look.alpha ?? 1;
    full.tint = look.tint ?? NO_TINT;
    full.faceMotion = look.faceMotion ?? false;
    full.layer = look.layer ?? 0;
  }
  return filled;
}
