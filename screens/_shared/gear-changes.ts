// What would be different about a member in other gear, in words that the shop and the party's menu both show.

import type { Color, Text } from 'gameflag';
import type { Ledger } from './ledger.ts';
import { wornBy } from './rpg/equipment.ts';
import { memberOf, statsWith } from './rpg/party.ts';

export interface Change {
  text: Text;
  color: Color;
}

/** The item that would go in the slot, or none to leave it empty. */
export interface Fitting {
  slot: string;
  item: string | undefined;
}

function traitsOf(
  { tables, localize }: Ledger,
  item: string | undefined,
): { text: string; isGood: boolean }[] {
  const { words, elements, statuses } = tables;
  const { element, elements: rates = {}, immune = [] } = (item && tables.items[item].gear) || {};
  return [
    ...(element
      ? [{ text: localize(words.strikesWith, { element: elements[element].name }), isGood: true }]
      : []),
    ...Object.entries(rates).map(([key, rate]) => ({
      text: localize(words.takes, { element: elements[key].name, rate }),
      isGood: rate < 1,
    })),
    ...immune.map((key) => ({
      text: localize(words.immuneTo, { status: statuses[key].name }),
      isGood: true,
    })),
  ];
}

/** Elements and immunities, gained and then lost. */
export function traitChanges(ledger: Ledger, member: string, { slot, item }: Fitting): Change[] {
  const { look, words } = ledger.tables;
  const [before, after] = [wornBy(ledger, member, slot), item].map((each) => traitsOf(ledger, each));
  const colorOf = (isGain: boolean): Color => (isGain ? look.colors.good : look.colors.bad);
  const gained = after.filter(({ text }) => !before.some((each) => each.text === text));
  const lost = before.filter(({ text }) => !after.some((each) => each.text === text));
  return [
    ...gained.map(({ text, isGood }) => ({ text, color: colorOf(isGood) })),
    ...lost.map(({ text, isGood }) => ({
      text: ledger.localize(words.loses, { trait: text }),
      color: colorOf(!isGood),
    })),
  ];
}

/** Such as "Attack +3". */
export function statChanges(ledger: Ledger, member: string, { slot, item }: Fitting): Change[] {
  const { look, stats } = ledger.tables;
  const before = memberOf(ledger, member).stats;
  const after = statsWith(ledger, member, slot, item);
  return Object.keys(stats).flatMap((key) => {
    const gain = after[key] - before[key];
    const text = `${ledger.localize(stats[key].name)} ${gain > 0 ? '+' : '−'}${Math.abs(gain)}`;
    return gain === 0 ? [] : { text, color: gain > 0 ? look.colors.good : look.colors.bad };
  });
}
