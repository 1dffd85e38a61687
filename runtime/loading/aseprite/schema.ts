// The JSON that Aseprite's "Export Sprite Sheet" writes, in both its hash and its array form.

import * as z from 'zod/mini';

const index = z.int().check(z.nonnegative());
const size = z.looseObject({ w: z.int(), h: z.int() });
const box = z.looseObject({ x: z.int(), y: z.int(), w: z.int(), h: z.int() });

const frame = z.looseObject({
  filename: z.catch(z.string(), ''),
  frame: box,
  rotated: z.optional(z.literal(false, 'rotated frames are not supported')),
  spriteSourceSize: box,
  sourceSize: size,
  duration: z.prefault(z.number().check(z.positive()), 100),
});

const tag = z.looseObject({
  name: z.string(),
  from: index,
  to: index,
  direction: z.prefault(z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  /** Aseprite writes it as text. 0 is for ever. */
  repeat: z.prefault(z.pipe(z.coerce.number('expected a number of times, such as "1"'), index), 0),
});

const slice = z.looseObject({
  name: z.prefault(z.string(), ''),
  /** Each holds from its frame until the next. A pivot is measured from the corner of the bounds. */
  keys: z.prefault(
    z.array(
      z.looseObject({
        frame: index,
        bounds: box,
        pivot: z.optional(z.looseObject({ x: z.number(), y: z.number() })),
      }),
    ),
    [],
  ),
});

export const exportSchema = z.looseObject({
  frames: z.union([z.array(frame), z.record(z.string(), frame)]),
  meta: z.looseObject({
    app: z.catch(z.string(), ''),
    version: z.catch(z.string(), ''),
    image: z.optional(z.string()),
    size: z.catch(z.optional(size), undefined),
    frameTags: z.prefault(z.array(tag), []),
    layers: z.catch(z.array(z.looseObject({ name: z.string() })), []),
    slices: z.prefault(z.array(slice), []),
  }),
});

export type ExportedFrame = z.output<typeof frame>;
export type Tag = z.output<typeof tag>;
export type Slice = z.output<typeof slice>;
export type Meta = z.output<typeof exportSchema>['meta'];
