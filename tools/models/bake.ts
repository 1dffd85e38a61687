// Draws every frame of a model's animations, from each direction, onto one sheet.

import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import { glMatrix, mat4 } from 'gl-matrix';
import { noSuch } from '../../runtime/faults/suggest.ts';
import type { Point } from '../../runtime/math/numbers.ts';
import { fitCameras, type View } from './cameras.ts';
import type { Animation, Model } from './model.ts';
import { type Moment, poseAt, type PosedPart } from './pose.ts';
import { rasterize } from './rasterize.ts';

export interface BakeOptions extends View {
  fps: number;
  /** Degrees to turn the model clockwise, so that direction 0 faces the viewer. */
  turn: number;
  up: 'y' | 'z';
  /** The animations to draw. All of them by default. */
  animations?: string[];
}

export interface BakedSheet {
  picture: Canvas;
  /** Of one frame. */
  width: number;
  height: number;
  pivot: Point;
  frames: (Point & { milliseconds: number })[];
  tags: { name: string; from: number; to: number }[];
}

interface Clip {
  name: string;
  animation?: Animation;
  count: number;
  /** Seconds from one frame to the next. */
  step: number;
}

/** Every phone can hold a picture of this side. */
const MAX_SIDE = 4096;
const MAX_FRAMES = 10_000;
/** About two minutes of work. */
const MAX_TRIANGLES_DRAWN = 100_000_000;

const counted = (count: number): string => count.toLocaleString('en');

/** How far the vertices are, in all, from one pose to the other. */
function distance(a: PosedPart[], b: PosedPart[]): number {
  return a.reduce(
    (total, { positions }, part) =>
      positions.reduce((sum, value, i) => sum + Math.abs(value - b[part].positions[i]), total),
    0,
  );
}

function clipOf(model: Model, animation: Animation, fps: number): Clip {
  const { name, start, end } = animation;
  const steps = Math.max(1, Math.round((end - start) * fps));
  const step = (end - start) / steps || 1 / fps;
  const [first, previous, last] = [start, end - step, end].map((seconds) =>
    poseAt(model, { animation, seconds }, mat4.create()),
  );
  // A loop ends on or near its first pose, and would stutter if both were shown. Any other shows where it ends.
  const isLoop = distance(last, first) <= distance(last, previous) * 0.75;
  return { name, animation, count: isLoop ? steps : steps + 1, step };
}

function clipsOf(model: Model, { fps, animations: chosen }: BakeOptions): Clip[] {
  const names = model.animations.map(({ name }) => name);
  const unknown = chosen?.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(noSuch('animation', unknown, names));
  if (names.length === 0) return [{ name: 'still', count: 1, step: 1 / fps }];
  return model.animations
    .filter(({ name }) => chosen?.includes(name) ?? true)
    .map((animation) => clipOf(model, animation, fps));
}

/** Returns the columns of a sheet that is nearly square. */
function planSheet({ parts }: Model, frames: number, { width, height }: View): number {
  const room = Math.min(MAX_FRAMES, Math.floor(MAX_SIDE / width) * Math.floor(MAX_SIDE / height));
  if (!(frames <= room))
    throw new Error(
      `${counted(frames)} frames are too many: a sheet holds ${counted(room)} of ${width} × ${height}; lower --size, --directions or --fps, or choose some --animations`,
    );
  const triangles = parts.reduce((sum, part) => sum + part.triangles.length / 3, 0);
  if (triangles * frames > MAX_TRIANGLES_DRAWN)
    throw new Error(
      `${counted(frames)} frames of ${counted(triangles)} triangles are over the limit of ${counted(MAX_TRIANGLES_DRAWN)} in all; lower --directions or --fps, or choose some --animations`,
    );
  const fewest = Math.ceil(frames / Math.floor(MAX_SIDE / height));
  const square = Math.ceil(Math.sqrt((frames * height) / width));
  return Math.min(frames, Math.max(fewest, square), Math.floor(MAX_SIDE / width));
}

function momentOf({ animation, step }: Clip, frame: number): Moment {
  return { animation, seconds: (animation?.start ?? 0) + frame * step };
}

export function bake(model: Model, options: BakeOptions): BakedSheet {
  const { width, height, directions } = options;
  const clips = clipsOf(model, options);
  const total = clips.reduce((sum, { count }) => sum + count * directions, 0);
  const columns = planSheet(model, total, options);

  const stance = mat4.fromYRotation([], glMatrix.toRadian(-options.turn));
  if (options.up === 'z') mat4.rotateX(stance, stance, -Math.PI / 2);
  // Each pose is worked out once to fit the cameras and again to be drawn, since all of them may not fit in memory.
  function* everyPose(): Iterable<PosedPart[]> {
    for (const clip of clips)
      for (let frame = 0; frame < clip.count; frame++) yield poseAt(model, momentOf(clip, frame), stance);
  }
  const { cameras, pivot } = fitCameras(everyPose(), options);

  const picture = createCanvas(columns * width, Math.ceil(total / columns) * height);
  const sheet: BakedSheet = { picture, width, height, pivot, frames: [], tags: [] };
  let isBlank = true;
  for (const clip of clips) {
    const first = sheet.frames.length;
    for (let frame = 0; frame < clip.count; frame++) {
      const pose = poseAt(model, momentOf(clip, frame), stance);
      // Rounded so that the errors do not add up over an animation.
      const milliseconds = Math.max(
        1,
        Math.round((frame + 1) * clip.step * 1000) - Math.round(frame * clip.step * 1000),
      );
      for (const [direction, camera] of cameras.entries()) {
        const index = first + direction * clip.count + frame;
        const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
        const { data } = rasterize(pose, camera, width, height);
        isBlank &&= !data.some(Boolean);
        picture.getContext('2d').putImageData(new ImageData(data, width, height), x, y);
        sheet.frames[index] = { x, y, milliseconds };
      }
    }
    for (let direction = 0; direction < directions; direction++) {
      const from = first + direction * clip.count;
      sheet.tags.push({
        name: directions > 1 ? `${clip.name}-${direction}` : clip.name,
        from,
        to: from + clip.count - 1,
      });
    }
  }
  if (isBlank)
    throw new Error(
      'nothing of it shows: it is fully transparent, or flat and seen from its edge; try another --pitch or --turn',
    );
  return sheet;
}
