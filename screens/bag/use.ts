// Using an item or a skill between fights.

import type { Text } from 'gameflag';
import { refusalText } from '../_shared/ledger.ts';
import { applyDeed, whyNotUse, wouldHelp } from '../_shared/rpg/deeds.ts';
import { type Member, partyOf } from '../_shared/rpg/party.ts';
import type { Deed } from '../_shared/rpg/tables.ts';
import type { Bag, Entry, Page } from './page.ts';

interface Use {
  deed: Deed;
  /** An item has none: whoever gets it uses it. */
  user?: Member;
  cost?: number;
  question: Text;
  news: Text;
  pay(): void;
}

/** The parts of a row that put the deed to use, after asking on whom if there is a choice. */
export function usable(
  bag: Bag,
  { deed, user, cost, question, news, pay }: Use,
): Pick<Entry, 'refusal' | 'choose' | 'tapAgain'> {
  const inReach = (): Member[] => (deed.target === 'self' && user ? [user] : partyOf(bag));
  const refusalFor = (targets: Member[]): Text | undefined =>
    refusalText(bag, whyNotUse(bag, deed, { user, cost, targets, inBattle: false }));

  function useOn(targets: Member[]): void {
    const helped = targets.filter((target) => wouldHelp(bag, deed, target, false));
    pay();
    for (const target of helped) applyDeed(bag, deed, user ?? target, target);
    bag.sound('mend');
  }

  const recipients: Page = {
    skipsRefused: true,
    entries: () =>
      inReach().map((member) => ({
        label: member.row.name,
        member: member.key,
        line: question,
        refusal: () => refusalFor([member]),
        choose() {
          useOn([member]);
          return { closes: true, news };
        },
      })),
  };

  return {
    tapAgain: bag.tables.words.tapToUse,
    refusal: () => refusalFor(inReach()),
    choose() {
      if (deed.target !== 'allies' && !(deed.target === 'self' && user)) return { opens: recipients };
      useOn(inReach());
      return { news };
    },
  };
}
