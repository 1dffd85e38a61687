// The banner along the top, and the party's health.

import type { Area, Graphics } from 'gameflag';
import { drawGauges } from '../_shared/gauges.ts';
import { palette } from '../_shared/palette.ts';
import { type Ally, type Battle, isStanding } from './battle.ts';
import { layoutOf } from './layout.ts';
import { words } from './words.ts';

const ROW_HEIGHT = 46;
const PADDING = 14;
const ALLIES_SHOWN = 2;

function drawAlly(
  g: Graphics,
  context: Battle['context'],
  ally: Ally,
  isActing: boolean,
  { x, y, width }: Omit<Area, 'height'>,
): void {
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
  drawGauges(g, context, ally.vitals, x, y + 18, width);
}

function drawBanner(g: Graphics, line: string, { x, y, width, height }: Area): void {
  const options = { width: width - 2 * PADDING, align: 'center', color: palette.white } as const;
  g.nineSlice('panel', x, y, width, Math.max(height, g.measure(line, options).height + 16));
  g.text(line, x + width / 2, y + 10, options);
  g.announce(line);
}

export function drawPanels(g: Graphics, { allies, acting, banner, context }: Battle): void {
  if (banner === undefined) return;
  const layout = layoutOf(context.viewport);
  const { party, isPartyInRow } = layout;
  drawBanner(g, context.localize(banner.text, banner.values), layout.banner);

  // A larger party is shown a pair at a time, following whose turn it is.
  const actingAt = Math.max(0, allies.indexOf(acting as Ally));
  const first = actingAt - (actingAt % ALLIES_SHOWN);
  const width = isPartyInRow ? (party.width - 3 * PADDING) / 2 : party.width - 2 * PADDING;
  g.nineSlice('panel', party.x, party.y, party.width, party.height);
  allies.slice(first, first + ALLIES_SHOWN).forEach((ally, place) => {
    const x = party.x + PADDING + (isPartyInRow ? place * (width + PADDING) : 0);
    const y = party.y + 12 + (isPartyInRow ? 0 : place * ROW_HEIGHT);
    drawAlly(g, context, ally, ally === acting, { x, y, width });
  });
}
