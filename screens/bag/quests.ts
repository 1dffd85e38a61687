// The quest log.

import type { Area, Graphics } from 'gameflag';
import { drawFitted, drawParagraph } from '../_shared/fitted-text.ts';
import { questLog } from '../_shared/quests.ts';
import type { Bag, Page } from './page.ts';

const LINE = 18;
const GAP = 8;

/** What to do now, and under it as many earlier steps as fit, the latest first. */
function drawQuest(
  g: Graphics,
  { tables, localize }: Bag,
  quest: ReturnType<typeof questLog>[number],
  area: Area,
): void {
  const { colors } = tables.look;
  const { x, width } = area;
  const foot = area.y + area.height;
  drawFitted(g, quest.name, x, area.y, width, { color: colors.accent });
  const text = localize(quest.text);
  g.announce(text);
  let y = area.y + LINE + GAP;
  y += drawParagraph(g, text, { x, y, width, height: foot - y }, colors.text) + GAP;
  for (const step of quest.earlier.toReversed().map((each) => localize(each))) {
    const options = { width, lineHeight: LINE, color: colors.muted };
    const { height } = g.measure(step, options);
    if (y + height > foot) return;
    g.text(step, x, y, options);
    y += height + GAP;
  }
}

export function questsPage(bag: Bag): Page {
  const { words } = bag.tables;
  return {
    whenEmpty: words.noQuests,
    entries: () =>
      questLog(bag).map((quest) => ({
        label: quest.name,
        detail: quest.isDone ? words.done : undefined,
        line: quest.isDone ? words.questDone : words.questActive,
        drawSide: (g, area) => drawQuest(g, bag, quest, area),
      })),
  };
}
