/** Routes over the panels, which are numbered 0 to 15 in reading order. */
export const ROUTES = {
  /** Clockwise round the edge. */
  circle: [12, 8, 4, 0, 1, 2, 3, 7, 11, 15, 14, 13],
  /** A circle drawn from the bottom by both hands in turn. */
  wreath: [13, 14, 8, 11, 4, 7, 1, 2],
  /** To and fro along the rows, from the top. */
  sweep: [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12],
  /** Hand over hand up the middle, then down the sides. */
  fountain: [13, 14, 9, 10, 5, 6, 1, 2, 0, 3, 4, 7, 8, 11, 12, 15],
} as const;

/** `contour` has no route: the hands alternate, and the row follows the melody's pitch. */
export type FigureName = keyof typeof ROUTES | 'contour';

export type Hand = 'left' | 'right';

export function handOf(panel: number): Hand {
  return panel % 4 < 2 ? 'left' : 'right';
}

export function mirrorOf(panel: number): number {
  return panel + 3 - 2 * (panel % 4);
}

/** One hand's panels, nearest to `row` first. Chords spread to the edge and single notes keep inside. */
export function nearRow(hand: Hand, row: number, wide: boolean): number[] {
  const distance = (panel: number): number =>
    Math.abs(Math.floor(panel / 4) - row) + (panel % 4 === (wide ? 0 : 1) ? 0 : 0.4);
  const left = [0, 1, 4, 5, 8, 9, 12, 13].toSorted((a, b) => distance(a) - distance(b));
  return hand === 'left' ? left : left.map(mirrorOf);
}
