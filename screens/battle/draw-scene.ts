// Shares the picture out between the arena, the banner, the party, the log and the menus.

import type { Area, Graphics } from 'gameflag';
import { drawPanel } from '../_shared/look.ts';
import { drawArena } from './draw-arena.ts';
import { drawParty } from './draw-party.ts';
import { layoutOf } from './layout.ts';
import type { Orders } from './orders.ts';
import type { Scene } from './scene.ts';

const PADDING = 14;
const LINE_HEIGHT = 18;

function drawBanner(g: Graphics, { context, banner, advice }: Scene, area: Area): void {
  if (!banner) return;
  const { look } = context.tables;
  const options = { width: area.width - 2 * PADDING, align: 'center', lineHeight: LINE_HEIGHT } as const;
  const lines = [banner(), ...(advice ? [advice()] : [])];
  const heights = lines.map((line) => g.measure(line, options).height);
  drawPanel(g, look, {
    ...area,
    height: heights.reduce((sum, each) => sum + each, area.height - LINE_HEIGHT),
  });
  lines.forEach((line, at) => {
    const color = at === 0 ? look.colors.text : look.colors.hint;
    g.text(line, area.x + area.width / 2, area.y + 9 + at * heights[0], { ...options, color });
    g.announce(line);
  });
}

/** As many of the latest lines as fit, with the news brightest. */
function drawLog(g: Graphics, { context, log, freshLines, isWaiting, banner }: Scene, area: Area): void {
  const { look } = context.tables;
  const options = { width: area.width - 2 * PADDING - 8, lineHeight: LINE_HEIGHT };
  const lines = log.map((line, at) => {
    const text = line();
    return { text, height: g.measure(text, options).height, isFresh: at >= log.length - freshLines };
  });
  while (lines.length > 1 && lines.reduce((sum, { height }) => sum + height, 0) > area.height - 20)
    lines.shift();
  drawPanel(g, look, area);
  let y = area.y + 10;
  for (const { text, height, isFresh } of lines) {
    g.text(text, area.x + PADDING, y, { ...options, color: isFresh ? look.colors.text : look.colors.muted });
    if (isFresh && !banner) g.announce(text);
    y += height;
  }
  if (!isWaiting) return;
  const corner = { x: area.x + area.width - PADDING, y: area.y + area.height - PADDING };
  if (look.box.cursor) g.sprite(look.box.cursor, corner.x, corner.y, { rotation: 90 });
  else g.circle(corner.x, corner.y, 3, look.colors.accent);
}

export function drawScene(g: Graphics, scene: Scene, orders: Orders): void {
  const { viewport } = scene.context;
  const layout = layoutOf(viewport, scene.fight.allies.length);
  const menus = orders.shown();
  // The list takes the party's side, so the party's panel moves to where the buttons were.
  const isListAtSide = viewport.isTouch && !viewport.isUpright && menus.some((menu) => !menu.isGrid());
  drawArena(g, scene, !isListAtSide);
  drawBanner(g, scene, layout.banner);
  drawParty(g, scene, isListAtSide ? layout.menus : layout.party);
  if (menus.length === 0) drawLog(g, scene, layout.menus);
  else if (menus.length === 1 && !viewport.isTouch) drawLog(g, scene, layout.besideCommands);
  orders.draw(g);
}
