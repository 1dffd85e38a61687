// A screen's sheets, packed into an atlas and cut into sprites that can be found by name.

import type { Area, Point } from '../math/numbers.ts';
import { unknownName } from '../faults/unknown-name.ts';
import { createAtlas, type Page, type Patch, type Picture, type Region, regionOf } from './atlas.ts';

/** One picture of a sheet. A trimmed one is smaller than its sprite, and sits at an offset inside it. */
export interface Cut extends Area {
  offsetX: number;
  offsetY: number;
  /** Updates that it shows for. */
  ticks: number;
  /** The point of the sprite that sits where it is drawn, in pixels from its top left. The centre by default. */
  pivot?: Point;
}

export interface Sheet {
  picture: Picture;
  width: number;
  height: number;
  cuts: Cut[];
  /** Named animations, as positions in `cuts`. */
  tags: Record<string, number[]>;
  /** The tags that play through once and then hold their last picture. The others loop. */
  endingTags?: string[];
  /** What the sprite without a tag plays, as positions in `cuts`. All of them by default. */
  untagged?: number[];
}

export interface Frame extends Cut {
  region: Region;
  pivot: Point;
  /** Its parts for `g.nineSlice`, cut when first needed. */
  slices?: Region[];
}

export interface Sprite {
  width: number;
  height: number;
  patches: Patch[];
  frames: Frame[];
  /** Updates in one loop. */
  duration: number;
  /** False if it plays `frames` once and then holds the last. */
  loops: boolean;
}

export interface Sprites {
  pages: Page[];
  /** A white pixel on the same pages, so that shapes do not break a batch. */
  white: Region;
  /** `'hero'`, or `'hero:walk'` for an Aseprite tag. */
  get(name: string): Sprite;
}

export function packSprites(sheets: ReadonlyMap<string, Sheet>, whitePixel: Picture): Sprites {
  const atlas = createAtlas();
  const sprites = new Map<string, Sprite>();
  // Ties go by name, so that the atlas does not depend on which file arrived first.
  const tallestFirst = [...sheets].toSorted(
    ([nameA, a], [nameB, b]) => b.picture.height - a.picture.height || (nameA < nameB ? -1 : 1),
  );
  for (const [name, sheet] of tallestFirst) {
    const patches = atlas.add(sheet.picture);
    const all = sheet.cuts.map((cut) => ({
      ...cut,
      pivot: cut.pivot ?? { x: sheet.width / 2, y: sheet.height / 2 },
      region: regionOf(patches, cut.x, cut.y, cut.width, cut.height),
    }));
    const add = (fullName: string, frames: Frame[], loops: boolean): void => {
      const duration = frames.reduce((sum, frame) => sum + frame.ticks, 0);
      sprites.set(fullName, { width: sheet.width, height: sheet.height, patches, frames, duration, loops });
    };
    add(name, sheet.untagged?.map((position) => all[position]) ?? all, true);
    for (const [tag, positions] of Object.entries(sheet.tags)) {
      add(
        `${name}:${tag}`,
        positions.map((position) => all[position]),
        !sheet.endingTags?.includes(tag),
      );
    }
  }
  return {
    pages: atlas.pages,
    white: regionOf(atlas.add(whitePixel), 0, 0, 1, 1),
    get(name: string): Sprite {
      const sprite = sprites.get(name);
      if (!sprite) throw unknownName('sprite', name, sprites.keys());
      return sprite;
    },
  };
}

/** The picture numbered `frame` or, without one, the picture that the animation has reached at `time`. */
export function frameOf(sprite: Sprite, frame: number | undefined, time: number): Frame {
  const { frames, duration } = sprite;
  if (frame !== undefined) return frames.at(Math.floor(frame) % frames.length)!;
  let index = 0;
  let left = sprite.loops ? time % duration : time;
  while (index < frames.length - 1 && left >= frames[index].ticks) left -= frames[index++].ticks;
  return frames[index];
}
