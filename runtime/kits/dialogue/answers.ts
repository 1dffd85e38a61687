// The list of a question's answers.

import type { Graphics } from '../../drawing/graphics.ts';
import { type Area, clamp } from '../../math/numbers.ts';
import type { BoxContext } from '../menus/box.ts';
import type { LabelPicture } from '../menus/draw-rows.ts';
import { createList, type List } from '../menus/list.ts';
import { blockOf, drawBlock, heightOf } from './draw-block.ts';
import type { Layout } from './layout.ts';
import type { DialogueStyle } from './options.ts';
import type { Speech } from './speech.ts';

/** An answer shrinks to this share of its size to fit its row. Past that, it scrolls inside the row. */
const SMALLEST_SHARE = 0.75;
const FRAMES_PER_LINE = 120;

/** How far a label that is too tall has scrolled. It rests for the time of a line at each end. */
function scrollAt(frames: number, hidden: number, lineHeight: number): number {
  const travelled = ((frames / FRAMES_PER_LINE) * lineHeight) % (hidden + 2 * lineHeight);
  return clamp(travelled - lineHeight, 0, hidden);
}

function within(area: Area, outer: Area = area): Area {
  const y = Math.max(area.y, outer.y);
  return { ...outer, y, height: Math.min(area.y + area.height, outer.y + outer.height) - y };
}

/** `frames` gives how long the cursor has been on its row. */
export function createAnswers(
  context: BoxContext,
  style: DialogueStyle,
  speech: Speech,
  frames: () => number,
): List {
  const answers = speech.answers!;
  const placed = (): NonNullable<Layout['answers']> => speech.layout.answers!;

  function drawLabel(g: Graphics, { row, area, color, isCurrent }: LabelPicture): void {
    const { size } = speech.layout.metrics;
    const block = blockOf(g, answers[row].wording(), {
      size,
      family: style.font,
      from: 0,
      to: Infinity,
      width: area.width,
      height: area.height,
      lineHeight: placed().lineHeight,
      smallest: size * SMALLEST_SHARE,
      isRightToLeft: speech.layout.isMirrored,
    });
    if (isCurrent) g.announce({ literal: block.text });
    const hidden = heightOf(block) - area.height;
    const ink = { color, isPlain: answers[row].disabled };
    if (hidden <= 0) return drawBlock(g, block, { ...area, y: Math.floor(area.y - hidden / 2) }, ink);
    const outer = g.list.clip;
    g.clip(within({ ...placed().area, y: area.y, height: area.height }, outer));
    drawBlock(
      g,
      block,
      { ...area, y: area.y - scrollAt(isCurrent ? frames() : 0, hidden, block.lineHeight) },
      ink,
    );
    g.list.clip = outer;
  }

  return createList(
    context,
    {
      area: () => placed().area,
      // The stand-in, because a change of labels makes the list refuse presses for a moment.
      rows: () =>
        answers.map(({ wording, disabled }) => ({ label: { literal: wording().standIn }, disabled })),
      rowHeights: () => placed().rowHeights,
      // An answer cannot be taken back, so no amount of mashing gives one.
      longestWait: Infinity,
      keepsArea: speech.text !== undefined || !speech.layout.metrics.isAsReleased,
      painter: () => ({
        drawLabel,
        isMirrored: speech.layout.isMirrored,
        isRuled: placed().rowHeights.some((height) => height >= 2 * placed().lineHeight),
        zoom: speech.layout.metrics.zoom,
      }),
    },
    style,
  );
}
