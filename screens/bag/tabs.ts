// The row of the menu's parts.

import { type Area, type BoxContext, createButtons, type Graphics, type Text } from 'gameflag';
import { drawFitted } from '../_shared/fitted-text.ts';
import type { RpgLook } from '../_shared/look.ts';

export interface Tabs {
  readonly current: number;
  /** Returns true if a tab was chosen. Left and right choose one only with `hasKeys`. */
  update(hasKeys: boolean): boolean;
  draw(g: Graphics): void;
}

export function createTabs(
  context: BoxContext,
  { box, colors }: RpgLook,
  strip: () => Area,
  labels: Text[],
): Tabs {
  const { input, sound } = context;
  let current = 0;

  function areaOf(tab: number): Area {
    const { x, y, width, height } = strip();
    const each = Math.floor(width / labels.length);
    return { x: x + tab * each, y, width: each, height };
  }

  const buttons = createButtons(context, () => labels.map((_, id) => ({ id, area: areaOf(id) })), box);

  return {
    get current(): number {
      return current;
    },
    update(hasKeys): boolean {
      const pressed = buttons.update();
      const step = hasKeys ? Number(input.pressed('right')) - Number(input.pressed('left')) : 0;
      if (pressed === undefined && step === 0) return false;
      if (step !== 0) sound('move');
      current = pressed ?? (current + step + labels.length) % labels.length;
      return true;
    },
    draw(g): void {
      labels.forEach((label, tab) => {
        const { x, y, width, height } = areaOf(tab);
        const isCurrent = tab === current;
        g.rect(x + 1, y, width - 2, height, isCurrent ? colors.highlight : colors.background);
        g.rect(x + 1, y + height - 2, width - 2, 2, isCurrent ? colors.accent : colors.track);
        const color = isCurrent || buttons.lit === tab ? colors.accent : colors.soft;
        drawFitted(g, label, x + width / 2, y + Math.floor(height / 2) - 9, width - 4, {
          align: 'center',
          color,
        });
      });
      g.announce(labels[current]);
      buttons.draw(g);
    },
  };
}
