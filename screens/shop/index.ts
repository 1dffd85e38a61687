// Buying and selling. The stage says what is on the shelves; prices are in `stages/_data/items.json`.

import {
  type Area,
  contains,
  createList,
  defineScreen,
  type ListRow,
  ref,
  stateMachine,
  type Text,
} from 'gameflag';
import * as z from 'zod';
import { boxAssets, boxStyle } from '../_shared/box-style.ts';
import { drawLedger, drawPanel, drawVeil } from '../_shared/ledger.ts';
import { palette } from '../_shared/palette.ts';
import { itemsHeld } from '../_shared/party.ts';
import { MOST_OF_AN_ITEM, storyFlags, storyTables } from '../_shared/story.ts';

const KEEPER = { x: 8, y: 48, width: 272, height: 140 };
const COUNTER = { x: 8, y: 192, width: 272, height: 112 };
const SHELF = { x: 284, y: 48, width: 348, height: 256 };

const words = {
  buy: { en: 'Buy', ja: '買う' },
  sell: { en: 'Sell', ja: '売る' },
  leave: { en: 'Leave', ja: '店を出る' },
  back: { en: 'Back', ja: 'もどる' },
  owned: { en: 'In bag: {count}', ja: '所持数：{count}' },
  welcome: {
    en: 'Buy supplies, or sell what you can spare.',
    ja: '道具を買ったり、いらない物を売ったりできる。',
  },
};

export default defineScreen({
  touchControls: false,
  title: { en: 'Shop', ja: 'お店' },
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
    const { flags, tables, stage, input, localize, sound, music, back, stageError } = context;
    const unpriced = stage.goods.findIndex((key) => !tables.items[key].price);
    if (unpriced >= 0) throw stageError(['goods', unpriced], 'this item has no price, so it cannot be sold');
    music(stage.music);
    let speech: Text = stage.greeting;
    let isSelling = false;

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
        area: COUNTER,
        rows: () => [{ label: words.buy }, { label: words.sell }, { label: words.leave }],
      },
      boxStyle,
    );
    const shelf = createList(
      context,
      {
        area: SHELF,
        rows: () => [...wares().map(rowFor), { label: words.back }],
      },
      boxStyle,
    );

    const clicked = (area: Area): boolean => input.pointer.pressed && contains(area, input.pointer);

    function serve(): void {
      const chosen = counter.update();
      isSelling = counter.index === 1;
      if (chosen === 'cancel' || chosen === 2) back();
      else if (chosen !== undefined || clicked(SHELF)) scenes.change('shelf');
    }

    const scenes = stateMachine({
      counter: { update: serve },
      shelf: {
        enter(): void {
          shelf.index = 0;
        },
        update(): void {
          const chosen = shelf.update();
          if (chosen === 'cancel' || chosen === wares().length || clicked(COUNTER)) scenes.change('counter');
          else if (chosen !== undefined) trade(wares()[chosen]);
        },
      },
    });

    return {
      update: () => scenes.update(),
      draw(g) {
        const isBrowsing = scenes.current === 'shelf';
        const key = isBrowsing ? wares()[shelf.index] : undefined;
        drawLedger(g, {
          title: stage.title,
          gold: flags.gold,
          line: key ? tables.items[key].description : words.welcome,
        });
        drawPanel(g, KEEPER);
        g.sprite(stage.face, KEEPER.x + 46, KEEPER.y + 46);
        g.text(speech, KEEPER.x + 88, KEEPER.y + 14, { width: KEEPER.width - 100, color: palette.white });
        if (key) {
          const owned = localize(words.owned, { count: flags.items[key] });
          g.text(owned, KEEPER.x + 14, KEEPER.y + KEEPER.height - 30, { color: palette.sky });
        }
        counter.draw(g);
        shelf.draw(g);
        drawVeil(g, isBrowsing ? COUNTER : SHELF);
      },
    };
  },
});
