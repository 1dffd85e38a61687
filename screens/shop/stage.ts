import { ref } from 'gameflag';
import * as z from 'zod';

export const shopStage = z.object({
  title: ref.text().describe('The name over the door.'),
  face: ref.sprite().optional().describe("The shopkeeper's portrait, 64 pixels square."),
  music: ref.sound().optional().describe("Name the town's own track, and it plays on without a break."),
  greeting: ref.text().describe('What the shopkeeper says at first. About 70 letters fit.'),
  thanks: ref.text().describe('What the shopkeeper says after a deal.'),
  goods: z.array(ref.row('items')).min(1).describe('What is for sale. Each needs a price.'),
  pays: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe('The share of its price that the shop gives for an item.'),
});

export type ShopStage = z.output<typeof shopStage>;
