// The party's menu: its items, skills, gear, members and quests.

import { defineScreen, type Graphics, ref, type Text } from 'gameflag';
import * as z from 'zod';
import { boxAssets } from '../_shared/box-style.ts';
import { drawLedger, type LedgerTexts } from '../_shared/ledger.ts';
import { createLeaps, ROWS_IN_A_LEAP } from '../_shared/long-list.ts';
import { drawPanel, lookFile } from '../_shared/look.ts';
import { questFlags, questsFile } from '../_shared/quests.ts';
import { checkTables } from '../_shared/rpg/check-tables.ts';
import { rpgFlags, rpgTables } from '../_shared/rpg/rpg.ts';
import { wordsFile } from '../_shared/words.ts';
import { drawParty } from './draw-party.ts';
import { gearPage } from './gear.ts';
import { itemsPage } from './items.ts';
import { layOutBag } from './layout.ts';
import { membersPage } from './members.ts';
import { outcomes } from './outcomes.ts';
import type { Bag, Page } from './page.ts';
import { createPile, type Pile } from './pile.ts';
import { questsPage } from './quests.ts';
import { skillsPage } from './skills.ts';
import { createTabs } from './tabs.ts';
import { usualWords } from './words.ts';

/** A game with no skills, slots or quests has no tab for them. */
function partsOf({ tables }: Bag): { label: Text; pageOf(bag: Bag): Page }[] {
  const { words, party, slots, quests } = tables;
  return [
    { label: words.items, pageOf: itemsPage, isUsed: true },
    {
      label: words.skills,
      pageOf: skillsPage,
      isUsed: Object.values(party).some(({ skills }) => skills.length > 0),
    },
    { label: words.gear, pageOf: gearPage, isUsed: Object.keys(slots).length > 0 },
    { label: words.party, pageOf: membersPage, isUsed: true },
    { label: words.quests, pageOf: questsPage, isUsed: Object.keys(quests).length > 0 },
  ].filter(({ isUsed }) => isUsed);
}

export default defineScreen({
  upright: true,
  touchControls: false,
  title: usualWords.title,
  flags: { ...rpgFlags, ...questFlags },
  tables: { ...rpgTables, quests: questsFile, look: lookFile, words: wordsFile('bag', usualWords) },
  stage: z.object({
    music: ref.sound().optional().describe("Name the caller's own track, and it plays on without a break."),
  }),
  assets: { ...boxAssets, mend: '/screens/battle/sound/mend.wav' },

  check: checkTables,
  outcomes,

  main(context) {
    const { tables, stage, viewport, localize, music, back } = context;
    const { look, words } = tables;
    music(stage.music);
    const parts = partsOf(context);
    const labels = parts.map(({ label }) => label);
    const tabs = createTabs(
      context,
      look,
      () => layOutBag(viewport).tabs,
      labels,
      () => pile.depth() === 0,
    );
    const openTab = (): Pile =>
      createPile(context, () => layOutBag(viewport).list, parts[tabs.current].pageOf(context));
    const leap = createLeaps(context);
    let pile: Pile = openTab();

    function hintFor(g: Graphics): Text | undefined {
      if (viewport.isTouch) return pile.list().isPreviewing ? pile.entry()?.tapAgain : undefined;
      const keys = { left: g.binding('left'), right: g.binding('right') };
      if (pile.depth() === 0) return localize(words.turnHint, keys);
      return pile.page().entries().length > ROWS_IN_A_LEAP ? localize(words.leapHint, keys) : undefined;
    }

    function textsFor(g: Graphics): LedgerTexts {
      const [entry, news, page] = [pile.entry(), pile.news(), pile.page()];
      const whenEmpty = page.entries().length === 0 ? page.whenEmpty : undefined;
      const wayBack = whenEmpty ?? (pile.depth() === 0 ? words.closeHint : '');
      return {
        title: viewport.isUpright ? words.title : undefined,
        line: news ?? entry?.line ?? wayBack,
        hint: hintFor(g),
        refusal: news ? undefined : entry?.refusal?.(),
      };
    }

    return {
      update() {
        if (tabs.update()) pile = openTab();
        if (pile.depth() > 0) leap(pile.list(), pile.page().entries().length);
        if (pile.update()) back();
      },
      draw(g) {
        const { side, sideContent } = layOutBag(viewport);
        const entry = pile.entry();
        drawLedger(g, context, textsFor(g));
        tabs.draw(g);
        drawPanel(g, look, side);
        if (entry?.drawSide) entry.drawSide(g, sideContent);
        else drawParty(g, context, sideContent, entry?.member);
        pile.list().draw(g);
      },
    };
  },
});
