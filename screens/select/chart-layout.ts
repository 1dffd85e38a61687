// Where things lie on the chart, for drawing and for the pointer alike.

import type { Area, Point } from 'gameflag';

export const PAPER: Area = { x: 21, y: 53, width: 598, height: 178 };
export const ISLES_IN_VIEW = 5;
export const ISLE_SPACING = 112;

const ARROW_WIDTH = 24;
export const WEST_ARROW: Area = { ...PAPER, width: ARROW_WIDTH };
export const EAST_ARROW: Area = { ...WEST_ARROW, x: PAPER.x + PAPER.width - ARROW_WIDTH };

/** What moves on the chart. Places along the route are counted in isles, with fractions between them. */
export interface ChartView {
  /** The leftmost place in view. */
  scroll: number;
  marker: number;
  /** Frames left of a padlock's rattle. */
  rattle: number;
}

/** The route zigzags: low at even isles and high at odd ones. */
export function routePoint(place: number, scroll: number): Point {
  const rise = 1 - Math.abs(1 - (place % 2));
  const eased = rise * rise * (3 - 2 * rise);
  return { x: Math.round(96 + (place - scroll) * ISLE_SPACING), y: Math.round(168 - 54 * eased) };
}

export function isleArea(index: number, scroll: number): Area {
  const { x, y } = routePoint(index, scroll);
  return { x: x - 48, y: y - 36, width: 96, height: 88 };
}
