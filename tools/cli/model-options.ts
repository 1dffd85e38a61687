// The options that `gameflag import` takes for a 3D model.

import type { BakeOptions } from '../models/bake.ts';
import type { Option, OptionValues } from './command.ts';

export const MODEL_OPTIONS: Record<string, Option> = {
  size: {
    type: 'string',
    value: '64x96',
    about: "A model's frames, in pixels; 64 is a square, and the default",
  },
  directions: { type: 'string', value: 'N', about: 'How many ways it faces; 1 by default' },
  fps: { type: 'string', value: 'N', about: 'Frames for each second of animation; 12 by default' },
  animations: { type: 'string', value: '"walk,run"', about: 'Only these; all by default' },
  pitch: { type: 'string', value: 'DEGREES', about: '0 is from the side and 90 from above; 30 by default' },
  turn: { type: 'string', value: 'DEGREES', about: 'Turn it clockwise first, if it does not face you' },
  up: { type: 'string', value: 'AXIS', about: '"z" if it lies on its back; "y" by default' },
};

function within(option: string, typed: unknown, min: number, max: number, isWhole = true): number {
  const value = (isWhole ? /^\d+$/ : /^-?\d+(\.\d+)?$/).test(String(typed)) ? Number(typed) : NaN;
  if (value >= min && value <= max) return value;
  throw new Error(
    `--${option} takes a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}, not "${typed}"`,
  );
}

export function readModelOptions(options: OptionValues): BakeOptions {
  const { size = 64, directions = 1, fps = 12, pitch = 30, turn = 0, up = 'y', animations } = options;
  const [, width = size, height = size] = /^(\d+)[x×](\d+)$/i.exec(String(size)) ?? [];
  if (up !== 'y' && up !== 'z') throw new Error(`--up takes "y" or "z", not "${up}"`);
  return {
    width: within('size', width, 8, 1024),
    height: within('size', height, 8, 1024),
    directions: within('directions', directions, 1, 360),
    fps: within('fps', fps, 1, 60),
    pitch: within('pitch', pitch, -90, 90, false),
    turn: within('turn', turn, -360, 360, false),
    up,
    animations:
      animations === undefined
        ? undefined
        : String(animations)
            .split(',')
            .map((name) => name.trim()),
  };
}
