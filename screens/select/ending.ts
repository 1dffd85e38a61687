// Home again: fireworks over the harbour, and the isles sail past with their medals.

import {
  type BoxContext,
  ease,
  type Graphics,
  lerp,
  type ScreenContext,
  sequence,
  sin,
  type Steps,
  tween,
  wait,
} from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { palette } from '../_shared/palette.ts';
import { createPrompts } from '../_shared/prompts.ts';
import { sceneryTime } from '../_shared/scenery-time.ts';
import { drawSeascape } from '../_shared/seascape.ts';
import { drawMedal } from './draw-medal.ts';
import { drawFireworks } from './fireworks.ts';
import { totalScore, type Voyage } from './voyage.ts';
import { words } from './words.ts';

/** The same in every language, so that the language cannot change what a press does. */
const TALE_FRAMES = 232;
const PARADE_SPACING = 116;
const PARADE_SPEED = 0.5;
const WIDE_PANEL = { x: 96, y: 116, width: 448, height: 112 };
/** Under the isles, where the wide one is above them. */
const UPRIGHT_PANEL = { x: 10, y: 372, width: 340, height: 164 };
const CENTRED = { align: 'center', shadow: palette.ink } as const;

export function createEnding(
  context: BoxContext & Pick<ScreenContext, 'viewport'>,
  voyage: Voyage,
  leave: () => void,
): { update(): void; draw(g: Graphics): void } {
  const { input, viewport, localize, sound } = context;
  const prompts = createPrompts(context, { confirm: words.next });
  const shown = { heading: 0, taleShare: 0, total: 0 };
  const finished = { heading: 1, taleShare: 1, total: totalScore(voyage) };
  let told = false;
  const telling = sequence(function* (): Steps {
    sound('record');
    yield* tween(shown, { heading: finished.heading }, 40, ease.overshoot);
    yield* tween(shown, { taleShare: finished.taleShare }, TALE_FRAMES, ease.linear);
    yield* wait(20);
    sound('tally');
    yield* tween(shown, { total: finished.total }, 50, ease.out);
    told = true;
  });

  const totalLine = (total: number): string => localize(words.total, { total: groupDigits(total) });

  function drawParade(g: Graphics): void {
    const time = sceneryTime(g);
    const loop = Math.max(voyage.isles.length, Math.ceil(g.width / PARADE_SPACING) + 1) * PARADE_SPACING;
    voyage.isles.forEach(({ name, isle }, index) => {
      const place = (index + 1.25) * PARADE_SPACING - ((time * PARADE_SPEED) % loop);
      const x = Math.round(((place + loop) % loop) - PARADE_SPACING / 2);
      const y = Math.round(270 + 2 * sin(time * 2 + index * 70));
      g.sprite('isles', x, y, { frame: isle });
      drawMedal(g, voyage.flags.isleMedals[name], x + 34, y - 8);
    });
  }

  return {
    update(): void {
      if (!told) telling.update();
      if (!input.pressed('confirm') && !input.pressed('cancel') && !input.pointer.pressed) return;
      sound('confirm');
      if (told) leave();
      Object.assign(shown, finished);
      told = true;
    },
    draw(g): void {
      drawSeascape(g, () => drawParade(g));
      drawFireworks(g);
      const { isUpright, minText } = viewport;
      const panel = isUpright ? UPRIGHT_PANEL : WIDE_PANEL;
      const middle = g.width / 2;
      const style = { ...CENTRED, size: Math.max(16, minText) };
      g.text(words.complete, middle, lerp(-60, isUpright ? 84 : 32, shown.heading), {
        ...CENTRED,
        size: isUpright ? 32 : 48,
        color: palette.gold,
      });
      g.nineSlice('panel', panel.x, panel.y, panel.width, panel.height);
      const tale = localize(isUpright ? words.narrowTale : words.tale);
      g.text(tale, middle, panel.y + (isUpright ? 18 : 12), {
        ...style,
        color: palette.white,
        reveal: Math.floor(shown.taleShare * tale.length),
      });
      if (shown.total > 0)
        g.text(totalLine(shown.total), middle, panel.y + panel.height - 32, {
          ...style,
          color: palette.lemon,
        });
      prompts.draw(g);
      for (const line of [words.complete, tale, totalLine(finished.total)]) g.announce(line);
    },
  };
}
