// The strip along the foot of a screen that says which key does what. Each prompt is also a button, and on
// touch it is only that, with no key named.

import { type Area, type BoxContext, createButtons, type Graphics, type Text, type Viewport } from 'gameflag';
import { drawKeyCap, keyCapWidth } from './key-cap.ts';
import { type Colors, USUAL_COLORS } from './colors.ts';

export interface Prompts<Action extends string> {
  /** Returns the action whose key was pressed in this frame, or whose prompt was clicked or tapped. */
  update(): Action | undefined;
  draw(g: Graphics): void;
}

const WIDEST_PROMPT = 176;
const LINE_HEIGHT = 26;
const GAP = 8;

/** Upright, a key and its label need half the width, so more than two prompts take another line. */
function linesFor({ isUpright, isTouch }: Viewport, count: number): number {
  return isUpright && count > (isTouch ? 3 : 2) ? Math.ceil(count / 2) : 1;
}

/** Where the strip is, for a screen to lay itself out above it. */
export function promptStrip(viewport: Viewport, count: number = 1): Area {
  const height = linesFor(viewport, count) * Math.max(LINE_HEIGHT, viewport.minTarget);
  return { x: 0, y: viewport.height - height, width: viewport.width, height };
}

export function createPrompts<Action extends string>(
  context: BoxContext & { viewport: Viewport },
  labels: Record<Action, Text>,
  colors: Colors = USUAL_COLORS,
): Prompts<Action> {
  const { viewport } = context;
  const actions = Object.keys(labels) as Action[];

  function areaOf(action: Action): Area {
    const strip = promptStrip(viewport, actions.length);
    const lines = linesFor(viewport, actions.length);
    const perLine = Math.ceil(actions.length / lines);
    const place = actions.indexOf(action);
    const line = Math.floor(place / perLine);
    const onThisLine = Math.min(perLine, actions.length - line * perLine);
    const width = Math.min(viewport.isUpright ? Infinity : WIDEST_PROMPT, Math.floor(strip.width / perLine));
    const height = strip.height / lines;
    const x = strip.width / 2 + ((place % perLine) - onThisLine / 2) * width;
    return { x, y: strip.y + line * height, width, height };
  }

  const buttons = createButtons(context, () =>
    actions.map((action) => ({ id: action, action, area: areaOf(action) })),
  );

  function drawForKeys(g: Graphics, action: Action, { x, y, width }: Area): void {
    const key = g.binding(action);
    const keyWidth = keyCapWidth(g, key);
    const left = Math.round(x + (width - keyWidth - GAP - g.measure(labels[action]).width) / 2);
    const color = buttons.lit === action ? colors.hint : colors.soft;
    drawKeyCap(g, key, left, y + 4, color, colors.shade);
    g.text(labels[action], left + keyWidth + GAP, y + 5, { color });
  }

  function drawForFingers(g: Graphics, action: Action, { x, y, width, height }: Area): void {
    const color = action === 'confirm' ? colors.hint : colors.text;
    g.rect(x + 3, y + 4, width - 6, height - 8, buttons.lit === action ? colors.track : colors.highlight);
    g.rect(x + 3, y + 4, width - 6, height - 8, color, { thickness: 1, alpha: 0.6 });
    const size = Math.max(16, viewport.minText);
    const options = { size, color, width: width - 10, lineHeight: size, align: 'center' } as const;
    const top = y + Math.floor((height - g.measure(labels[action], options).height) / 2) - 1;
    g.text(labels[action], x + width / 2, top, options);
  }

  return {
    update: buttons.update,
    draw(g): void {
      const { x, y, width, height } = promptStrip(viewport, actions.length);
      g.rect(x, y, width, height, colors.shade, { alpha: 0.75 });
      for (const action of actions)
        (viewport.isTouch ? drawForFingers : drawForKeys)(g, action, areaOf(action));
      buttons.draw(g);
    },
  };
}
