import type { Page, Patch } from './atlas.ts';
import type { DrawList } from './draw-list.ts';

/** A back end. It fills its whole canvas with the list, at `scale` canvas pixels per game pixel. */
export type Renderer = (list: DrawList, scale: number) => void;

export interface PageCopies<Copy> {
  /** The back end's copy of a page, with any new patches added. */
  get(page: Page): Copy;
  /** Frees the copies of pages that the list no longer wants. */
  sweep(list: DrawList): void;
}

export function pageCopies<Copy>(
  create: (page: Page) => Copy,
  paint: (copy: Copy, patch: Patch) => void,
  free?: (copy: Copy) => void,
): PageCopies<Copy> {
  const entries: { page: Page; copy: Copy; painted: number }[] = [];
  return {
    get(page: Page): Copy {
      // A loop, because `find` would allocate a closure for every batch.
      let at = 0;
      while (at < entries.length && entries[at].page !== page) at++;
      if (at === entries.length) entries.push({ page, copy: create(page), painted: 0 });
      const entry = entries[at];
      while (entry.painted < page.patches.length) paint(entry.copy, page.patches[entry.painted++]);
      return entry.copy;
    },
    sweep({ spritePages, glyphPages }: DrawList): void {
      for (let at = entries.length - 1; at >= 0; at--) {
        const { page, copy } = entries[at];
        if (spritePages.includes(page) || glyphPages.includes(page)) continue;
        free?.(copy);
        entries.splice(at, 1);
      }
    },
  };
}
