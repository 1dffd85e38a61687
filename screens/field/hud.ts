// Over the map: the name of the place, what to do next, and the button for the bag.

import { type Area, clamp, type Graphics, type Scripts } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { Field } from './context.ts';

export interface Hud {
  update(isWalking: boolean): void;
  draw(g: Graphics): void;
}

export const BAG_BUTTON: Area = { x: 520, y: 0, width: 120, height: 36 };

const BAG = { en: 'Bag', ja: 'もちもの' };
const NAME_FRAMES = 170;
const STILL_FRAMES_BEFORE_GOAL = 40;
const FADE_FRAMES = 15;
const MARGIN = 8;

function drawTag(g: Graphics, words: string, x: number, y: number, color: number, alpha: number): void {
  g.rect(x, y, g.measure(words).width + 2 * MARGIN, 24, palette.ink, { alpha: 0.7 * alpha });
  g.text(words, x + MARGIN, y + 3, { color, alpha });
}

export function createHud({ stage, localize, resumedAt }: Field, scripts: Scripts): Hud {
  let nameLeft = resumedAt() ? 0 : NAME_FRAMES;
  let stillFor = 0;

  return {
    update(isWalking): void {
      if (!scripts.running) nameLeft = Math.max(0, nameLeft - 1);
      stillFor = isWalking || scripts.running ? 0 : stillFor + 1;
    },
    draw(g): void {
      if (scripts.running) return;
      const button = `${g.binding('cancel')}  ${localize(BAG)}`;
      const left = g.width - 3 * MARGIN - g.measure(button).width;
      drawTag(g, button, left, MARGIN, palette.silver, 1);

      if (nameLeft > 0) {
        const name = localize(stage.title);
        const alpha = Math.min(1, nameLeft / FADE_FRAMES);
        g.nineSlice('panel', MARGIN, MARGIN, g.measure(name).width + 32, 38, alpha);
        g.text(name, MARGIN + 16, MARGIN + 10, { color: palette.gold, alpha });
        g.announce(name);
      }

      const goal = stage.goals.find((each) => scripts.holds(each.if));
      const alpha = clamp((stillFor - STILL_FRAMES_BEFORE_GOAL) / FADE_FRAMES, 0, 1);
      if (goal && alpha > 0) drawTag(g, localize(goal.text), MARGIN, g.height - 32, palette.lemon, alpha);
    },
  };
}
