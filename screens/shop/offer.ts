// After gear is bought: who puts it on?

import { type Area, type BoxContext, createList, type List, type Text } from 'gameflag';
import { type Ledger, refusalText } from '../_shared/ledger.ts';
import { equip, whyNotWear, wornBy } from '../_shared/rpg/equipment.ts';
import { partyOf } from '../_shared/rpg/party.ts';
import type { usualWords } from './words.ts';

export interface Offer {
  item: string;
  list: List;
  /** The member under the cursor. */
  member(): string | undefined;
  /** Returns what came of it once the player has answered: `''` if nobody wears it. */
  update(): Text | undefined;
}

/** Undefined if nobody could put the item on. */
export function offerToWear(
  shop: Ledger<typeof usualWords> & BoxContext,
  area: () => Area,
  item: string,
): Offer | undefined {
  const { words, look, items } = shop.tables;
  const { name: what, gear } = items[item];
  if (!gear) return undefined;
  const wearers = partyOf(shop).filter(
    ({ key }) => !whyNotWear(shop, key, item) && wornBy(shop, key, gear.slot) !== item,
  );
  if (wearers.length === 0) return undefined;
  const rows = wearers.map(({ key, row }) => {
    const worn = wornBy(shop, key, gear.slot);
    return { label: row.name, detail: worn && items[worn].name };
  });
  const list = createList(shop, { area, rows: () => rows, back: words.notNow }, look.box);
  return {
    item,
    list,
    member: (): string | undefined => wearers[list.index]?.key,
    update(): Text | undefined {
      const chosen = list.update();
      if (typeof chosen !== 'number') return chosen && '';
      const { key, row } = wearers[chosen];
      return (
        refusalText(shop, equip(shop, key, gear.slot, item)) ??
        shop.localize(words.wears, { name: row.name, what })
      );
    },
  };
}
