import { type Area, type Graphics, type Localize, sin } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { palette } from '../_shared/palette.ts';
import { drawSeascape, sceneryTime } from '../_shared/seascape.ts';
import {
  type ChartView,
  EAST_ARROW,
  ISLE_SPACING,
  ISLES_IN_VIEW,
  PAPER,
  routePoint,
  WEST_ARROW,
} from './chart-layout.ts';
import { drawMedal } from './draw-medal.ts';
import { chosenIndex, isOpen, totalScore, type Voyage } from './voyage.ts';
import { words } from './words.ts';

const FRAME_WIDTH = 5;
const GRID = ISLE_SPACING / 2;
const DOTS_PER_LEG = 14;
/** Wider than the gap between isles, since neighbours lie at different heights. */
const NAME_WIDTH = 136;
const shadow = palette.ink;

export function drawChart(g: Graphics, voyage: Voyage, view: ChartView, localize: Localize): void {
  const count = voyage.isles.length;
  drawSeascape(g);
  g.text(words.chart, 20, 9, { size: 32, color: palette.sand, shadow });
  g.text(localize(words.total, { total: groupDigits(totalScore(voyage)) }), 620, 23, {
    align: 'right',
    color: palette.lemon,
    shadow,
  });

  const { x, y, width, height } = PAPER;
  g.nineSlice('panel', x - FRAME_WIDTH, y - FRAME_WIDTH, width + 2 * FRAME_WIDTH, height + 2 * FRAME_WIDTH);
  g.clip(PAPER);
  drawPaper(g, view.scroll);
  const first = Math.max(0, Math.floor(view.scroll) - 1);
  const end = Math.min(count, first + ISLES_IN_VIEW + 3);
  for (let index = Math.max(1, first); index < end; index++)
    drawLeg(g, index, isOpen(voyage, index), view.scroll);
  for (let index = first; index < end; index++) drawIsle(g, voyage, index, view);
  const marker = routePoint(view.marker, view.scroll);
  g.sprite('cursor', marker.x, marker.y - 40, { rotation: 90, scale: 2 });
  if (view.scroll > 0.5) drawArrow(g, WEST_ARROW, true);
  if (view.scroll < count - ISLES_IN_VIEW - 0.5) drawArrow(g, EAST_ARROW, false);
  g.clip();

  drawLog(g, voyage, localize);
}

function drawPaper(g: Graphics, scroll: number): void {
  const { x, y, width, height } = PAPER;
  const faint = { alpha: 0.25 };
  const shift = Math.round(scroll * ISLE_SPACING) % GRID;
  g.rect(x, y, width, height, palette.sand);
  for (let left = x + 19 - shift; left < x + width; left += GRID)
    g.rect(left, y, 1, height, palette.tan, faint);
  for (let top = y + 33; top < y + height; top += GRID) g.rect(x, top, width, 1, palette.tan, faint);
  g.rect(x, y, width, height, palette.tan, { ...faint, thickness: 6 });
  g.rect(x, y, width, height, palette.tan, { ...faint, thickness: 3 });
}

/** The dots that lead to an isle. They march along once the way is open. */
function drawLeg(g: Graphics, index: number, open: boolean, scroll: number): void {
  const march = open ? (sceneryTime(g) / 30) % 1 : 0;
  for (let dot = 0; dot < DOTS_PER_LEG; dot++) {
    const { x, y } = routePoint(index - 1 + (dot + march) / DOTS_PER_LEG, scroll);
    g.rect(x - 1, y + 2, 3, 3, open ? palette.red : palette.tan);
  }
}

function drawIsle(g: Graphics, voyage: Voyage, index: number, view: ChartView): void {
  const { name, title, isle } = voyage.isles[index];
  const { x, y } = routePoint(index, view.scroll);
  const open = isOpen(voyage, index);
  const chosen = index === chosenIndex(voyage);
  const bob = chosen ? Math.round(2 * sin(sceneryTime(g) * 4)) : 0;
  g.sprite('isles', x, y + bob, { frame: isle, tint: open ? undefined : palette.slate });
  if (!open) g.sprite('lock', x + (chosen ? 3 * sin(view.rattle * 90) : 0), y + 6);
  drawMedal(g, voyage.flags.isleMedals[name], x + 34, y - 8);
  const color = chosen ? palette.wine : open ? palette.bark : palette.wood;
  const style = { align: 'center', width: NAME_WIDTH, lineHeight: 16, color } as const;
  const { width, height } = g.measure(title, style);
  // Bare paper, or the route's dots would run through the name.
  g.rect(x - width / 2 - 3, y + 24, width + 6, height + 2, palette.sand);
  g.text(title, x, y + 24, style);
}

function drawArrow(g: Graphics, { x, y, width, height }: Area, flipX: boolean): void {
  g.rect(x, y, width, height, palette.bark, { alpha: 0.35 });
  g.sprite('cursor', x + width / 2, y + height / 2, { flipX });
}

/** What is known of the chosen isle. */
function drawLog(g: Graphics, voyage: Voyage, localize: Localize): void {
  const { flags, isles } = voyage;
  const index = chosenIndex(voyage);
  const { name, title, blurb } = isles[index];
  const best = flags.isleScores[name];
  g.nineSlice('panel', 16, 242, 608, 86);
  const heading = `${index + 1}. ${localize(title)}`;
  g.text(heading, 32, 253, { color: palette.lemon, shadow });
  const about = isOpen(voyage, index) ? blurb : localize(words.locked, { isle: isles[index - 1].title });
  g.text(about, 32, 276, { width: 464, color: palette.silver });
  g.text(flags.isleCleared[name] ? words.cleared : '', 608, 253, { align: 'right', color: palette.lime });
  g.text(words.best, 608, 276, { align: 'right', color: palette.grey });
  g.text(best > 0 ? groupDigits(best) : '---', 608, 296, { align: 'right', color: palette.white });
  g.announce(heading);
  g.announce(about);
  if (flags.isleCleared[name]) g.announce(words.cleared);
  if (best > 0) g.announce(`${localize(words.best)} ${groupDigits(best)}`);
}
