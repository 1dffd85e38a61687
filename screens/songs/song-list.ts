// The songs side by side, and under them the charts of the chosen one.

import { type Area, type Graphics, sin, type Text, type Viewport } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { type Difficulty, DIFFICULTY_LOOKS, rankOf } from '../_shared/festival.ts';
import { palette } from '../_shared/palette.ts';
import { sceneryTime } from '../_shared/scenery-time.ts';

export interface ListedChart {
  difficulty: Difficulty;
  level?: number;
  best: number;
}

export interface ListedSong {
  name: string;
  title: Text;
  jacket: string;
  charts: ListedChart[];
}

/** `y` is the middle of the jackets, `pitch` the distance from one to the next, and `zoom` the chosen one's scale. */
const CARDS = {
  wide: { y: 130, pitch: 168, zoom: 1 },
  upright: { y: 200, pitch: 204, zoom: 2 },
};
const HALF_JACKET = 48;
const CENTRED = { align: 'center', shadow: palette.ink } as const;
const LARGE = { ...CENTRED, size: 32, color: palette.gold };

const cardsFor = ({ isUpright }: Viewport): typeof CARDS.wide => (isUpright ? CARDS.upright : CARDS.wide);

/** A wide phone is too low for three rows that a finger can hit. */
const areChartsSideBySide = ({ isUpright, isTouch }: Viewport): boolean => isTouch && !isUpright;

/** `place` is 0 for the chosen song, and −1 or 1 for a neighbour, whose area takes in its arrow. */
export function cardArea(viewport: Viewport, place: number): Area {
  const { y, zoom } = cardsFor(viewport);
  const [middle, half] = [viewport.width / 2, HALF_JACKET * zoom + 8];
  const width = place === 0 ? 2 * half : Math.min(224, middle - half);
  const x = place === 1 ? middle + half : middle - half + place * width;
  return { x, y: y - half + 2, width, height: 2 * half + 24 };
}

export function chartArea(viewport: Viewport, row: number, count: number): Area {
  if (areChartsSideBySide(viewport))
    return { x: 320 + (row - count / 2) * 176, y: 230, width: 176, height: 60 };
  if (viewport.isUpright) return { x: 16, y: 348 + row * 50, width: 328, height: 50 };
  return { x: 156, y: 222 + row * 32, width: 328, height: 32 };
}

export function drawHeading(g: Graphics, viewport: Viewport): void {
  g.text('Lantern Festival', g.width / 2, viewport.isUpright ? 52 : 34, LARGE);
}

export function drawArrows(g: Graphics, viewport: Viewport): void {
  const { y, pitch } = cardsFor(viewport);
  const reach = viewport.isUpright ? 114 : pitch / 2;
  g.text('<', g.width / 2 - reach, y - 20, LARGE);
  g.text('>', g.width / 2 + reach, y - 20, LARGE);
}

export function drawCard(
  g: Graphics,
  viewport: Viewport,
  { title, jacket, charts }: ListedSong,
  place: number,
): void {
  const cards = cardsFor(viewport);
  const x = g.width / 2 + place * cards.pitch;
  const focus = Math.max(0, 1 - Math.abs(place));
  const alpha = Math.min(1, (1.7 - Math.abs(place)) * 2);
  if (alpha <= 0) return;
  const y = cards.y + focus * sin(sceneryTime(g) * 3);
  const scale = (0.75 + 0.25 * focus) * cards.zoom;
  const half = HALF_JACKET * scale + 3;
  g.sprite('glow', x, y, { tint: palette.orange, scale: 3.4 * cards.zoom, glow: true, alpha: focus });
  g.rect(x - half, y - half, half * 2, half * 2, focus > 0.5 ? palette.gold : palette.slate, { alpha });
  g.sprite(jacket, x, y, { scale, alpha, tint: focus > 0.5 ? 0xffffff : palette.grey });
  // Upright, a neighbour only peeps in at the edge, which would cut its title.
  g.text(title, x, cards.y + HALF_JACKET * cards.zoom + 10, {
    ...CENTRED,
    alpha: viewport.isUpright ? Math.max(0, 2 * focus - 1) : alpha,
    color: focus > 0.5 ? palette.lemon : palette.silver,
  });
  charts.forEach(({ difficulty, best }, row) => {
    if (rankOf(best).medal !== 'none')
      g.circle(x + half + 6, y - half + 5 + row * 10, 4, DIFFICULTY_LOOKS[difficulty].color, { alpha });
  });
}

export function drawCharts(
  g: Graphics,
  viewport: Viewport,
  charts: readonly ListedChart[],
  chosen: number,
): void {
  const areas = charts.map((_, row) => chartArea(viewport, row, charts.length));
  const hasTwoLines = areChartsSideBySide(viewport);
  const [first, last] = [areas[0], areas.at(-1)!];
  const [across, down] = [last.x + last.width - first.x, last.y + last.height - first.y];
  g.nineSlice('panel', first.x - 8, first.y - 8, across + 16, down + 16);
  charts.forEach(({ difficulty, level, best }, row) => {
    const { x, y, width, height } = areas[row];
    const { label, color } = DIFFICULTY_LOOKS[difficulty];
    const rank = rankOf(best);
    const nameY = y + height / 2 - (hasTwoLines ? 20 : 9);
    const scoreY = hasTwoLines ? nameY + 22 : nameY;
    if (row === chosen) {
      g.rect(x, y + 1, width, height - 2, palette.deep);
      g.sprite('cursor', x + 14, y + height / 2);
    }
    g.text(label, x + 28, nameY, { color, shadow: palette.ink });
    if (level !== undefined) g.text(`Lv ${level}`, x + 124, nameY, { color: palette.silver });
    g.text(best > 0 ? groupDigits(best) : '-------', hasTwoLines ? x + 28 : x + width - 48, scoreY, {
      align: hasTwoLines ? 'left' : 'right',
      color: best > 0 ? palette.white : palette.slate,
    });
    if (best > 0)
      g.text(rank.letter, x + width - (hasTwoLines ? 36 : 22), scoreY, { ...CENTRED, color: rank.color });
  });
}
