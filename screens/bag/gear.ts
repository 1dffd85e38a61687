// Changing gear: who, which slot, and then what. The last shows the member as they would be.

import type { Fitting } from '../_shared/gear-changes.ts';
import { refusalText } from '../_shared/ledger.ts';
import { equip, gearFor, whyNotWear, wornBy } from '../_shared/rpg/equipment.ts';
import { type Member, partyOf } from '../_shared/rpg/party.ts';
import { sheetOf } from './draw-sheet.ts';
import type { Bag, Entry, Page, Result } from './page.ts';

/** The parts of a row that show a fitting, and carry it out. */
function fittingFor(
  bag: Bag,
  member: Member,
  fitting: Fitting,
): Pick<Entry, 'drawSide' | 'tapAgain' | 'choose'> {
  const { words, items } = bag.tables;
  const { slot, item } = fitting;
  return {
    drawSide: sheetOf(bag, member, fitting),
    tapAgain: item ? words.tapToWear : words.tapToChoose,
    choose(): Result {
      const values = { name: member.row.name, what: items[item ?? wornBy(bag, member.key, slot)!].name };
      const refusal = refusalText(bag, equip(bag, member.key, slot, item));
      return refusal
        ? { news: refusal }
        : { closes: true, news: bag.localize(item ? words.wears : words.tookOff, values) };
    },
  };
}

function choicesPage(bag: Bag, member: Member, slot: string): Page {
  const { words, items } = bag.tables;
  return {
    whenEmpty: words.nothingFits,
    entries(): Entry[] {
      const worn = wornBy(bag, member.key, slot);
      const spare = gearFor(bag, member.key, slot).map((item) => ({
        label: items[item].name,
        detail: `×${bag.flags.items[item]}`,
        line: items[item].description,
        ...fittingFor(bag, member, { slot, item }),
      }));
      if (!worn) return spare;
      const line = bag.localize(words.takeOffHint, { what: items[worn].name });
      return [
        ...spare,
        { label: words.takeOff, line, ...fittingFor(bag, member, { slot, item: undefined }) },
      ];
    },
  };
}

function slotsPage(bag: Bag, member: Member): Page {
  const { words, items, slots } = bag.tables;
  return {
    entries: () =>
      Object.entries(slots).map(([slot, { name }]) => {
        const worn = wornBy(bag, member.key, slot);
        return {
          label: name,
          detail: worn ? items[worn].name : '—',
          line: worn ? items[worn].description : words.emptySlot,
          drawSide: sheetOf(bag, member),
          refusal: () => (worn || gearFor(bag, member.key, slot).length > 0 ? undefined : words.nothingFits),
          choose: () => ({ opens: choicesPage(bag, member, slot) }),
        };
      }),
  };
}

export function gearPage(bag: Bag): Page {
  return {
    entries: () =>
      partyOf(bag).map((member) => ({
        label: member.row.name,
        line: bag.tables.words.whoseGear,
        drawSide: sheetOf(bag, member),
        choose: () => ({ opens: slotsPage(bag, member) }),
      })),
  };
}

/** The short way, from the list of items. */
export function wearersPage(bag: Bag, item: string): Page {
  const { words, items } = bag.tables;
  const { slot } = items[item].gear!;
  return {
    skipsRefused: true,
    entries: () =>
      partyOf(bag).map((member) => {
        const worn = wornBy(bag, member.key, slot);
        const refusal = refusalText(bag, whyNotWear(bag, member.key, item));
        return {
          label: member.row.name,
          detail: worn && items[worn].name,
          line: bag.localize(words.whoWears, { what: items[item].name }),
          ...fittingFor(bag, member, { slot, item }),
          ...(refusal && { refusal: () => refusal, drawSide: sheetOf(bag, member) }),
        };
      }),
  };
}
