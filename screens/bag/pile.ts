// Works the page that is on top.

import { type Area, type BoxContext, createList, type List, type ListRow, type Text } from 'gameflag';
import { isPressed } from '../_shared/ledger.ts';
import type { Bag, Entry, Page } from './page.ts';

export interface Pile {
  /** How many pages lie over the first. */
  depth(): number;
  page(): Page;
  list(): List;
  /** The row under the cursor, unless that is the way back. */
  entry(): Entry | undefined;
  news(): Text | undefined;
  /** Returns true when the first page is closed. */
  update(): boolean;
}

function rowOf({ label, detail, refusal }: Entry): ListRow {
  return {
    label,
    detail,
    get disabled(): boolean {
      return refusal?.() !== undefined;
    },
  };
}

export function createPile(bag: Bag & BoxContext, area: () => Area, first: Page): Pile {
  const { look, words } = bag.tables;
  const open: { page: Page; list: List }[] = [];
  const top = (): (typeof open)[number] => open.at(-1)!;
  let news: { text: Text; row: number } | undefined;

  function add(page: Page): void {
    const list = createList(
      bag,
      {
        area,
        rows: () => page.entries().map(rowOf),
        back: open.length === 0 ? words.close : words.back,
        preview: (row) => page.entries()[row].tapAgain !== undefined,
      },
      look.box,
    );
    if (page.skipsRefused)
      list.index = Math.max(
        0,
        page.entries().findIndex(({ refusal }) => !refusal?.()),
      );
    open.push({ page, list });
  }

  function choose(entry: Entry): void {
    const result = entry.choose?.() ?? {};
    if (result.closes) open.pop();
    if (result.opens) add(result.opens);
    top().list.index = Math.min(top().list.index, top().page.entries().length);
    news = result.news ? { text: result.news, row: top().list.index } : undefined;
  }

  add(first);
  return {
    depth: (): number => open.length - 1,
    page: (): Page => top().page,
    list: (): List => top().list,
    entry: (): Entry | undefined => top().page.entries()[top().list.index],
    news: (): Text | undefined => news?.text,
    update(): boolean {
      const { page, list } = top();
      const chosen = list.update();
      if (isPressed(bag.input) || chosen !== undefined || list.index !== news?.row) news = undefined;
      if (chosen === 'cancel' && open.length === 1) return true;
      if (chosen === 'cancel') open.pop();
      else if (chosen !== undefined) choose(page.entries()[chosen]);
      return false;
    },
  };
}
