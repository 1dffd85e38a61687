// What a shop tells `gameflag solve`: it trades its stock, and buys whatever has a price.

import type { Outcomes, Possibility } from 'gameflag';
import { CONDITION_FLAGS, wearing } from '../_shared/rpg/outcomes.ts';
import { MOST_OF_AN_ITEM, type Rpg } from '../_shared/rpg/rpg.ts';
import type { ShopStage } from './stage.ts';

export function outcomes(shop: Rpg & { stage: ShopStage }): Outcomes {
  const { items } = shop.tables;
  const forSale = (key: string): boolean => items[key].price !== undefined;
  const buying = (key: string): Possibility => ({
    if: {
      all: [
        { flag: 'gold', atLeast: items[key].price },
        { flag: `items.${key}`, below: MOST_OF_AN_ITEM },
      ],
    },
    text: `buy ${key}`,
    do: [
      { set: 'gold', add: -items[key].price! },
      { set: `items.${key}`, add: 1 },
      { either: [{ do: [] }, ...wearing(shop, key)] },
    ],
  });
  const selling = (key: string): Possibility => ({
    if: `items.${key}`,
    text: `sell ${key}`,
    do: [
      { set: 'gold', add: Math.floor(items[key].price! * shop.stage.pays) },
      { set: `items.${key}`, add: -1 },
    ],
  });
  const trades = [
    ...shop.stage.goods.filter(forSale).map(buying),
    ...Object.keys(items).filter(forSale).map(selling),
  ];
  return { changes: CONDITION_FLAGS, play: [{ repeat: trades }, { back: true }] };
}
