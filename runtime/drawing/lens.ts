// A camera's zoom and rotation. The back ends apply them to a whole batch, after the camera's offset.

import type { Area, Point, Size } from '../math/numbers.ts';
import { cos, sin } from '../math/trigonometry.ts';

export class Lens {
  readonly zoom: number;
  /** Where a step of one pixel to the right leads, on the picture. */
  readonly across: number;
  readonly down: number;
  /** Where the point (0, 0) shows. */
  readonly x: number;
  readonly y: number;

  /** The middle of the view stays in place. A camera that turns clockwise sees the world turn the other way. */
  constructor(zoom: number, rotation: number, { width, height }: Size) {
    this.zoom = zoom;
    this.across = cos(rotation) * zoom;
    this.down = -sin(rotation) * zoom;
    this.x = (width - width * this.across + height * this.down) / 2;
    this.y = (height - width * this.down - height * this.across) / 2;
  }

  /** Where a point shows on the picture. */
  show({ x, y }: Point): Point {
    return { x: this.x + x * this.across - y * this.down, y: this.y + x * this.down + y * this.across };
  }

  /** The point that shows at this place on the picture. */
  find(place: Point): Point {
    const x = (place.x - this.x) / (this.zoom * this.zoom);
    const y = (place.y - this.y) / (this.zoom * this.zoom);
    return { x: x * this.across + y * this.down, y: y * this.across - x * this.down };
  }

  /** The upright box around an area, as it shows on the picture. */
  showArea(area: Area): Area {
    return this.#boxAround(this.show(middleOf(area)), area, 1);
  }

  /** The upright box around all that shows in this part of the picture. */
  findArea(area: Area): Area {
    return this.#boxAround(this.find(middleOf(area)), area, 1 / (this.zoom * this.zoom));
  }

  #boxAround(middle: Point, size: Size, factor: number): Area {
    const across = Math.abs(this.across) * factor;
    const down = Math.abs(this.down) * factor;
    const width = size.width * across + size.height * down;
    const height = size.width * down + size.height * across;
    return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
  }
}

function middleOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
