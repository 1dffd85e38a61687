// The result's panel is as tall as its rows. In a wide picture, a long list of them takes two columns.

import type { Area, Viewport } from 'gameflag';
import { promptStrip } from '../_shared/prompts.ts';

const COLUMN_WIDTH = { one: 292, two: 224 };
const MOST_IN_ONE_COLUMN = 5;
const PADDING = 24;
const GUTTER = 32;
const SCORE_HEIGHT = 76;
const NEXT_MEDAL_HEIGHT = 22;

export interface ResultLayout {
  headingY: number;
  headingSize: number;
  textSize: number;
  panel: Area;
  rows: Area[];
  /** The score, its medal, and what the next medal takes. */
  total: Area;
}

export function layOutResult(viewport: Viewport, rowCount: number, hasNextMedal: boolean): ResultLayout {
  const { isUpright } = viewport;
  const isSplit = !isUpright && rowCount > MOST_IN_ONE_COLUMN;
  const lines = isSplit ? Math.ceil(rowCount / 2) : rowCount;
  const row = { width: isSplit ? COLUMN_WIDTH.two : COLUMN_WIDTH.one, height: isUpright ? 28 : 22 };
  const innerWidth = isSplit ? 2 * row.width + GUTTER : row.width;
  const totalHeight = SCORE_HEIGHT + (hasNextMedal ? NEXT_MEDAL_HEIGHT : 0);
  const height = lines * row.height + totalHeight + 20;
  const headingSize = isUpright ? 32 : 48;
  const left = (viewport.width - innerWidth) / 2;
  // The heading and the panel are centred together in the room above the prompts.
  const headingY = Math.round((promptStrip(viewport).y - height - headingSize - 16) / 2);
  const top = headingY + headingSize + 16;
  return {
    headingY,
    headingSize,
    textSize: Math.max(16, viewport.minText),
    panel: { x: left - PADDING, y: top, width: innerWidth + 2 * PADDING, height },
    rows: Array.from({ length: rowCount }, (_, index) => ({
      ...row,
      x: left + Math.floor(index / lines) * (row.width + GUTTER),
      y: top + 14 + (index % lines) * row.height,
    })),
    total: { x: left, y: top + height - totalHeight, width: innerWidth, height: totalHeight },
  };
}
