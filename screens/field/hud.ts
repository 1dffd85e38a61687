// Over the map: the name of the place, how to play, what to do next, and the button for the bag.

import {
  type Area,
  clamp,
  type Color,
  type Graphics,
  type Scripts,
  type Text,
  type Viewport,
} from 'gameflag';
import { drawPanel } from '../_shared/look.ts';
import { questLog } from '../_shared/quests.ts';
import { partyOf } from '../_shared/rpg/party.ts';
import { statusesOf } from '../_shared/rpg/statuses.ts';
import type { Field } from './context.ts';
import type { Notices } from './notices.ts';

export interface Hud {
  update(isWalking: boolean, isInScript: boolean): void;
  /** `heroY` is how far down the view the hero is, in pixels. */
  draw(g: Graphics, heroY: number): void;
}

const HELP_ACTIONS = ['up', 'left', 'down', 'right', 'confirm', 'menu'];
const NAME_FRAMES = 170;
const STILL_FRAMES_BEFORE_GOAL = 40;
const FADE_FRAMES = 15;
const MARGIN = 8;
const TAG_HEIGHT = 24;
const NAME_HEIGHT = 38;
/** A notice that would cover the hero goes lower, by about its own height and the hero's. */
const NOTICE_ROOM = 72;
const BELOW_HERO = 48;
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

export function createHud(field: Field, scripts: Scripts, notices: Notices): Hud {
  const { stage, localize, resumedAt, viewport } = field;
  const { look, words, statuses } = field.tables;
  const { colors } = look;
  let nameLeft = resumedAt() ? 0 : NAME_FRAMES;
  let stillFor = 0;

  /** Words on a dark strip, wrapped to fit, whose foot is at `bottom`. Returns its top. */
  function drawNote(g: Graphics, note: string, bottom: number, color: Color, alpha: number): number {
    const width = g.width - 4 * MARGIN;
    const size = g.measure(note, { width });
    const top = bottom - size.height - 4;
    g.rect(MARGIN, top, size.width + 2 * MARGIN, size.height + 4, colors.shade, { alpha: 0.7 * alpha });
    g.text(note, 2 * MARGIN, top + 3, { color, alpha, width });
    return top;
  }

  /** A tag for each status that anyone in the party has. */
  function drawStatuses(g: Graphics): void {
    const keys = new Set(partyOf(field).flatMap((member) => statusesOf(field, member)));
    for (const [i, key] of [...keys].entries()) {
      const { name, color = colors.text } = statuses[key];
      drawNote(g, localize(name), MARGIN + (i + 1) * (TAG_HEIGHT + 2) - 2, color as Color, 1);
    }
  }

  /** A map with no goals of its own shows what the first open quest asks. */
  function goalText(): Text | undefined {
    if (stage.goals.length === 0) return questLog(field).find(({ isDone }) => !isDone)?.text;
    return stage.goals.find((each) => scripts.holds(each.if))?.text;
  }

  function drawBagButton(g: Graphics): void {
    const area = bagButton(viewport);
    const label = viewport.isTouch ? localize(words.bag) : `${g.binding('cancel')}  ${localize(words.bag)}`;
    const width = Math.max(area.width, g.measure(label).width + 2 * MARGIN);
    const x = area.x + area.width - width;
    if (viewport.isTouch) drawPanel(g, look, { ...area, x, width });
    else g.rect(x, area.y, width, area.height, colors.shade, { alpha: 0.7 });
    g.text(label, x + width / 2, area.y + area.height / 2 - 9, { color: colors.soft, align: 'center' });
    g.tapTarget(area);
  }

  /** Upright, the top row has no room for it. */
  function drawName(g: Graphics): void {
    const name = localize(stage.title);
    const alpha = Math.min(1, nameLeft / FADE_FRAMES);
    const y = viewport.isUpright ? 2 * MARGIN + bagButton(viewport).height : MARGIN;
    drawPanel(g, look, { x: MARGIN, y, width: g.measure(name).width + 32, height: NAME_HEIGHT }, alpha);
    g.text(name, MARGIN + 16, y + 10, { color: colors.accent, alpha });
    g.announce(name);
  }

  function helpText(g: Graphics): string {
    const keys = Object.fromEntries(HELP_ACTIONS.map((action) => [action, g.binding(action)]));
    return localize(viewport.isTouch ? words.helpByTouch : words.helpByKeys, keys);
  }

  return {
    update(isWalking, isInScript): void {
      if (!isInScript) nameLeft = Math.max(0, nameLeft - 1);
      stillFor = isWalking || isInScript ? 0 : stillFor + 1;
    },
    draw(g, heroY): void {
      drawBagButton(g);
      if (nameLeft > 0) drawName(g);
      else drawStatuses(g);
      const belowName = viewport.isUpright && nameLeft > 0 ? NAME_HEIGHT + MARGIN : 0;
      const top = 2 * MARGIN + Math.max(NAME_HEIGHT, bagButton(viewport).height) + belowName;
      notices.draw(g, heroY < top + NOTICE_ROOM ? top + NOTICE_ROOM + BELOW_HERO : top);

      const alpha = clamp((stillFor - STILL_FRAMES_BEFORE_GOAL) / FADE_FRAMES, 0, 1);
      if (alpha === 0) return;
      const goal = goalText();
      const foot = g.height - MARGIN;
      const goalTop = goal ? drawNote(g, localize(goal), foot, colors.hint, alpha) : foot;
      if (!stage.help || !scripts.holds(stage.help.if)) return;
      // Upright, the touch controls stand on the goal, so the help goes above them.
      const bottom = viewport.isUpright && viewport.isTouch ? 0.7 * g.height : goalTop - 4;
      drawNote(g, helpText(g), bottom, colors.text, alpha);
      g.announce(helpText(g));
    },
  };
}
