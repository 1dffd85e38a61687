// The songs side by side, and under them the charts of the chosen one.

import { type Area, type Graphics, sin, type Text } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { type Difficulty, DIFFICULTY_LOOKS, rankOf } from '../_shared/festival.ts';
import { palette } from '../_shared/palette.ts';
import { sceneryTime } from '../_shared/seascape.ts';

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

const CARD_PITCH = 168;
const CENTRED = { align: 'center', shadow: palette.ink } as const;

/** `place` is 0 for the chosen song, and −1 or 1 for a neighbour, whose area takes in its arrow. */
export function cardArea(place: number): Area {
  const width = place === 0 ? 112 : 2 * CARD_PITCH - 112;
  return { x: 320 + place * CARD_PITCH - width / 2, y: 76, width, height: 136 };
}

export function chartArea(row: number): Area {
  return { x: 156, y: 222 + row * 32, width: 328, height: 32 };
}

export function drawCard(g: Graphics, { title, jacket, charts }: ListedSong, place: number): void {
  const x = 320 + place * CARD_PITCH;
  const focus = Math.max(0, 1 - Math.abs(place));
  const alpha = Math.min(1, (1.7 - Math.abs(place)) * 2);
  if (alpha <= 0) return;
  const y = 130 + focus * sin(sceneryTime(g) * 3);
  const scale = 0.75 + 0.25 * focus;
  const half = 48 * scale + 3;
  g.sprite('glow', x, y, { tint: palette.orange, scale: 3.4, glow: true, alpha: focus });
  g.rect(x - half, y - half, half * 2, half * 2, focus > 0.5 ? palette.gold : palette.slate, { alpha });
  g.sprite(jacket, x, y, { scale, alpha, tint: focus > 0.5 ? 0xffffff : palette.grey });
  g.text(title, x, 188, { ...CENTRED, alpha, color: focus > 0.5 ? palette.lemon : palette.silver });
  charts.forEach(({ difficulty, best }, row) => {
    if (rankOf(best).medal !== 'none')
      g.circle(x + half + 6, y - half + 5 + row * 10, 4, DIFFICULTY_LOOKS[difficulty].color, { alpha });
  });
}

export function drawCharts(g: Graphics, charts: readonly ListedChart[], chosen: number): void {
  const first = chartArea(0);
  g.nineSlice('panel', first.x - 8, first.y - 8, first.width + 16, charts.length * first.height + 16);
  charts.forEach(({ difficulty, level, best }, row) => {
    const { x, y, width, height } = chartArea(row);
    const { label, color } = DIFFICULTY_LOOKS[difficulty];
    const rank = rankOf(best);
    if (row === chosen) {
      g.rect(x, y + 1, width, height - 2, palette.deep);
      g.sprite('cursor', x + 14, y + height / 2);
    }
    g.text(label, x + 28, y + 7, { color, shadow: palette.ink });
    if (level !== undefined) g.text(`Lv ${level}`, x + 124, y + 7, { color: palette.silver });
    g.text(best > 0 ? groupDigits(best) : '-------', x + width - 48, y + 7, {
      align: 'right',
      color: best > 0 ? palette.white : palette.slate,
    });
    if (best > 0) g.text(rank.letter, x + width - 22, y + 7, { ...CENTRED, color: rank.color });
  });
}
