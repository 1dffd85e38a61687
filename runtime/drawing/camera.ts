import { type Area, clamp, lerp, type Point, type Size } from '../math/numbers.ts';

export interface Camera extends Point {
  /** @internal The top left corner before the last update, which fast displays draw between. */
  readonly lastX: number;
  /** @internal */
  readonly lastY: number;
  /** @internal How far the picture may shake, in pixels. It shrinks with each update. */
  readonly shaking: number;
  shake(pixels: number): void;
  /** Gives the view another size, around the same middle. Pass it `viewport` in each update of an upright screen. */
  resize(size: Size): void;
  /** Call once in each update. With a target, it moves toward having that point in the middle. */
  update(target?: Point): void;
}

export interface CameraOptions {
  /** The view's size: usually the game's size. */
  width: number;
  height: number;
  /** The view stays inside. Bounds smaller than the view are centred in it. */
  bounds?: Area;
  /** The share of the way to the target that one update covers. 1, the default, locks on. */
  catchUp?: number;
  /** The point that starts in the middle. */
  start?: Point;
}

const SHAKE_KEPT_PER_FRAME = 0.86;
/** A shake smaller than this, in pixels, stops. */
const LEAST_SHAKE = 0.3;

/** Along one axis, keeps a view of size `view` inside the bounds that start at `from`. */
function confine(corner: number, view: number, from: number, span: number): number {
  return span <= view ? from + (span - view) / 2 : clamp(corner, from, from + span - view);
}

/** A view of the world, with `x` and `y` at its top left. Pass it to `g.camera`. */
export function createCamera({ width, height, bounds, catchUp = 1, start }: CameraOptions): Camera {
  function approach(target: Point, share: number): void {
    camera.x = lerp(camera.x, target.x - width / 2, share);
    camera.y = lerp(camera.y, target.y - height / 2, share);
    if (!bounds) return;
    camera.x = confine(camera.x, width, bounds.x, bounds.width);
    camera.y = confine(camera.y, height, bounds.y, bounds.height);
  }
  const camera = {
    x: 0,
    y: 0,
    lastX: 0,
    lastY: 0,
    shaking: 0,
    shake(pixels: number): void {
      camera.shaking = Math.max(camera.shaking, pixels);
    },
    resize(size: Size): void {
      if (size.width === width && size.height === height) return;
      const middle = { x: camera.x + width / 2, y: camera.y + height / 2 };
      ({ width, height } = size);
      approach(middle, 1);
    },
    update(target?: Point): void {
      camera.lastX = camera.x;
      camera.lastY = camera.y;
      camera.shaking = camera.shaking < LEAST_SHAKE ? 0 : camera.shaking * SHAKE_KEPT_PER_FRAME;
      if (target) approach(target, catchUp);
    },
  };
  if (start) approach(start, 1);
  camera.update();
  return camera;
}
