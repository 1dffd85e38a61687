import type { Graphics, ScreenContext } from 'gameflag';
import { drawGauges } from '../_shared/gauges.ts';
import { drawPanel } from '../_shared/ledger.ts';
import { palette } from '../_shared/palette.ts';
import { experienceFor, type Member } from '../_shared/party.ts';
import type { Story } from '../_shared/story.ts';

const CARD = { x: 8, y: 48, width: 360, height: 126 };
const GAP = 4;

const words = {
  stats: {
    en: 'Attack {attack}   Defence {defence}   Speed {speed}',
    ja: '攻撃 {attack}　守備 {defence}　素早さ {speed}',
  },
  next: { en: '{amount} experience to next level', ja: '次のレベルまで {amount}' },
};

export const CARDS_ON_SHOW = 2;

export function drawParty(
  g: Graphics,
  { flags, localize }: Story & Pick<ScreenContext, 'localize'>,
  members: Member[],
): void {
  members.forEach((member, place) => {
    const { key, row, level, stats, health } = member;
    const top = CARD.y + place * (CARD.height + GAP);
    const [left, right] = [CARD.x + 90, CARD.x + CARD.width - 16];
    drawPanel(g, { ...CARD, y: top });
    g.sprite(row.face, CARD.x + 46, top + 44, { tint: health > 0 ? undefined : palette.slate });
    g.text(row.name, left, top + 12, { color: palette.gold });
    g.text(`Lv ${level}`, right, top + 12, { align: 'right', color: palette.white });
    drawGauges(g, member, left, top + 32, right - left);
    const amount = Math.max(0, experienceFor(level + 1) - flags.experience[key]);
    g.text(localize(words.next, { amount }), left, top + 60, { color: palette.grey });
    g.text(localize(words.stats, stats), CARD.x + 16, top + 92, { color: palette.silver });
  });
}
