import { type Area, clamp, lerp, type Point, type Size } from '../math/numbers.ts';
import { Lens } from './lens.ts';

export interface Camera extends Point {
  /** 2 shows the world twice as large, about the middle of the view. */
  zoom: number;
  /** Degrees clockwise, about the middle of the view. The world seems to turn the other way. */
  rotation: number;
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
  /** The point of the world that shows at this point of the picture, such as `input.pointer`. */
  toWorld(point: Point): Point;
  /** Where a point of the world shows on the picture. */
  toPicture(point: Point): Point;
  /** @internal The zoom and rotation at a moment between the last two updates, if there is any. */
  lensAt(between: number): Lens | undefined;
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
  zoom?: number;
  rotation?: number;
}

const SHAKE_KEPT_PER_FRAME = 0.86;
/** A shake smaller than this, in pixels, stops. */
const LEAST_SHAKE = 0.3;
/** A zoom that starts from 0 would otherwise ask for an endless view. */
const LEAST_ZOOM = 1 / 16;

/** Along one axis, keeps a view of size `view` inside the bounds that start at `from`. */
function confine(corner: number, view: number, from: number, span: number): number {
  return span <= view ? from + (span - view) / 2 : clamp(corner, from, from + span - view);
}

/** A view of the world. Before any zoom and rotation, `x` and `y` are at its top left. Pass it to `g.camera`. */
export function createCamera(options: CameraOptions): Camera {
  const { bounds, catchUp = 1, start, zoom = 1, rotation = 0 } = options;
  let { width, height } = options;
  // The game sets `zoom` and `rotation` itself, so `update` notes them, for fast displays to draw between.
  const latest = { zoom, rotation };
  const before = { zoom, rotation };

  function lensOf(size: number, degrees: number): Lens | undefined {
    if (size === 1 && degrees === 0) return undefined;
    return new Lens(Math.max(size, LEAST_ZOOM), degrees, { width, height });
  }

  function approach(target: Point, share: number): void {
    camera.x = lerp(camera.x, target.x - width / 2, share);
    camera.y = lerp(camera.y, target.y - height / 2, share);
    if (!bounds) return;
    const seen = lensOf(camera.zoom, camera.rotation)?.findArea({ x: 0, y: 0, width, height });
    const left = seen?.x ?? 0;
    const top = seen?.y ?? 0;
    camera.x = confine(camera.x + left, seen?.width ?? width, bounds.x, bounds.width) - left;
    camera.y = confine(camera.y + top, seen?.height ?? height, bounds.y, bounds.height) - top;
  }
  const camera = {
    x: 0,
    y: 0,
    zoom,
    rotation,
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
      before.zoom = latest.zoom;
      before.rotation = latest.rotation;
      latest.zoom = camera.zoom;
      latest.rotation = camera.rotation;
      camera.shaking = camera.shaking < LEAST_SHAKE ? 0 : camera.shaking * SHAKE_KEPT_PER_FRAME;
      if (target) approach(target, catchUp);
    },
    toWorld(point: Point): Point {
      const { x, y } = lensOf(camera.zoom, camera.rotation)?.find(point) ?? point;
      return { x: x + camera.x, y: y + camera.y };
    },
    toPicture({ x, y }: Point): Point {
      const point = { x: x - camera.x, y: y - camera.y };
      return lensOf(camera.zoom, camera.rotation)?.show(point) ?? point;
    },
    lensAt(between: number): Lens | undefined {
      const turn = latest.rotation - before.rotation;
      // From 359 degrees to 0 is one degree on, and not a whole turn back.
      const shortestTurn = turn - 360 * Math.round(turn / 360);
      return lensOf(
        camera.zoom - (latest.zoom - before.zoom) * (1 - between),
        camera.rotation - shortestTurn * (1 - between),
      );
    },
  };
  if (start) approach(start, 1);
  camera.update();
  return camera;
}
