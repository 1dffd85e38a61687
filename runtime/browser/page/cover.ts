import type { Undo } from '../../driver/events.ts';
import { element } from '../dom/elements.ts';

/** Puts a panel over the game, in place of any other. */
export type Cover = (...content: (Node | string)[]) => { panel: HTMLElement; close: Undo };

export function createCover(container: HTMLElement): Cover {
  const cover = element('div', { className: 'gameflag-cover' });
  return (...content) => {
    const panel = element('div', { className: 'gameflag-panel', tabIndex: -1 }, ...content);
    cover.replaceChildren(panel);
    container.append(cover);
    return { panel, close: () => cover.contains(panel) && cover.remove() };
  };
}
