import { type Area, type Graphics, type ScreenContext, sin } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { palette } from '../_shared/palette.ts';
import { sceneryTime } from '../_shared/scenery-time.ts';
import { drawSeascape } from '../_shared/seascape.ts';
import { type ChartLayout, type ChartView, ISLES_IN_VIEW, layOutChart, routePoint } from './chart-layout.ts';
import { drawMedal } from './draw-medal.ts';
import { chosenIndex, isOpen, totalScore, type Voyage } from './voyage.ts';
import { words } from './words.ts';

const FRAME_WIDTH = 5;
const GRID = 56;
const DOTS_PER_LEG = 14;
/** Wider than the gap between isles, since neighbours lie at different heights. */
const NAME_WIDTH = 136;
/** The room that the best score takes beside the blurb. */
const BEST_WIDTH = 136;
const shadow = palette.ink;

type Context = Pick<ScreenContext, 'viewport' | 'localize'>;

export function drawChart(g: Graphics, context: Context, voyage: Voyage, view: ChartView): void {
  const layout = layOutChart(context.viewport);
  const { paper, arrows, isUpright } = layout;
  const count = voyage.isles.length;
  drawSeascape(g);
  drawHeading(g, context, voyage);

  const { x, y, width, height } = paper;
  g.nineSlice('panel', x - FRAME_WIDTH, y - FRAME_WIDTH, width + 2 * FRAME_WIDTH, height + 2 * FRAME_WIDTH);
  g.clip(paper);
  drawPaper(g, layout, view.scroll);
  const first = Math.max(0, Math.floor(view.scroll) - 1);
  const end = Math.min(count, first + ISLES_IN_VIEW + 3);
  for (let index = Math.max(1, first); index < end; index++)
    drawLeg(g, layout, index, isOpen(voyage, index), view.scroll);
  for (let index = first; index < end; index++) drawIsle(g, context, voyage, index, view);
  const marker = routePoint(layout, view.marker, view.scroll);
  g.sprite('cursor', marker.x, marker.y - 40, { rotation: 90, scale: 2 });
  const onward = isUpright ? 90 : 0;
  if (view.scroll > 0.5) drawArrow(g, arrows.earlier, onward + 180);
  if (view.scroll < count - ISLES_IN_VIEW - 0.5) drawArrow(g, arrows.later, onward);
  g.clip();

  drawLog(g, context, voyage, layout);
}

function drawHeading(g: Graphics, { viewport, localize }: Context, voyage: Voyage): void {
  const { isUpright, minTarget, minText } = viewport;
  // On touch, the menu button takes the free corner.
  const left = isUpright ? 12 : Math.max(20, minTarget + 16);
  const total = localize(words.total, { total: groupDigits(totalScore(voyage)) });
  const style = { size: Math.max(16, minText), color: palette.lemon, shadow };
  g.text(words.chart, left, isUpright ? 2 : 9, { size: 32, color: palette.sand, shadow });
  if (isUpright) g.text(total, left, 36, style);
  else g.text(total, g.width - 20, 23, { ...style, align: 'right' });
}

function drawPaper(g: Graphics, { paper, spacing, isUpright }: ChartLayout, scroll: number): void {
  const { x, y, width, height } = paper;
  const faint = { alpha: 0.25 };
  const shift = Math.round(scroll * spacing) % GRID;
  g.rect(x, y, width, height, palette.sand);
  for (let left = x + 19 - (isUpright ? 0 : shift); left < x + width; left += GRID)
    g.rect(left, y, 1, height, palette.tan, faint);
  for (let top = y + 33 - (isUpright ? shift : 0); top < y + height; top += GRID)
    g.rect(x, top, width, 1, palette.tan, faint);
  g.rect(x, y, width, height, palette.tan, { ...faint, thickness: 6 });
  g.rect(x, y, width, height, palette.tan, { ...faint, thickness: 3 });
}

/** The dots that lead to an isle. They march along once the way is open. */
function drawLeg(g: Graphics, layout: ChartLayout, index: number, open: boolean, scroll: number): void {
  const march = open ? (sceneryTime(g) / 30) % 1 : 0;
  for (let dot = 0; dot < DOTS_PER_LEG; dot++) {
    const { x, y } = routePoint(layout, index - 1 + (dot + march) / DOTS_PER_LEG, scroll);
    g.rect(x - 1, y + 2, 3, 3, open ? palette.red : palette.tan);
  }
}

function drawIsle(g: Graphics, { viewport }: Context, voyage: Voyage, index: number, view: ChartView): void {
  const { name, title, isle } = voyage.isles[index];
  const { x, y } = routePoint(layOutChart(viewport), index, view.scroll);
  const open = isOpen(voyage, index);
  const chosen = index === chosenIndex(voyage);
  const bob = chosen ? Math.round(2 * sin(sceneryTime(g) * 4)) : 0;
  g.sprite('isles', x, y + bob, { frame: isle, tint: open ? undefined : palette.slate });
  if (!open) g.sprite('lock', x + (chosen ? 3 * sin(view.rattle * 90) : 0), y + 6);
  drawMedal(g, voyage.flags.isleMedals[name], x + 34, y - 8);
  // Half of a name would show at the chart's edge.
  if (index < Math.round(view.scroll) || index >= Math.round(view.scroll) + ISLES_IN_VIEW) return;
  const color = chosen ? palette.wine : open ? palette.bark : palette.wood;
  const size = Math.max(16, viewport.minText);
  const style = { size, align: 'center', width: NAME_WIDTH, lineHeight: size, color } as const;
  const { width, height } = g.measure(title, style);
  // Bare paper, or the route's dots would run through the name.
  g.rect(x - width / 2 - 3, y + 24, width + 6, height + 2, palette.sand);
  g.text(title, x, y + 24, style);
}

function drawArrow(g: Graphics, { x, y, width, height }: Area, rotation: number): void {
  g.rect(x, y, width, height, palette.bark, { alpha: 0.35 });
  g.sprite('cursor', x + width / 2, y + height / 2, { rotation });
}

/** What is known of the chosen isle. */
function drawLog(
  g: Graphics,
  { viewport, localize }: Context,
  voyage: Voyage,
  { log, isUpright }: ChartLayout,
): void {
  const { flags, isles } = voyage;
  const index = chosenIndex(voyage);
  const { name, title, blurb } = isles[index];
  const best = flags.isleScores[name];
  const heading = `${index + 1}. ${localize(title)}`;
  const about = isOpen(voyage, index) ? blurb : localize(words.locked, { isle: isles[index - 1].title });
  const bestLine = `${localize(words.best)} ${best > 0 ? groupDigits(best) : '---'}`;
  const size = Math.max(16, viewport.minText);
  const lineHeight = size + 3;
  const [left, right] = [log.x + 16, log.x + log.width - 16];
  const lines = isUpright ? 5 : 3;
  const top = log.y + Math.floor((log.height - lines * lineHeight) / 2) - 1;
  const lineAt = (line: number): number => top + line * lineHeight + (line > 0 ? 2 : 0);
  g.nineSlice('panel', log.x, log.y, log.width, log.height);
  g.text(heading, left, top, { size, color: palette.lemon, shadow });
  g.text(about, left, lineAt(1), {
    size,
    lineHeight,
    width: right - left - (isUpright ? 0 : BEST_WIDTH),
    color: palette.silver,
  });
  if (flags.isleCleared[name])
    g.text(words.cleared, right, top, { size, align: 'right', color: palette.lime });
  g.text(bestLine, right, lineAt(lines - 1), { size, align: 'right', color: palette.white });
  g.announce(heading);
  g.announce(about);
  if (flags.isleCleared[name]) g.announce(words.cleared);
  if (best > 0) g.announce(bestLine);
}
