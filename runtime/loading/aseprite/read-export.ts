// Turns Aseprite's JSON into cuts and animations, and notes whatever will not look as it does in Aseprite.

import type { Cut, Sheet } from '../../drawing/sprites.ts';
import { type Fault, throwFaults } from '../../faults/fault.ts';
import type { Point } from '../../math/numbers.ts';
import type { JsonFile, Path } from '../../stages/json.ts';
import { validate } from '../../stages/validate.ts';
import { framesPlayed, MAX_UNROLLED } from './playback.ts';
import { type ExportedFrame, exportSchema, type Meta, type Slice, type Tag } from './schema.ts';
import { findTimeline, hasSplitLayers, inFileOrder, type Timeline } from './timeline.ts';

export interface AsepriteExport {
  /** The picture's path from the JSON, and the size that it had when it was exported. */
  image: string;
  size?: { w: number; h: number };
  sheet: Omit<Sheet, 'picture'>;
  /** Where each cut is in the JSON. The blank cuts, which come last, have no place. */
  paths: Path[];
  warnings: Fault[];
}

type Warn = (path: Path, message: string) => void;
type ListedFrame = ExportedFrame & { path: Path };

/** The most frames that an Aseprite file can have. */
const MAX_FRAMES = 65_535;

function parse(json: JsonFile): { frames: ListedFrame[]; meta: Meta; isHash: boolean } {
  const { data, faults } = validate({ ...json, faults: [] }, exportSchema);
  throwFaults(faults);
  const { meta, frames: listed } = data;
  const isHash = !Array.isArray(listed);
  const keys = isHash ? json.keysAt(['frames']) : [];
  if (new Set(keys).size < keys.length) {
    const message = 'several frames have the same name; export the JSON as an Array, not a Hash';
    throwFaults([json.faultAt(['frames'], message, 'key')]);
  }
  throwFaults(json.faults);
  const frames = Array.isArray(listed)
    ? listed.map((each, i) => ({ ...each, path: ['frames', i] }))
    : keys.map((filename) => ({ ...listed[filename], filename, path: ['frames', filename] }));
  if (frames.length === 0) throwFaults([json.faultAt(['frames'], 'the sheet has no frames')]);
  return { frames, meta, isHash };
}

/** Split Grid gives each cell the size of a cell, but its place in the whole canvas. */
function isGridCell({ spriteSourceSize: { x, y, w, h }, sourceSize }: ExportedFrame): boolean {
  return w === sourceSize.w && h === sourceSize.h && (x >= w || y >= h);
}

function cutOf({ frame, spriteSourceSize: trimmed, duration }: ExportedFrame): Cut {
  // Inner Padding is counted in a frame's rectangle, and is not otherwise recorded.
  const spare = frame.w - trimmed.w;
  const padding = spare > 0 && spare % 2 === 0 && spare === frame.h - trimmed.h ? spare / 2 : 0;
  return {
    x: frame.x + padding,
    y: frame.y + padding,
    width: frame.w - 2 * padding,
    height: frame.h - 2 * padding,
    offsetX: trimmed.x,
    offsetY: trimmed.y,
    ticks: (duration * 60) / 1000,
  };
}

function pivotSliceOf(slices: readonly Slice[], warn: Warn): Slice | undefined {
  const pivoted = slices.filter(({ keys }) => keys.some(({ pivot }) => pivot));
  const chosen = pivoted.length === 1 ? pivoted[0] : pivoted.find(({ name }) => /^pivot$/i.test(name));
  if (!chosen && pivoted.length > 1)
    warn(
      ['meta', 'slices'],
      'several slices have a pivot, so the sprite is centred; name the one to use "pivot"',
    );
  return chosen;
}

/** A frame where the slice has no pivot keeps the one before, so that the sprite does not jump. */
function pivotAt({ keys }: Slice, frame: number): Point {
  const pivoted = keys.filter(({ pivot }) => pivot);
  const { bounds, pivot } = pivoted.findLast((key) => key.frame <= frame) ?? pivoted[0];
  return { x: bounds.x + pivot!.x, y: bounds.y + pivot!.y };
}

function refuseTags(json: JsonFile, { frameTags }: Meta, count: number, isBad: (tag: Tag) => boolean): void {
  throwFaults(
    frameTags.flatMap((tag, i) => {
      const message = `frames ${tag.from} to ${tag.to} are not among the sheet's ${count}; export all frames, without Ignore Empty`;
      return isBad(tag) ? json.faultAt(['meta', 'frameTags', i], message) : [];
    }),
  );
}

/** Adds a blank to `cuts` for each frame of a tag that was left out. `frames` are the timeline's, by cut. */
function animate(
  cuts: Cut[],
  { frames, tags }: Timeline,
  meta: Meta,
  warn: Warn,
): Pick<Sheet, 'tags' | 'endingTags'> {
  const positions = new Map([...frames.entries()].toReversed().map(([position, frame]) => [frame, position]));
  function positionOf(frame: number): number {
    if (!positions.has(frame)) {
      const neighbour = cuts[positions.get(frame - 1) ?? positions.get(frame + 1) ?? 0];
      positions.set(frame, cuts.push({ ...neighbour, width: 0, height: 0 }) - 1);
    }
    return positions.get(frame)!;
  }
  const byName = new Map(tags.map((tag) => [tag.name, tag]));
  const endingTags: string[] = [];
  const played = tags.flatMap((tag) => {
    const path = ['meta', 'frameTags', meta.frameTags.indexOf(tag)];
    if (byName.get(tag.name) !== tag) {
      warn(
        [...path, 'name'],
        `a later tag is also named "${tag.name}", and is the one that plays; rename one`,
      );
      return [];
    }
    const unrolled = framesPlayed(tag, tags);
    if (!unrolled) warn(path, `"${tag.name}" repeats for over ${MAX_UNROLLED} frames, so it simply loops`);
    else if (tag.repeat > 0) endingTags.push(tag.name);
    return [[tag.name, (unrolled ?? framesPlayed({ ...tag, repeat: 0 }, [])!).map(positionOf)] as const];
  });
  return { tags: Object.fromEntries(played), endingTags };
}

export function readExport(json: JsonFile): AsepriteExport {
  const warnings: Fault[] = [];
  const warn: Warn = (path, message) =>
    void warnings.push({ ...json.faultAt(path, message), isWarning: true });
  const { frames: listed, meta, isHash } = parse(json);
  if (meta.image === undefined)
    throwFaults([
      json.faultAt(['meta'], 'this names no "image"; tick Output File as well as JSON Data', 'key'),
    ]);

  const names = listed.map(({ filename }) => filename);
  const isGrid = listed.some(isGridCell);
  // Other programs write this format too, and their names say nothing about a timeline.
  const hasTimeline = !isGrid && /aseprite|libresprite/i.test(meta.app);
  refuseTags(json, meta, names.length, ({ from, to }) => from > to || to >= MAX_FRAMES);
  const found = hasTimeline ? findTimeline(names, meta) : inFileOrder(names, meta);
  refuseTags(json, meta, names.length, ({ to }) => !!found.isFileOrder && to >= names.length);

  // A tool that sorts keys puts "10" before "2".
  const order = [...listed.keys()];
  if (isHash && found.ranks) order.sort((a, b) => found.ranks![a] - found.ranks![b]);
  const frames = order.map((i) => listed[i]);
  const timeline = { ...found, frames: order.map((i) => found.frames[i]) };

  const slice = isGrid ? undefined : pivotSliceOf(meta.slices, warn);
  const cuts = frames.map((frame, i): Cut => {
    const { w, h } = frame.sourceSize;
    const pivot = slice ? pivotAt(slice, timeline.frames[i]) : { x: w / 2, y: h / 2 };
    return { ...cutOf(frame), ...(isGrid && { offsetX: 0, offsetY: 0 }), pivot };
  });
  const animations = animate(cuts, timeline, meta, warn);

  if (hasTimeline && hasSplitLayers(names, meta, found))
    warn(
      ['frames'],
      'each layer is a picture of its own, and a tag shows only one; export without Split Layers',
    );
  else if (timeline.mayLackFrames || cuts.length > frames.length)
    warn(
      ['frames'],
      'frames seem to be left out, so timing may differ from Aseprite; export without Ignore Empty',
    );
  if (isGrid && meta.frameTags.length > 0)
    warn(
      ['meta', 'frameTags'],
      'these tags count cells, not frames; export with the source Sprite, not Grid',
    );
  const misfit = frames.find(
    ({ spriteSourceSize: { w, h } }, i) => cuts[i].width !== w || cuts[i].height !== h,
  );
  if (misfit)
    warn(misfit.path, '"frame" and "spriteSourceSize" differ in size, so this may be drawn out of place');

  const { w: width, h: height } = frames[0].sourceSize;
  return {
    image: meta.image!,
    size: meta.size,
    sheet: { width, height, cuts, untagged: [...frames.keys()], ...animations },
    paths: frames.map(({ path }) => path),
    warnings,
  };
}
