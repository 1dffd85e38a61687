// How the party is doing, and what it carries. Remedies can be used here, between fights.

import {
  type Area,
  createList,
  defineScreen,
  defineWords,
  type List,
  ref,
  sequence,
  type Steps,
  type Text,
} from 'gameflag';
import * as z from 'zod';
import { boxAssets, boxStyle } from '../_shared/box-style.ts';
import { drawLedger } from '../_shared/ledger.ts';
import { itemsHeld, type Member, partyOf, relieve, wouldHelp } from '../_shared/party.ts';
import { storyFlags, storyTables } from '../_shared/story.ts';
import type { Deed } from '../_shared/story-tables.ts';
import { CARDS_ON_SHOW, drawParty, roomForList } from './draw-party.ts';

const words = defineWords({
  title: 'Bag',
  close: 'Close',
  back: 'Back',
  closeHint: 'Close the bag and carry on.',
  tapToUse: 'Tap again to use',
  who: 'Who gets the {what}?',
  used: 'The {what} did some good.',
});

export default defineScreen({
  upright: true,
  touchControls: false,
  title: words.title,
  flags: storyFlags,
  tables: storyTables,
  stage: z.object({
    music: ref.sound().optional().describe("Name the caller's own track, and it plays on without a break."),
  }),
  assets: { ...boxAssets, mend: '/screens/battle/sound/mend.wav' },

  main(context) {
    const { flags, tables, stage, viewport, localize, sound, music, back } = context;
    music(stage.music);
    const party = partyOf(context);
    const inNeedOf = (deed?: Deed): Member[] => party.filter((member) => deed && wouldHelp(deed, member));
    const area = (): Area => roomForList(viewport, party.length);
    const isUseful = (key: string): boolean => inNeedOf(tables.items[key].use).length > 0;

    const items = createList(
      context,
      {
        area,
        rows: () =>
          itemsHeld(context).map((key) => ({
            label: tables.items[key].name,
            detail: tables.items[key].price ? `×${flags.items[key]}` : undefined,
            disabled: !isUseful(key),
          })),
        back: words.close,
        preview: true,
      },
      boxStyle,
    );
    let open = items;
    /** Stands in for the description until the cursor moves. */
    let news: { text: Text; row: number } | undefined;

    function* choiceFrom(list: List): Steps<number> {
      open = list;
      for (;;) {
        const chosen = list.update();
        if (news && news.row !== items.index) news = undefined;
        yield;
        if (chosen !== undefined) return chosen === 'cancel' ? -1 : chosen;
      }
    }

    function* recipientsOf(deed: Deed, what: Text): Steps<Member[]> {
      if (deed.target === 'allies') return inNeedOf(deed);
      const rows = party.map((member) => ({ label: member.row.name, disabled: !wouldHelp(deed, member) }));
      const people = createList(context, { area, rows: () => rows, back: words.back }, boxStyle);
      people.index = rows.findIndex(({ disabled }) => !disabled);
      news = { text: localize(words.who, { what }), row: items.index };
      const chosen = yield* choiceFrom(people);
      news = undefined;
      return party.filter((_, place) => place === chosen);
    }

    const script = sequence(function* (): Steps {
      for (;;) {
        const chosen = yield* choiceFrom(items);
        const key = itemsHeld(context)[chosen];
        if (!key) return back();
        const { name, use } = tables.items[key];
        const recipients = yield* recipientsOf(use!, name);
        if (recipients.length === 0) continue;
        for (const member of recipients) relieve(use!, member);
        flags.items[key]--;
        sound('mend');
        news = { text: localize(words.used, { what: name }), row: items.index };
      }
    });

    return {
      update: () => script.update(),
      draw(g) {
        const key = itemsHeld(context)[items.index];
        const line = news?.text ?? (key ? tables.items[key].description : words.closeHint);
        const hint = key && open.isPreviewing && isUseful(key) ? words.tapToUse : undefined;
        drawLedger(g, context, { title: words.title, gold: flags.gold, line, hint });
        // A larger party scrolls with the cursor.
        const first = Math.max(0, Math.min(open.index, party.length - CARDS_ON_SHOW));
        drawParty(g, context, party.slice(first, first + CARDS_ON_SHOW));
        open.draw(g);
      },
    };
  },
});
