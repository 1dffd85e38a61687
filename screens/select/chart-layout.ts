// Where things lie on the chart, for drawing and for the pointer alike. The route runs from left to right or, on
// an upright phone, from top to bottom.

import type { Area, Point, Viewport } from 'gameflag';
import { promptStrip } from '../_shared/prompts.ts';

export const ISLES_IN_VIEW = 5;
export const PROMPT_COUNT = 3;

const ARROW_DEPTH = 24;
/** An arrow's button grows to this depth for a finger. */
const ARROW_REACH = 36;
const LOG_GAP = 4;

export interface ChartLayout {
  isUpright: boolean;
  paper: Area;
  /** From one isle to the next, along the route. */
  spacing: number;
  /** They scroll to the isles before and after those in view. */
  arrows: { earlier: Area; later: Area };
  /** The panel about the chosen isle. */
  log: Area;
}

/** What moves on the chart. Places along the route are counted in isles, with fractions between them. */
export interface ChartView {
  /** The first place in view. */
  scroll: number;
  marker: number;
  /** Frames left of a padlock's rattle. */
  rattle: number;
}

export function layOutChart(viewport: Viewport): ChartLayout {
  const { isUpright, width } = viewport;
  const margin = isUpright ? 13 : 21;
  const paper = {
    x: margin,
    y: isUpright ? 61 : 53,
    width: width - 2 * margin,
    height: isUpright ? 362 : 178,
  };
  const earlier = isUpright ? { ...paper, height: ARROW_DEPTH } : { ...paper, width: ARROW_DEPTH };
  const later = {
    ...earlier,
    x: paper.x + paper.width - earlier.width,
    y: paper.y + paper.height - earlier.height,
  };
  const logTop = paper.y + paper.height + 5 + LOG_GAP;
  const logHeight = promptStrip(viewport, PROMPT_COUNT).y - LOG_GAP - logTop;
  const log = { x: margin - 5, y: logTop, width: paper.width + 10, height: logHeight };
  return { isUpright, paper, spacing: isUpright ? 64 : 112, arrows: { earlier, later }, log };
}

/** The route zigzags, with even isles on one side and odd ones on the other. */
export function routePoint({ isUpright, spacing }: ChartLayout, place: number, scroll: number): Point {
  const swing = 1 - Math.abs(1 - (place % 2));
  const eased = swing * swing * (3 - 2 * swing);
  const along = (place - scroll) * spacing;
  return isUpright
    ? { x: Math.round(100 + 160 * eased), y: Math.round(114 + along) }
    : { x: Math.round(96 + along), y: Math.round(168 - 54 * eased) };
}

export function isleArea(layout: ChartLayout, index: number, scroll: number): Area {
  const { x, y } = routePoint(layout, index, scroll);
  return { x: x - 48, y: y - 36, width: 96, height: 88 };
}

/** What a pointer aims at: the isle, less the ends of the chart, which belong to the arrows. */
export function isleTarget(layout: ChartLayout, index: number, scroll: number): Area {
  const area = isleArea(layout, index, scroll);
  const [start, size] = layout.isUpright ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const from = Math.max(area[start], layout.paper[start] + ARROW_REACH);
  const to = Math.min(area[start] + area[size], layout.paper[start] + layout.paper[size] - ARROW_REACH);
  return { ...area, [start]: from, [size]: to - from };
}
