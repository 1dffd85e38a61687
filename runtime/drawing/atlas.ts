// Pictures are packed onto a few large pages, so that different sprites are drawn in one batch. A page
// is only a list of what goes where: each back end turns that into pixels, again if it loses them.

import type { Area } from '../math/numbers.ts';

/** Decoded pixels, in whatever form the host draws. */
export interface Picture {
  readonly width: number;
  readonly height: number;
}

/** A picture or a piece of one, and where it is on a page. */
export interface Patch {
  readonly picture: Picture;
  readonly piece: Area;
  readonly page: Page;
  readonly x: number;
  readonly y: number;
}

export interface Page {
  readonly width: number;
  readonly height: number;
  /** Only ever grows, so a back end need copy just the new ones. */
  readonly patches: Patch[];
}

/** A rectangle of a page, as texture coordinates out of 65,535. */
export interface Region {
  readonly page: Page;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** What to draw in its place, if it spans several patches. Each area is a share of the whole. */
  readonly parts?: (Area & { region: Region })[];
}

export interface Atlas {
  readonly pages: Page[];
  /** One patch, unless the picture is too large for a texture. */
  add(picture: Picture): Patch[];
}

const PAGE_SIZE = 1024;
/** The largest texture that every WebGL2 device in use takes. */
export const MAX_PAGE_SIZE = 4096;

/** Packs in rows, which wastes least when the tallest pictures come first. */
export function createAtlas(): Atlas {
  const pages: Page[] = [];
  /** The row being filled. `x` is where its next picture goes. */
  let row: { page: Page; x: number; y: number; height: number } | undefined;

  function newPage(width: number, height: number): Page {
    const page = { width, height, patches: [] };
    pages.push(page);
    return page;
  }

  function findRoom({ width, height }: Picture): Omit<Patch, 'picture' | 'piece'> {
    if (width > PAGE_SIZE || height > PAGE_SIZE) return { page: newPage(width, height), x: 0, y: 0 };
    if (row && row.x + width > PAGE_SIZE) row = { ...row, x: 0, y: row.y + row.height, height };
    if (!row || row.y + height > PAGE_SIZE) row = { page: newPage(PAGE_SIZE, PAGE_SIZE), x: 0, y: 0, height };
    row.height = Math.max(row.height, height);
    row.x += width;
    return { page: row.page, x: row.x - width, y: row.y };
  }

  return {
    pages,
    add(picture: Picture): Patch[] {
      const patches: Patch[] = [];
      for (let y = 0; y === 0 || y < picture.height; y += MAX_PAGE_SIZE) {
        for (let x = 0; x === 0 || x < picture.width; x += MAX_PAGE_SIZE) {
          const piece = overlap(picture, x, y, MAX_PAGE_SIZE, MAX_PAGE_SIZE);
          const patch = { picture, piece, ...findRoom(piece) };
          patch.page.patches.push(patch);
          patches.push(patch);
        }
      }
      return patches;
    },
  };
}

/** Its width or height is 0 or less if the two do not overlap. */
function overlap(area: Picture & Partial<Area>, x: number, y: number, width: number, height: number): Area {
  const { x: areaX = 0, y: areaY = 0 } = area;
  const left = Math.max(x, areaX);
  const top = Math.max(y, areaY);
  return {
    x: left,
    y: top,
    width: Math.min(x + width, areaX + area.width) - left,
    height: Math.min(y + height, areaY + area.height) - top,
  };
}

/** Rounded inward by a tiny part of a pixel, so that no sample at the edge lands on a neighbour. */
function regionIn({ page, piece, x: patchX, y: patchY }: Patch, { x, y, width, height }: Area): Region {
  const across = 65535 / page.width;
  const down = 65535 / page.height;
  const left = patchX + x - piece.x;
  const top = patchY + y - piece.y;
  return {
    page,
    left: Math.round(left * across) + 1,
    top: Math.round(top * down) + 1,
    right: Math.round((left + width) * across) - 1,
    bottom: Math.round((top + height) * down) - 1,
  };
}

/** A rectangle of the picture that these patches hold. */
export function regionOf(patches: Patch[], x: number, y: number, width: number, height: number): Region {
  const parts = patches.flatMap((patch) => {
    const area = overlap(patch.piece, x, y, width, height);
    if (area.width <= 0 || area.height <= 0) return [];
    return {
      region: regionIn(patch, area),
      x: (area.x - x) / width,
      y: (area.y - y) / height,
      width: area.width / width,
      height: area.height / height,
    };
  });
  if (parts.length === 1 && parts[0].width === 1 && parts[0].height === 1) return parts[0].region;
  return { ...regionIn(patches[0], { x: 0, y: 0, width: 1, height: 1 }), parts };
}
