// The row of the menu's parts.

import { type Area, type BoxContext, type Button, createButtons, type Graphics, type Text } from 'gameflag';
import { drawFitted } from '../_shared/fitted-text.ts';
import type { RpgLook } from '../_shared/look.ts';

export interface Tabs {
  readonly current: number;
  /** Returns true if a tab was chosen. */
  update(): boolean;
  draw(g: Graphics): void;
}

/** Left and right turn the tabs while `hasKeys`. */
export function createTabs(
  context: BoxContext,
  { box, colors }: RpgLook,
  strip: () => Area,
  labels: Text[],
  hasKeys: () => boolean,
): Tabs {
  let current = 0;

  function areaOf(tab: number): Area {
    const { x, y, width, height } = strip();
    const each = Math.floor(width / labels.length);
    return { x: x + tab * each, y, width: each, height };
  }

  /** The keys work through the buttons, so that the page that they bring takes a press at once. */
  function buttonFor(id: number): Button<number> {
    const [action, step] = context.input.pressed('left') ? ['left', labels.length - 1] : ['right', 1];
    const isNext = hasKeys() && id === (current + step) % labels.length;
    return { id, area: areaOf(id), action: isNext ? action : undefined };
  }

  const buttons = createButtons(context, () => labels.map((_, id) => buttonFor(id)), {
    sounds: { confirm: box.sounds?.move },
  });

  return {
    get current(): number {
      return current;
    },
    update(): boolean {
      const chosen = buttons.update();
      current = chosen ?? current;
      return chosen !== undefined;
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
