// What can be bought or sold, and for how much.

import type { ListRow, Text } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { type Ledger, refusalText } from '../_shared/ledger.ts';
import { itemsHeld } from '../_shared/rpg/party.ts';
import { whyNotBuy, whyNotSell } from '../_shared/rpg/trade.ts';
import type { ShopStage } from './stage.ts';
import type { usualWords } from './words.ts';

export interface Shelf {
  wares(): string[];
  rows(): ListRow[];
  refusalFor(item: string): Text | undefined;
  trade(item: string): void;
}

export function shelfFor(shop: Ledger<typeof usualWords> & { stage: ShopStage }, way: 'buy' | 'sell'): Shelf {
  const { flags, tables, stage, localize } = shop;
  const isSelling = way === 'sell';
  const hasPrice = (item: string): number => Number(tables.items[item].price !== undefined);
  const priceOf = (item: string): number =>
    Math.floor(tables.items[item].price! * (isSelling ? stage.pays : 1));
  const refusalFor = (item: string): Text | undefined =>
    refusalText(shop, (isSelling ? whyNotSell : whyNotBuy)(shop, item));
  const wares = (): string[] =>
    isSelling ? itemsHeld(shop).toSorted((a, b) => hasPrice(b) - hasPrice(a)) : stage.goods;

  /** With getters, so that only the rows in sight are worked out. */
  function rowFor(item: string): ListRow {
    return {
      label: tables.items[item].name,
      get detail(): Text | undefined {
        return hasPrice(item)
          ? localize(tables.words.price, { amount: groupDigits(priceOf(item)) })
          : undefined;
      },
      get disabled(): boolean {
        return refusalFor(item) !== undefined;
      },
    };
  }

  return {
    wares,
    refusalFor,
    rows: (): ListRow[] => wares().map(rowFor),
    trade(item): void {
      const count = isSelling ? -1 : 1;
      flags.gold -= count * priceOf(item);
      flags.items[item] += count;
    },
  };
}
