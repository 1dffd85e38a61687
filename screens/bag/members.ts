// The members, and which of them fight.

import { refusalText } from '../_shared/ledger.ts';
import { frontLine, type Member, partyOf, setBenched } from '../_shared/rpg/party.ts';
import { refusal } from '../_shared/rpg/refusals.ts';
import { sheetOf } from './draw-sheet.ts';
import type { Bag, Entry, Page, Result } from './page.ts';

const fightersOf = (bag: Bag): string[] => frontLine(bag).map(({ key }) => key);

/** Everyone else is benched, so that nobody moves up unasked. */
function setFighters(bag: Bag, fighters: string[]): void {
  for (const key of fighters) setBenched(bag, key, false);
  for (const { key } of partyOf(bag)) if (!fighters.includes(key)) setBenched(bag, key, true);
}

function entryFor(bag: Bag, member: Member, fighters: string[]): Entry {
  const { words } = bag.tables;
  const fights = fighters.includes(member.key);
  const hint = bag.localize(fights ? words.fightsHint : words.waitsHint, { name: member.row.name });
  const isLast = fights && fighters.length === 1;
  return {
    label: member.row.name,
    detail: fights ? words.fights : words.waits,
    line: refusalText(bag, isLast ? refusal('lastFighter') : undefined) ?? hint,
    drawSide: sheetOf(bag, member),
    tapAgain: words.tapToChoose,
  };
}

function replacementPage(bag: Bag, newcomer: Member): Page {
  const fighters = fightersOf(bag);
  return {
    entries: () =>
      frontLine(bag).map((member) => ({
        ...entryFor(bag, member, fighters),
        line: bag.localize(bag.tables.words.swapWith, { name: newcomer.row.name }),
        choose(): Result {
          setFighters(bag, fighters.with(fighters.indexOf(member.key), newcomer.key));
          return { closes: true };
        },
      })),
  };
}

export function membersPage(bag: Bag): Page {
  function change(member: Member, fighters: string[]): Result {
    const others = fighters.filter((key) => key !== member.key);
    if (others.length === 0) return { news: refusalText(bag, refusal('lastFighter')) };
    if (others.length >= bag.tables.rules.fighters) return { opens: replacementPage(bag, member) };
    setFighters(bag, fighters.includes(member.key) ? others : [...others, member.key]);
    return {};
  }

  return {
    entries(): Entry[] {
      const fighters = fightersOf(bag);
      return partyOf(bag).map((member) => ({
        ...entryFor(bag, member, fighters),
        choose: () => change(member, fighters),
      }));
    },
  };
}
