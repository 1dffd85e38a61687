import { ref } from 'gameflag';
import * as z from 'zod';
import type { Item } from '../_shared/rpg/tables.ts';
import { share } from '../_shared/share.ts';

export const shopStage = z.object({
  title: ref.text().describe('The name over the door.'),
  face: ref.sprite().optional().describe("The shopkeeper's portrait, 64 pixels square."),
  music: ref.sound().optional().describe("Name the town's own track, and it plays on without a break."),
  greeting: ref.text().describe('What the shopkeeper says at first. About 70 letters fit.'),
  thanks: ref.text().describe('What the shopkeeper says after a deal.'),
  goods: z.array(ref.row('items')).min(1).describe('What is for sale. Each needs a price.'),
  pays: share.default(0.5).describe('The share of its price that the shop gives for an item.'),
});

export type ShopStage = z.output<typeof shopStage>;

export function checkGoods(
  { stage, tables }: { stage: ShopStage; tables: { items: Record<string, Item> } },
  report: (path: (string | number)[], message: string) => void,
): void {
  for (const [i, key] of stage.goods.entries())
    if (!tables.items[key].price)
      report(['goods', i], `"${key}" has no "price" in stages/_data/items.json, so it cannot be sold`);
}
