// What a piece of gear would change, for each member.

import type { Area, Graphics } from 'gameflag';
import { drawChanges } from '../_shared/draw-changes.ts';
import { drawFitted } from '../_shared/fitted-text.ts';
import { type Change, statChanges, traitChanges } from '../_shared/gear-changes.ts';
import type { Ledger } from '../_shared/ledger.ts';
import { drawPanel } from '../_shared/look.ts';
import { wornBy } from '../_shared/rpg/equipment.ts';
import { partyOf } from '../_shared/rpg/party.ts';
import type { usualWords } from './words.ts';

type Shop = Ledger<typeof usualWords>;

const LINE = 20;
const TALLEST_ROW = 64;
const NAME_WIDTH = 80;

function changesFor(shop: Shop, member: string, item: string, hasRoom: boolean): Change[] {
  const { words, look, items } = shop.tables;
  const { slot, for: wearers } = items[item].gear!;
  if (wearers && !wearers.includes(member)) return [{ text: words.cannotWear, color: look.colors.muted }];
  if (wornBy(shop, member, slot) === item) return [{ text: words.wearsIt, color: look.colors.soft }];
  const stats = statChanges(shop, member, { slot, item });
  // In a large party's single lines, the item's description has to speak for its elements and immunities.
  const changes =
    hasRoom || stats.length === 0 ? [...stats, ...traitChanges(shop, member, { slot, item })] : stats;
  return changes.length > 0 ? changes : [{ text: words.noChange, color: look.colors.soft }];
}

export function drawComparison(g: Graphics, shop: Shop, panel: Area, item: string, marked?: string): void {
  const { look, words } = shop.tables;
  const party = partyOf(shop);
  const [x, width] = [panel.x + 14, panel.width - 28];
  const height = Math.min(TALLEST_ROW, Math.floor((panel.height - 24 - LINE) / party.length));
  drawPanel(g, look, panel);
  party.forEach(({ key, row }, place) => {
    const y = panel.y + 12 + place * height;
    if (key === marked) g.rect(x - 5, y - 2, width + 10, height, look.colors.highlight);
    drawFitted(g, row.name, x, y, NAME_WIDTH - 8, { size: Math.min(16, height), color: look.colors.accent });
    g.announce(row.name);
    const area = { x: x + NAME_WIDTH, y, width: width - NAME_WIDTH, height: height - 2 };
    drawChanges(g, changesFor(shop, key, item, height >= 2 * LINE), area);
  });
  const owned = shop.localize(words.owned, { count: shop.flags.items[item] });
  drawFitted(g, owned, x, panel.y + panel.height - 28, width, { color: look.colors.soft });
}
