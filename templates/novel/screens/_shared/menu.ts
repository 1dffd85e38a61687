// Things to choose from, by pointer, keys or pad. The screen says where each one is.

import { type Area, type BoxContext, createButtons, createKeyRepeat, type Graphics } from 'gameflag';
import { drawLabel, type Style } from './style.ts';

export interface Item {
  id: string;
  area: Area;
}

export interface Menu {
  /** The id under the cursor. It starts on the first item, even if another comes first later. */
  readonly current: string;
  /** The id chosen in this frame, if any. */
  update(): string | undefined;
  draw(g: Graphics): void;
}

export function createMenu(context: BoxContext, items: () => Item[]): Menu {
  const { input } = context;
  const arrows = createKeyRepeat(input, ['up', 'left', 'down', 'right']);
  let picked: string | undefined;
  const current = (): string => (items().find(({ id }) => id === picked) ?? items()[0]).id;
  const buttons = createButtons(context, () =>
    items().map(({ id, area }) => ({ id, area, action: id === current() ? 'confirm' : undefined })),
  );

  return {
    get current(): string {
      return current();
    },
    update(): string | undefined {
      const arrow = arrows.update();
      if (arrow) {
        const ids = items().map(({ id }) => id);
        const step = arrow === 'up' || arrow === 'left' ? -1 : 1;
        picked = ids.at((ids.indexOf(current()) + step) % ids.length);
      }
      const chosen = buttons.update();
      picked = chosen ?? buttons.pointed ?? picked;
      return chosen;
    },
    draw: (g) => buttons.draw(g),
  };
}

export function drawButton(g: Graphics, style: Style, label: string, area: Area, isLit: boolean): void {
  const { x, y, width, height } = area;
  g.rect(x, y, width, height, isLit ? style.highlight : style.background, { alpha: isLit ? 0.95 : 0.8 });
  g.rect(x, y, width, height, isLit ? style.accent : style.highlight, { thickness: 1 });
  if (isLit) g.announce({ literal: label });
  const middle = { x: x + width / 2, y: y + height / 2, width: width - 12 };
  drawLabel(g, label, middle, { size: height < 36 ? 14 : 17, color: isLit ? style.accent : style.text });
}
