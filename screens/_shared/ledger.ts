// The page that the shop and the bag are both laid out on: a title, the party's gold, and a line of news.

import type { Area, Graphics, ScreenContext, Text, Viewport } from 'gameflag';
import { groupDigits } from './digits.ts';
import { palette } from './palette.ts';

const STRIPE = 24;
const MARGIN = 8;
const HEAD_HEIGHT = 48;
/** Between one panel and the next. */
export const LEDGER_GAP = 4;

interface Ledger {
  title: Text;
  gold: number;
  line: Text;
  /** What another tap would do. */
  hint?: Text;
}

/** Upright, the line may wrap, and the hint goes under it. */
function footOf({ width, height, isUpright }: Viewport): Area {
  const footHeight = isUpright ? 78 : 44;
  return { x: MARGIN, y: height - MARGIN - footHeight, width: width - 2 * MARGIN, height: footHeight };
}

/** The room between the title and the foot. */
export function ledgerBody(viewport: Viewport): Area {
  const foot = footOf(viewport);
  return { ...foot, y: HEAD_HEIGHT, height: foot.y - LEDGER_GAP - HEAD_HEIGHT };
}

export function drawPanel(g: Graphics, { x, y, width, height }: Area): void {
  g.nineSlice('panel', x, y, width, height);
}

export function drawLedger(
  g: Graphics,
  { viewport, localize }: Pick<ScreenContext, 'viewport' | 'localize'>,
  { title, gold, line, hint }: Ledger,
): void {
  const { isUpright, minTarget } = viewport;
  g.clear(palette.ink);
  for (let y = 0; y < g.height; y += 2 * STRIPE) g.rect(0, y, g.width, STRIPE, palette.night, { alpha: 0.5 });
  // On touch, the corner is left to the menu button.
  g.text(title, Math.max(16, minTarget + 12), isUpright ? 14 : 8, {
    size: isUpright ? 24 : 32,
    color: palette.sand,
    shadow: palette.bark,
  });
  const amount = groupDigits(gold);
  g.text(localize('{amount} gold', { amount }), g.width - 16, 20, {
    align: 'right',
    color: palette.gold,
  });
  const foot = footOf(viewport);
  drawPanel(g, foot);
  const options = { color: palette.white, width: foot.width - 32, lineHeight: 18 };
  g.text(line, foot.x + 16, foot.y + (isUpright ? 11 : 13), options);
  g.announce(line);
  if (!hint) return;
  const hintY = foot.y + (isUpright ? foot.height - 28 : 13);
  g.text(hint, foot.x + foot.width - 16, hintY, { align: 'right', color: palette.lemon });
  g.announce(hint);
}

/** Dims a list that is on show but does not have the cursor. */
export function drawVeil(g: Graphics, { x, y, width, height }: Area): void {
  g.rect(x, y, width, height, palette.ink, { alpha: 0.45 });
}
