// Over the map: the name of the place, how to play, what to do next, and the button for the bag.

import { type Area, clamp, defineWords, type Graphics, type Scripts, type Viewport } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { Field } from './context.ts';

export interface Hud {
  update(isWalking: boolean): void;
  draw(g: Graphics): void;
}

const words = defineWords({
  bag: 'Bag',
  helpByKeys:
    'Walk with {up} {left} {down} {right}. Face someone and press {confirm} to talk.\nThe game autosaves. {menu} has more slots.',
  helpByTouch: 'Tap a place to walk, a person to talk.\nThe game autosaves. {menu} has more slots.',
});

const HELP_ACTIONS = ['up', 'left', 'down', 'right', 'confirm', 'menu'];
const NAME_FRAMES = 170;
const STILL_FRAMES_BEFORE_GOAL = 40;
const FADE_FRAMES = 15;
const MARGIN = 8;
const TAG_HEIGHT = 24;
const BAG_WIDTH = 112;

/** On a touch screen it leaves the corner to the menu's button. */
export function bagButton({ width, isTouch, minTarget }: Viewport): Area {
  const right = width - (isTouch ? 1.5 * minTarget : MARGIN);
  return {
    x: right - BAG_WIDTH,
    y: isTouch ? 4 : MARGIN,
    width: BAG_WIDTH,
    height: Math.max(TAG_HEIGHT, minTarget),
  };
}

/** Words on a dark strip, wrapped to fit, whose foot is at `bottom`. Returns its top. */
function drawNote(g: Graphics, note: string, bottom: number, color: number, alpha: number): number {
  const width = g.width - 4 * MARGIN;
  const size = g.measure(note, { width });
  const top = bottom - size.height - 4;
  g.rect(MARGIN, top, size.width + 2 * MARGIN, size.height + 4, palette.ink, { alpha: 0.7 * alpha });
  g.text(note, 2 * MARGIN, top + 3, { color, alpha, width });
  return top;
}

export function createHud({ stage, localize, resumedAt, viewport }: Field, scripts: Scripts): Hud {
  let nameLeft = resumedAt() ? 0 : NAME_FRAMES;
  let stillFor = 0;

  function drawBagButton(g: Graphics): void {
    const area = bagButton(viewport);
    const label = viewport.isTouch ? localize(words.bag) : `${g.binding('cancel')}  ${localize(words.bag)}`;
    const width = Math.max(area.width, g.measure(label).width + 2 * MARGIN);
    const x = area.x + area.width - width;
    if (viewport.isTouch) g.nineSlice('panel', x, area.y, width, area.height);
    else g.rect(x, area.y, width, area.height, palette.ink, { alpha: 0.7 });
    g.text(label, x + width / 2, area.y + area.height / 2 - 9, { color: palette.silver, align: 'center' });
    g.tapTarget(area);
  }

  /** Upright, the top row has no room for it. */
  function drawName(g: Graphics): void {
    const name = localize(stage.title);
    const alpha = Math.min(1, nameLeft / FADE_FRAMES);
    const y = viewport.isUpright ? 2 * MARGIN + bagButton(viewport).height : MARGIN;
    g.nineSlice('panel', MARGIN, y, g.measure(name).width + 32, 38, alpha);
    g.text(name, MARGIN + 16, y + 10, { color: palette.gold, alpha });
    g.announce(name);
  }

  function helpText(g: Graphics): string {
    const keys = Object.fromEntries(HELP_ACTIONS.map((action) => [action, g.binding(action)]));
    return localize(viewport.isTouch ? words.helpByTouch : words.helpByKeys, keys);
  }

  return {
    update(isWalking): void {
      if (!scripts.running) nameLeft = Math.max(0, nameLeft - 1);
      stillFor = isWalking || scripts.running ? 0 : stillFor + 1;
    },
    draw(g): void {
      if (scripts.running) return;
      drawBagButton(g);
      if (nameLeft > 0) drawName(g);

      const alpha = clamp((stillFor - STILL_FRAMES_BEFORE_GOAL) / FADE_FRAMES, 0, 1);
      if (alpha === 0) return;
      const goal = stage.goals.find((each) => scripts.holds(each.if));
      const foot = g.height - MARGIN;
      const goalTop = goal ? drawNote(g, localize(goal.text), foot, palette.lemon, alpha) : foot;
      if (!stage.help || !scripts.holds(stage.help.if)) return;
      // Upright, the touch controls stand on the goal, so the help goes above them.
      const bottom = viewport.isUpright && viewport.isTouch ? 0.7 * g.height : goalTop - 4;
      drawNote(g, helpText(g), bottom, palette.white, alpha);
      g.announce(helpText(g));
    },
  };
}
