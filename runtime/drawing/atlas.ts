// Pictures are packed onto a few large pages, so that different sprites are drawn in one batch. A page
// is only a list of what goes where: each back end turns that into pixels, again if it loses them.

/** Decoded pixels, in whatever form the host draws. */
export interface Picture {
  readonly width: number;
  readonly height: number;
}

/** A picture, and where it is on a page. */
export interface Patch {
  readonly picture: Picture;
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
}

export interface Atlas {
  readonly pages: Page[];
  add(picture: Picture): Patch;
}

const PAGE_SIZE = 1024;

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

  function findRoom({ width, height }: Picture): Omit<Patch, 'picture'> {
    if (width > PAGE_SIZE || height > PAGE_SIZE) return { page: newPage(width, height), x: 0, y: 0 };
    if (row && row.x + width > PAGE_SIZE) row = { ...row, x: 0, y: row.y + row.height, height };
    if (!row || row.y + height > PAGE_SIZE) row = { page: newPage(PAGE_SIZE, PAGE_SIZE), x: 0, y: 0, height };
    row.height = Math.max(row.height, height);
    row.x += width;
    return { page: row.page, x: row.x - width, y: row.y };
  }

  return {
    pages,
    add(picture: Picture): Patch {
      const patch = { picture, ...findRoom(picture) };
      patch.page.patches.push(patch);
      return patch;
    },
  };
}

/** Rounded inward by a tiny part of a pixel, so that no sample at the edge lands on a neighbour. */
export function regionOf(patch: Patch, x: number, y: number, width: number, height: number): Region {
  const { page } = patch;
  const across = 65535 / page.width;
  const down = 65535 / page.height;
  return {
    page,
    left: Math.round((patch.x + x) * across) + 1,
    top: Math.round((patch.y + y) * down) + 1,
    right: Math.round((patch.x + x + width) * across) - 1,
    bottom: Math.round((patch.y + y + height) * down) - 1,
  };
}
