// What the party carries. A bag that holds many kinds is sorted into pockets.

import type { Text } from 'gameflag';
import { isHostile } from '../_shared/rpg/deeds.ts';
import { itemsHeld } from '../_shared/rpg/party.ts';
import { wearersPage } from './gear.ts';
import type { Bag, Entry, Page } from './page.ts';
import { usable } from './use.ts';

const MOST_WITHOUT_POCKETS = 20;

function entryFor(bag: Bag, key: string): Entry {
  const { flags, tables, localize } = bag;
  const { words } = tables;
  const { name, description, price, use, gear } = tables.items[key];
  const count = flags.items[key];
  const entry = { label: name, detail: price || count > 1 ? `×${count}` : undefined, line: description };
  if (use) {
    const [question, news] = [words.who, words.used].map((text) => localize(text, { what: name }));
    return { ...entry, ...usable(bag, { deed: use, question, news, pay: () => void flags.items[key]-- }) };
  }
  return gear
    ? { ...entry, tapAgain: words.tapToChoose, choose: () => ({ opens: wearersPage(bag, key) }) }
    : entry;
}

/** What is held, by the name of its pocket, with the pockets in the order that they are wanted in. */
function pocketsOf(bag: Bag): Map<Text, string[]> {
  const { words, slots, items } = bag.tables;
  const slotNames = Object.values(slots).map(({ name }) => name);
  const names = [words.remedies, words.forBattle, ...slotNames, words.valuables, words.keyItems];
  const pockets = new Map(names.map((name): [Text, string[]] => [name, []]));
  for (const key of itemsHeld(bag)) {
    const { use, gear, price } = items[key];
    let name = price ? words.valuables : words.keyItems;
    if (gear) name = slots[gear.slot].name;
    if (use) name = isHostile(use) || use.when === 'battle' ? words.forBattle : words.remedies;
    pockets.get(name)!.push(key);
  }
  return pockets;
}

export function itemsPage(bag: Bag): Page {
  const listOf = (keys: () => string[]): Page => ({ entries: () => keys().map((key) => entryFor(bag, key)) });
  if (itemsHeld(bag).length <= MOST_WITHOUT_POCKETS) return listOf(() => [...pocketsOf(bag).values()].flat());
  return {
    entries: () =>
      [...pocketsOf(bag)]
        .filter(([, keys]) => keys.length > 0)
        .map(([name, keys]) => ({
          label: name,
          detail: `${keys.length}`,
          line: bag.localize(bag.tables.words.kinds, { count: keys.length }),
          choose: () => ({ opens: listOf(() => pocketsOf(bag).get(name)!) }),
        })),
  };
}
