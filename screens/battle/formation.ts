// Where the fighters stand: monsters at the left and the party at the right.

import type { Point, Viewport } from 'gameflag';

/** `x` and `y` are where its feet are. */
export interface Spot extends Point {
  /** Below 1 only when large monsters would not fit otherwise. */
  scale: number;
  /** The width that its labels may take. */
  room: number;
}

/** A monster taller than this has a column to itself. */
const TALL = 96;
const BANNER_FOOT = 44;
const LEAST_WIDTH = 64;
/** `back` and `front` are where the rows' feet are. `lean` sets each row aside from the next. */
const GROUND = {
  wide: { left: 24, width: 376, back: 152, front: 214, gap: 24, lean: 22, columns: 4 },
  upright: { left: 2, width: 246, back: 164, front: 294, gap: 14, lean: 6, columns: 3 },
};

/** The monsters' places in the encounter, column by column. */
function columnsOf(heights: readonly number[], mostColumns: number, mostRows: number): number[][] {
  const tall = heights.filter((height) => height > TALL).length;
  const rows = Math.min(mostRows, Math.ceil((heights.length - tall) / Math.max(1, mostColumns - 2 * tall)));
  const columns: number[][] = [];
  heights.forEach((height, place) => {
    const last = columns.at(-1);
    if (last && last.length < rows && height <= TALL && heights[last[0]] <= TALL) last.push(place);
    else columns.push([place]);
  });
  return columns;
}

export function foeSpots({ isUpright }: Viewport, heights: readonly number[]): Spot[] {
  const {
    left,
    width,
    back,
    front,
    gap,
    lean,
    columns: mostColumns,
  } = GROUND[isUpright ? 'upright' : 'wide'];
  const columns = columnsOf(heights, mostColumns, isUpright ? 3 : 2);
  const widths = columns.map((column) => Math.max(LEAST_WIDTH, ...column.map((at) => heights[at])) + gap);
  const wanted = widths.reduce((sum, each) => sum + each);
  const squeeze = Math.min(1, width / wanted);
  const spots: Spot[] = [];
  let edge = left + (width - wanted * squeeze) / 2;
  columns.forEach((column, across) => {
    const room = widths[across] * squeeze;
    column.forEach((place, row) => {
      const alone = isUpright ? 0.8 - (across % 2) * 0.3 : 1 - (across % 2) * 0.25;
      const depth = column.length === 1 ? alone : row / (column.length - 1);
      const y = Math.round(
        back + (front - back) * (isUpright && column.length === 2 ? 0.25 + depth * 0.65 : depth),
      );
      const x = edge + room / 2 + (column.length === 1 ? 0 : row % 2 ? -lean : lean) * squeeze;
      // The gaps give way before the pictures do.
      const scale = Math.min(1, room / heights[place], (y - BANNER_FOOT) / heights[place]);
      spots[place] = { x: Math.round(x), y, scale, room };
    });
    edge += room;
  });
  return spots;
}

export function allySpot({ isUpright }: Viewport, place: number, count: number): Spot {
  const along = count === 1 ? 0.6 : (place + (count === 2 ? 0.5 : 0)) / Math.max(2, count - 1);
  const [x, y] = isUpright
    ? [284 + (place % 2) * 38, 164 + along * 134]
    : [452 + along * 144, 164 + along * 68];
  return { x: Math.round(x), y: Math.round(y), scale: 1, room: 74 };
}
