// Buying and selling. The stage says what is on the shelves; prices are in `stages/_data/items.json`.

import { type Area, createList, defineScreen, type Graphics, type Text } from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { drawFitted, drawParagraph } from '../_shared/fitted-text.ts';
import { drawLedger, drawVeil, isPressed, type LedgerTexts } from '../_shared/ledger.ts';
import { createLeaps } from '../_shared/long-list.ts';
import { drawPanel, lookFile } from '../_shared/look.ts';
import { rpgFlags, rpgTables } from '../_shared/rpg/rpg.ts';
import { wordsFile } from '../_shared/words.ts';
import { drawComparison } from './draw-comparison.ts';
import { layOutShop } from './layout.ts';
import { type Offer, offerToWear } from './offer.ts';
import { outcomes } from './outcomes.ts';
import { type Shelf, shelfFor } from './shelf.ts';
import { checkGoods, shopStage } from './stage.ts';
import { usualWords } from './words.ts';

const [BUY, SELL, LEAVE] = [0, 1, 2];

export default defineScreen({
  upright: true,
  touchControls: false,
  title: 'Shop',
  flags: rpgFlags,
  tables: { ...rpgTables, look: lookFile, words: wordsFile('shop', usualWords) },
  stage: shopStage,
  assets: { ...boxAssets, coin: '/screens/_shared/sound/coin.wav' },
  check: (context) => checkGoods(context, context.report),
  outcomes,

  main(context) {
    const { flags, tables, stage, viewport, localize, sound, music, back, stageError } = context;
    const { look, words } = tables;
    checkGoods(context, (path, message) => {
      throw stageError(path, message);
    });
    music(stage.music);
    let speech: Text = stage.greeting;
    let isSelling = false;
    /** The cursor is on the shelf, not at the counter. */
    let isBrowsing = false;
    let offer: Offer | undefined;
    /** Stands in for the description until the cursor moves. */
    let news: { text: Text; row: number } | undefined;

    const shelves = { buy: shelfFor(context, 'buy'), sell: shelfFor(context, 'sell') };
    const shelf = (): Shelf => shelves[isSelling ? 'sell' : 'buy'];
    const shelfArea = (): Area => layOutShop(viewport).shelf;
    const leap = createLeaps(context);
    const counter = createList(
      context,
      {
        area: () => layOutShop(viewport).counter,
        hasKeys: () => !isBrowsing,
        rows: () => [{ label: words.buy }, { label: words.sell }, { label: words.leave }],
      },
      look.box,
    );
    const goods = createList(
      context,
      {
        area: shelfArea,
        hasKeys: () => isBrowsing,
        rows: () => shelf().rows(),
        back: words.back,
        preview: true,
      },
      look.box,
    );
    const itemInHand = (): string | undefined => (isBrowsing ? shelf().wares()[goods.index] : undefined);
    /** The comparison takes the place of the keeper and the counter. */
    const isComparing = (): boolean => !isSelling && tables.items[itemInHand() ?? '']?.gear !== undefined;

    function trade(item: string): void {
      shelf().trade(item);
      speech = stage.thanks;
      sound('coin');
      if (!isSelling) offer = offerToWear(context, shelfArea, item);
      // Otherwise one press too many would sell whatever slid under the cursor.
      if (flags.items[item] === 0) goods.index = shelf().wares().length;
    }

    function serve(): void {
      const wasPreviewing = goods.isPreviewing;
      const asked = isComparing() ? undefined : counter.update();
      if (isBrowsing) leap(goods, shelf().wares().length);
      const picked = goods.update();
      if (isPressed(context.input) || picked !== undefined || goods.index !== news?.row) news = undefined;
      if (asked === LEAVE || (!isBrowsing && (asked ?? picked) === 'cancel')) return back();
      // While the player browses, a mouse that strays over the counter changes nothing.
      if (isBrowsing && asked === undefined) counter.index = isSelling ? SELL : BUY;
      isSelling = counter.index === SELL;
      if (asked !== undefined) {
        isBrowsing = true;
        goods.index = 0;
      } else if (picked === 'cancel') isBrowsing = false;
      else if (picked !== undefined && isBrowsing) trade(shelf().wares()[picked]);
      else if (picked !== undefined || (goods.isPreviewing && !wasPreviewing)) isBrowsing = true;
    }

    function awaitWearer({ update }: Offer): void {
      const text = update();
      if (text === undefined) return;
      offer = undefined;
      if (text) news = { text, row: goods.index };
    }

    function textsFor(item: string | undefined): LedgerTexts {
      if (!item) return { line: words.welcome };
      if (offer) return { line: localize(words.whoWears, { what: tables.items[item].name }) };
      if (news) return { line: news.text };
      const tapAgain = isSelling ? words.tapToSell : words.tapToBuy;
      const hint = goods.isPreviewing ? tapAgain : undefined;
      return { line: tables.items[item].description, hint, refusal: shelf().refusalFor(item) };
    }

    function drawKeeper(g: Graphics, panel: Area, item: string | undefined): void {
      const { x, y, width, height } = panel;
      const indent = stage.face ? 88 : 14;
      drawPanel(g, look, panel);
      if (stage.face) g.sprite(stage.face, x + 46, y + 46);
      const room = {
        x: x + indent,
        y: y + 14,
        width: width - indent - 12,
        height: height - (item ? 44 : 24),
      };
      drawParagraph(g, speech, room, look.colors.text);
      if (!item) return;
      const owned = localize(words.owned, { count: flags.items[item] });
      drawFitted(g, owned, x + 14, y + height - 28, width - 28, { color: look.colors.soft });
    }

    return {
      update: () => (offer ? awaitWearer(offer) : serve()),
      draw(g) {
        const layout = layOutShop(viewport);
        const item = itemInHand();
        drawLedger(g, context, { title: stage.title, ...textsFor(item) });
        if (isComparing()) drawComparison(g, context, layout.comparison, item!, offer?.member());
        else {
          drawKeeper(g, layout.keeper, item);
          counter.draw(g);
          // A finger needs the counter all along, since it is how to switch or leave.
          if (isBrowsing && !viewport.isTouch) drawVeil(g, look, layout.counter);
        }
        (offer?.list ?? goods).draw(g);
        if (!isBrowsing) drawVeil(g, look, layout.shelf);
      },
    };
  },
});
