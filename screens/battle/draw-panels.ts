// The banner along the top, and the party's health along the foot.

import type { Area, Graphics } from 'gameflag';
import { drawGauges } from '../_shared/gauges.ts';
import { palette } from '../_shared/palette.ts';
import { type Ally, type Battle, isStanding } from './battle.ts';
import { words } from './words.ts';

const BANNER: Area = { x: 4, y: 4, width: 632, height: 36 };
const PARTY: Area = { x: 400, y: 246, width: 236, height: 112 };
const ROW_HEIGHT = 46;
const PADDING = 14;

function drawAlly(g: Graphics, ally: Ally, isActing: boolean, x: number, y: number): void {
  const width = PARTY.width - 2 * PADDING;
  g.text(ally.name, x, y, { color: isActing ? palette.lemon : palette.white });
  const state = !isStanding(ally)
    ? words.down
    : ally.isStunned
      ? words.stunned
      : ally.isGuarding && words.guarding;
  g.text(state || `Lv ${ally.vitals.level}`, x + width, y, {
    align: 'right',
    color: state ? palette.peach : palette.grey,
  });
  drawGauges(g, ally.vitals, x, y + 18, width);
}

export function drawPanels(g: Graphics, { allies, acting, banner }: Battle): void {
  if (!banner) return;
  g.nineSlice('panel', BANNER.x, BANNER.y, BANNER.width, BANNER.height);
  g.text(banner, g.width / 2, BANNER.y + 10, { align: 'center', color: palette.white });
  g.announce(banner);

  // Two fit, so a larger party is shown a pair at a time, following whose turn it is.
  const first =
    2 *
    Math.floor(
      Math.max(
        0,
        allies.findIndex((ally) => ally === acting),
      ) / 2,
    );
  g.nineSlice('panel', PARTY.x, PARTY.y, PARTY.width, PARTY.height);
  allies.slice(first, first + 2).forEach((ally, row) => {
    drawAlly(g, ally, ally === acting, PARTY.x + PADDING, PARTY.y + 12 + row * ROW_HEIGHT);
  });
}
