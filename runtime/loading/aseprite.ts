// Aseprite's "Export Sprite Sheet" JSON, in both its hash and its array form.

import * as z from 'zod/mini';
import type { Cut, Sheet } from '../drawing/sprites.ts';
import type { Resources } from '../assets/resources.ts';
import { throwFaults } from '../faults/fault.ts';
import { withWordedFaults } from '../stages/fetch-wording.ts';
import { readJson } from '../stages/json.ts';
import { validate } from '../stages/validate.ts';
import type { Wording } from '../stages/wording.ts';
import { assetPath, folderOf } from '../assets/asset.ts';

const box = z.looseObject({ x: z.int(), y: z.int(), w: z.int(), h: z.int() });
const frame = z.looseObject({
  frame: box,
  rotated: z.optional(z.literal(false, 'rotated frames are not supported')),
  spriteSourceSize: box,
  sourceSize: z.looseObject({ w: z.int(), h: z.int() }),
  duration: z.prefault(z.number().check(z.positive()), 100),
});
const tag = z.looseObject({
  name: z.string(),
  from: z.int().check(z.nonnegative()),
  to: z.int().check(z.nonnegative()),
  direction: z.prefault(z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
});
const exported = z.looseObject({
  frames: z.union([z.array(frame), z.record(z.string(), frame)]),
  meta: z.looseObject({ image: z.string(), frameTags: z.prefault(z.array(tag), []) }),
});

function positionsOf({ from, to, direction }: z.output<typeof tag>): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const run = direction.endsWith('reverse') ? forward.toReversed() : forward;
  return direction.startsWith('pingpong') ? [...run, ...run.slice(1, -1).toReversed()] : run;
}

async function readExport(resources: Resources, file: string, wording: Wording): Promise<Sheet> {
  const json = readJson(file, await resources.bytes(file), wording);
  const { data, faults } = validate(json, exported);
  throwFaults(faults);
  const { meta, frames: listed } = data;
  const frames = Array.isArray(listed) ? listed : json.keysAt(['frames']).map((key) => listed[key]);
  if (frames.length === 0) throwFaults([json.faultAt(['frames'], 'the sheet has no frames')]);
  throwFaults(
    meta.frameTags.flatMap(({ from, to }, i) =>
      from <= to && to < frames.length
        ? []
        : json.faultAt(
            ['meta', 'frameTags', i],
            `frames ${from} to ${to} are not among the sheet's ${frames.length}`,
          ),
    ),
  );
  const picture = await resources.picture(assetPath(folderOf(file), meta.image));
  for (const [key, each] of Object.entries(listed)) {
    const { x, y, w, h } = each.frame;
    if (x >= 0 && y >= 0 && x + w <= picture.width && y + h <= picture.height) continue;
    const message = `this frame is not inside ${meta.image}, which is ${picture.width} × ${picture.height}; export the sheet again`;
    throwFaults([json.faultAt(['frames', Array.isArray(listed) ? Number(key) : key], message)]);
  }
  const cuts = frames.map(({ frame: { x, y, w, h }, spriteSourceSize, duration }): Cut => {
    return {
      x,
      y,
      width: w,
      height: h,
      offsetX: spriteSourceSize.x,
      offsetY: spriteSourceSize.y,
      ticks: (duration * 60) / 1000,
    };
  });
  return {
    picture,
    width: frames[0].sourceSize.w,
    height: frames[0].sourceSize.h,
    cuts,
    tags: Object.fromEntries(meta.frameTags.map((each) => [each.name, positionsOf(each)])),
  };
}

export function loadAseprite(resources: Resources, file: string): Promise<Sheet> {
  return withWordedFaults((wording) => readExport(resources, file, wording));
}
