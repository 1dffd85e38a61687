import { type Area, defineWords, type Graphics, type ScreenContext, type Viewport } from 'gameflag';
import { drawGauges } from '../_shared/gauges.ts';
import { drawPanel, LEDGER_GAP, ledgerBody } from '../_shared/ledger.ts';
import { palette } from '../_shared/palette.ts';
import { experienceFor, type Member } from '../_shared/party.ts';
import type { Story } from '../_shared/story.ts';

const words = defineWords({
  stats: 'Attack {attack}   Defence {defence}   Speed {speed}',
  next: '{amount} experience to next level',
});

export const CARDS_ON_SHOW = 2;

function cardArea(viewport: Viewport, place: number): Area {
  const body = ledgerBody(viewport);
  const { width, height } = viewport.isUpright
    ? { width: body.width, height: 112 }
    : { width: 360, height: 126 };
  return { x: body.x, y: body.y + place * (height + LEDGER_GAP), width, height };
}

/** What the party's cards leave: beside them, or under them when upright. */
export function roomForList(viewport: Viewport, partySize: number): Area {
  const body = ledgerBody(viewport);
  const next = cardArea(viewport, Math.min(partySize, CARDS_ON_SHOW));
  if (viewport.isUpright) return { ...body, y: next.y, height: body.y + body.height - next.y };
  const beside = next.width + LEDGER_GAP;
  return { ...body, x: body.x + beside, width: body.width - beside };
}

export function drawParty(
  g: Graphics,
  { flags, localize, viewport }: Story & Pick<ScreenContext, 'localize' | 'viewport'>,
  members: Member[],
): void {
  members.forEach((member, place) => {
    const { key, row, level, stats, health } = member;
    const card = cardArea(viewport, place);
    const top = card.y;
    const [left, right] = [card.x + 90, card.x + card.width - 16];
    drawPanel(g, card);
    g.sprite(row.face, card.x + 46, top + 44, { tint: health > 0 ? undefined : palette.slate });
    g.text(row.name, left, top + 12, { color: palette.gold });
    g.text(`Lv ${level}`, right, top + 12, { align: 'right', color: palette.white });
    drawGauges(g, member, left, top + 32, right - left);
    const amount = Math.max(0, experienceFor(level + 1) - flags.experience[key]);
    g.text(localize(words.next, { amount }), left, top + 60, { color: palette.grey });
    g.text(localize(words.stats, stats), card.x + 16, top + (viewport.isUpright ? 84 : 92), {
      color: palette.silver,
    });
  });
}
