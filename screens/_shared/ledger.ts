// The page that the shop and the party's menu are both laid out on: a heading, the party's money, and a foot that
// says what the row under the cursor is, and why it cannot be chosen.

import type { Area, Graphics, Input, ScreenContext, Text, Viewport } from 'gameflag';
import { groupDigits } from './digits.ts';
import { drawFitted, drawParagraph } from './fitted-text.ts';
import { drawPanel, type RpgLook } from './look.ts';
import type { Refusal } from './rpg/refusals.ts';
import type { Rpg } from './rpg/rpg.ts';
import type { Words } from './words.ts';

const STRIPE = 24;
const MARGIN = 8;
export const HEAD_HEIGHT = 48;
/** At the right of the heading. */
const MONEY_WIDTH = 124;
/** Between one panel and the next. */
export const LEDGER_GAP = 4;

/** What the page needs of a screen's context. `Own` is the screen's own words. */
export type Ledger<Own = unknown> = Rpg &
  Pick<ScreenContext, 'viewport' | 'localize'> & { tables: { look: RpgLook; words: Words<Own> } };

export interface LedgerTexts {
  title?: Text;
  line: Text;
  /** What another tap, or a key, would do. */
  hint?: Text;
  /** Shown in place of the hint. */
  refusal?: Text;
}

export function moneyText({ localize, tables }: Ledger, amount: number): string {
  return localize(tables.words.money, { amount: groupDigits(amount), currency: tables.rules.currency });
}

export function refusalText({ localize, tables }: Ledger, refusal: Refusal | undefined): string | undefined {
  return refusal && localize(tables.words[refusal.reason], refusal.values);
}

/** Any press ends the news at the foot. A list says nothing of a press that it refuses, whose reason must then show. */
export function isPressed(input: Input): boolean {
  return input.pressed('confirm') || input.pointer.pressed;
}

/** Upright, there is room for the line to wrap. */
function footOf({ width, height, isUpright }: Viewport): Area {
  const footHeight = isUpright ? 78 : 56;
  return { x: MARGIN, y: height - MARGIN - footHeight, width: width - 2 * MARGIN, height: footHeight };
}

/** The room for a heading. On touch, the corner is left to the menu button. */
export function ledgerHead({ width, minTarget }: Viewport): Area {
  const x = Math.max(MARGIN, minTarget + 12);
  return { x, y: 0, width: width - x - MONEY_WIDTH - 2 * MARGIN, height: HEAD_HEIGHT };
}

/** The room between the heading and the foot. */
export function ledgerBody(viewport: Viewport): Area {
  const foot = footOf(viewport);
  return { ...foot, y: HEAD_HEIGHT, height: foot.y - LEDGER_GAP - HEAD_HEIGHT };
}

function drawFoot(g: Graphics, { viewport, tables }: Ledger, { line, hint, refusal }: LedgerTexts): void {
  const { colors } = tables.look;
  const foot = footOf(viewport);
  const note = refusal ?? hint;
  const [x, width] = [foot.x + 16, foot.width - 32];
  drawPanel(g, tables.look, foot);
  drawParagraph(g, line, { x, y: foot.y + 9, width, height: foot.height - (note ? 38 : 18) }, colors.text);
  g.announce(line);
  if (!note) return;
  const color = refusal ? colors.bad : colors.hint;
  drawFitted(g, note, x + width, foot.y + foot.height - 27, width, { align: 'right', color });
  g.announce(note);
}

export function drawLedger(g: Graphics, ledger: Ledger, texts: LedgerTexts): void {
  const { viewport, flags } = ledger;
  const { colors } = ledger.tables.look;
  g.clear(colors.shade);
  for (let y = 0; y < g.height; y += 2 * STRIPE)
    g.rect(0, y, g.width, STRIPE, colors.background, { alpha: 0.5 });
  if (texts.title) {
    const { x, width } = ledgerHead(viewport);
    const size = viewport.isUpright ? 24 : 32;
    drawFitted(g, texts.title, x + 4, 24 - size / 2, width - 8, {
      size,
      color: colors.heading,
      shadow: colors.track,
    });
  }
  drawFitted(g, moneyText(ledger, flags.gold), g.width - 12, 16, MONEY_WIDTH, {
    align: 'right',
    color: colors.accent,
  });
  drawFoot(g, ledger, texts);
}

/** Dims a list that is on show but does not have the cursor. */
export function drawVeil(g: Graphics, { colors }: RpgLook, { x, y, width, height }: Area): void {
  g.rect(x, y, width, height, colors.shade, { alpha: 0.45 });
}
