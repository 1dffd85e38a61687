// Buying and selling. The stage says what is on the shelves; prices are in `stages/_data/items.json`.

import { createList, defineScreen, defineWords, type ListRow, ref, type Text } from 'gameflag';
import * as z from 'zod';
import { boxAssets, boxStyle } from '../_shared/box-style.ts';
import { drawLedger, drawPanel, drawVeil } from '../_shared/ledger.ts';
import { palette } from '../_shared/palette.ts';
import { itemsHeld } from '../_shared/party.ts';
import { MOST_OF_AN_ITEM, storyFlags, storyTables } from '../_shared/story.ts';
import { layOutShop } from './layout.ts';

const [BUY, SELL, LEAVE] = [0, 1, 2];

const words = defineWords({
  buy: 'Buy',
  sell: 'Sell',
  leave: 'Leave',
  back: 'Back',
  tapToBuy: 'Tap again to buy',
  tapToSell: 'Tap again to sell',
  owned: 'In bag: {count}',
  welcome: 'Buy supplies, or sell what you can spare.',
});

export default defineScreen({
  upright: true,
  touchControls: false,
  title: 'Shop',
  flags: storyFlags,
  tables: storyTables,
  stage: z.object({
    title: ref.text().describe('The name over the door.'),
    face: ref.sprite().describe("The shopkeeper's portrait, 64 pixels square."),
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
  }),
  assets: { ...boxAssets, coin: '/screens/anchor/sound/coin.wav' },

  main(context) {
    const { flags, tables, stage, viewport, localize, sound, music, back, stageError } = context;
    const unpriced = stage.goods.findIndex((key) => !tables.items[key].price);
    if (unpriced >= 0) throw stageError(['goods', unpriced], 'this item has no price, so it cannot be sold');
    music(stage.music);
    let speech: Text = stage.greeting;
    let isSelling = false;
    /** The cursor is on the shelf, not at the counter. */
    let isBrowsing = false;

    const wares = (): string[] =>
      isSelling ? itemsHeld(context).filter((key) => tables.items[key].price) : stage.goods;
    const priceOf = (key: string): number =>
      Math.floor(tables.items[key].price! * (isSelling ? stage.pays : 1));

    function rowFor(key: string): ListRow {
      const { name, use, carried } = tables.items[key];
      // A second piece of gear would add nothing.
      const isStocked = flags.items[key] >= (carried && !use ? 1 : MOST_OF_AN_ITEM);
      return {
        label: name,
        detail: `${priceOf(key)} G`,
        disabled: !isSelling && (isStocked || priceOf(key) > flags.gold),
      };
    }

    function trade(key: string): void {
      const count = isSelling ? -1 : 1;
      flags.gold -= count * priceOf(key);
      flags.items[key] += count;
      speech = stage.thanks;
      sound('coin');
      // Otherwise one press too many would sell whatever slid under the cursor.
      if (flags.items[key] === 0) shelf.index = wares().length;
    }

    const counter = createList(
      context,
      {
        area: () => layOutShop(viewport).counter,
        hasKeys: () => !isBrowsing,
        rows: () => [{ label: words.buy }, { label: words.sell }, { label: words.leave }],
      },
      boxStyle,
    );
    const shelf = createList(
      context,
      {
        area: () => layOutShop(viewport).shelf,
        hasKeys: () => isBrowsing,
        rows: () => wares().map(rowFor),
        back: words.back,
        preview: true,
      },
      boxStyle,
    );

    function serve(): void {
      const wasPreviewing = shelf.isPreviewing;
      const asked = counter.update();
      const picked = shelf.update();
      if (asked === LEAVE || (!isBrowsing && (asked ?? picked) === 'cancel')) return back();
      // While the player browses, a mouse that strays over the counter changes nothing.
      if (isBrowsing && asked === undefined) counter.index = isSelling ? SELL : BUY;
      isSelling = counter.index === SELL;
      if (asked !== undefined) {
        isBrowsing = true;
        shelf.index = 0;
      } else if (picked === 'cancel') isBrowsing = false;
      else if (picked !== undefined && isBrowsing) trade(wares()[picked]);
      else if (picked !== undefined || (shelf.isPreviewing && !wasPreviewing)) isBrowsing = true;
    }

    return {
      update: serve,
      draw(g) {
        const { keeper, ...lists } = layOutShop(viewport);
        const key = isBrowsing ? wares()[shelf.index] : undefined;
        const tapAgain = isSelling ? words.tapToSell : words.tapToBuy;
        drawLedger(g, context, {
          title: stage.title,
          gold: flags.gold,
          line: key ? tables.items[key].description : words.welcome,
          hint: key && shelf.isPreviewing && !rowFor(key).disabled ? tapAgain : undefined,
        });
        drawPanel(g, keeper);
        g.sprite(stage.face, keeper.x + 46, keeper.y + 46);
        g.text(speech, keeper.x + 88, keeper.y + 14, { width: keeper.width - 100, color: palette.white });
        if (key) {
          const owned = localize(words.owned, { count: flags.items[key] });
          g.text(owned, keeper.x + 14, keeper.y + keeper.height - 30, { color: palette.sky });
        }
        counter.draw(g);
        shelf.draw(g);
        // A finger needs the counter all along, since it is how to switch or leave.
        if (!isBrowsing) drawVeil(g, lists.shelf);
        else if (!viewport.isTouch) drawVeil(g, lists.counter);
      },
    };
  },
});
