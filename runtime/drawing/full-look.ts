// Looks as the loops that draw a pool read them: with defaults filled in, and with the picture now showing.
// Authors' looks come in many shapes, and V8 allocates a fractional number each time that it is read from a
// field which may be missing.

import type { Look } from '../objects/look.ts';
import { type Color, NO_TINT, packColor } from '../math/color.ts';
import { cos, sin } from '../math/trigonometry.ts';
import type { Page } from './atlas.ts';
import { type DrawList, SHAPE_WORDS } from './draw-list.ts';
import { type Frame, frameOf, type Sprite, type Sprites } from './sprites.ts';

export class FullLook {
  spriteName = '';
  frame: number | undefined;
  offsetX = 0;
  offsetY = 0;
  rotation = 0;
  scale = 1;
  alpha = 1;
  tint: Color = NO_TINT;
  faceMotion = false;
  layer = 0;

  // `show` fills in the rest when an object first needs it. A look that is out of use may name any sprite.
  sprite: Sprite | undefined;
  /** The tint and the alpha, packed. */
  color = 0;
  isAnimated = false;
  /** The age that `show` was last given. Objects are drawn oldest first, so the next is likely to share it. */
  age = 0;
  picture: Frame | undefined;
  /** The picture's shape in the list, with the look's rotation and scale, and its page. A picture that is cut into parts has no one page. */
  shape = 0;
  page: Page | undefined;

  /** Turns to the picture that an object of this age shows, and adds its shape to the list. */
  show(list: DrawList, sprites: Sprites, age: number): void {
    this.sprite ??= sprites.get(this.spriteName);
    this.age = age;
    const picture = frameOf(this.sprite, this.frame, age);
    if (picture === this.picture) return;
    this.picture = picture;
    this.color = packColor(this.tint, this.alpha);
    this.isAnimated = this.frame === undefined && this.sprite.frames.length > 1;
    this.page = picture.region.parts ? undefined : picture.region.page;
    this.shape = list.addShape(picture.region);
    const across = cos(this.rotation) * this.scale;
    const down = sin(this.rotation) * this.scale;
    const left = picture.offsetX - picture.pivot.x;
    const top = picture.offsetY - picture.pivot.y;
    const { floats } = list.shapes;
    const at = this.shape * SHAPE_WORDS;
    floats[at] = picture.width * across;
    floats[at + 1] = picture.width * down;
    floats[at + 2] = -picture.height * down;
    floats[at + 3] = picture.height * across;
    floats[at + 6] = left * across - top * down;
    floats[at + 7] = left * down + top * across;
  }
}

const filled: FullLook[] = [];

/** The result is overwritten by the next call, and may be longer than `looks`. */
export function fillInLooks(looks: readonly Look[]): readonly FullLook[] {
  for (let at = 0; at < looks.length; at++) {
    const look = looks[at];
    filled[at] ??= new FullLook();
    const full = filled[at];
    full.spriteName = look.sprite;
    full.frame = look.frame;
    full.offsetX = look.offsetX ?? 0;
    full.offsetY = look.offsetY ?? 0;
    full.rotation = look.rotation ?? 0;
    full.scale = look.scale ?? 1;
    full.alpha = look.alpha ?? 1;
    full.tint = look.tint ?? NO_TINT;
    full.faceMotion = look.faceMotion ?? false;
    full.layer = look.layer ?? 0;
    full.sprite = full.picture = full.page = undefined;
  }
  return filled;
}
