// The sizes that follow from the author's style, the player's text size and the viewport.

import type { Viewport } from '../../input/viewport.ts';
import { type Area, clamp } from '../../math/numbers.ts';
import { PADDING, TEXT_SIZE } from '../menus/box.ts';
import { RUBY_SIZE } from './guess.ts';
import type { DialogueLayout, DialogueStyle } from './options.ts';
import type { Wording } from './wording.ts';

export const PORTRAIT_SIZE = 64;
const MARGIN = 8;
const LEAST_BOX_HEIGHT = 88;
const LINE_HEIGHT = 1.25;
/** With a text size of the author's own, lines get more air. */
const OPEN_LINE_HEIGHT = 1.35;
/** In ems. A portrait that would leave less for the text is left out. */
const NARROWEST_COLUMN = 4;

export interface Metrics extends Pick<Viewport, 'width' | 'height' | 'minTarget' | 'isTouch' | 'isLive'> {
  size: number;
  lineHeight: number;
  /** What margins are multiplied by: 1 at the usual text size. */
  zoom: number;
  /** Around a box. */
  margin: number;
  /** Above and below the text in the box. */
  inset: number;
  leastBoxHeight: number;
  area?: Area;
  answers: NonNullable<DialogueLayout['answers']>;
  /** Neither the author nor the player has changed a size or a place. All that fitted before there were pages then stays put. */
  isAsReleased: boolean;
}

export interface Column {
  /** From the box's edge to where lines start. */
  start: number;
  width: number;
  hasPortrait: boolean;
}

function keptInside(area: Area, viewport: Viewport): Area {
  const width = Math.min(area.width, viewport.width);
  const height = Math.min(area.height, viewport.height);
  return {
    x: clamp(area.x, 0, viewport.width - width),
    y: clamp(area.y, 0, viewport.height - height),
    width,
    height,
  };
}

export function metricsOf(viewport: Viewport, style: DialogueStyle, textScale: number): Metrics {
  const { width, height, minTarget, minText, isTouch, isLive } = viewport;
  const named = typeof style.answers === 'string' ? style.answers : undefined;
  const layout = viewport.isUpright ? { textSize: style.textSize, answers: named, ...style.upright } : style;
  const { area, textSize = TEXT_SIZE, answers = 'corner' } = layout;
  const size = Math.max(minText, Math.round(Math.max(textSize, minText) * textScale));
  const zoom = textSize / TEXT_SIZE;
  const margin = Math.round(MARGIN * zoom);
  return {
    width,
    height,
    minTarget,
    isTouch,
    isLive,
    size,
    zoom,
    margin,
    lineHeight: Math.round(size * (zoom === 1 ? LINE_HEIGHT : OPEN_LINE_HEIGHT)),
    inset: Math.round((PADDING + 2) * zoom),
    leastBoxHeight: Math.round(LEAST_BOX_HEIGHT * zoom),
    area: area && keptInside(area, viewport),
    answers: typeof answers === 'string' ? answers : keptInside(answers, viewport),
    isAsReleased: !area && zoom === 1 && textScale === 1 && answers === 'corner',
  };
}

export function columnOf({ area, width, margin, zoom, size }: Metrics, wantsPortrait: boolean): Column {
  const start = Math.round((PADDING + 4) * zoom);
  const whole = (area?.width ?? width - 2 * margin) - start - Math.round((PADDING + 16) * zoom);
  const hasPortrait = wantsPortrait && whole - PORTRAIT_SIZE - PADDING >= NARROWEST_COLUMN * size;
  const taken = hasPortrait ? PORTRAIT_SIZE + PADDING : 0;
  return { start: start + taken, width: Math.max(size, whole - taken), hasPortrait };
}

/** Every line of a text that has ruby leaves room for it, so that the lines are evenly spaced. */
export function rubyHeightOf({ hasRuby }: Wording, size: number): number {
  return hasRuby ? Math.round(size * RUBY_SIZE) : 0;
}
