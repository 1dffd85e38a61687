// The little DOM that every game has from its first frame.

import { addStyles, element } from './dom.ts';

const STYLES = `
:where(.gameflag){position:relative;overflow:hidden;background:#000;color:var(--gameflag-text,#f4f1e8);font:16px/1.3 var(--gameflag-font,system-ui,sans-serif)}
.gameflag>canvas{position:absolute;touch-action:none;image-rendering:pixelated;outline:0}
.gameflag>progress{position:absolute;left:30%;bottom:12%;width:40%;accent-color:var(--gameflag-accent,#ffc857);animation:gameflag-late .4s steps(1)}
@keyframes gameflag-late{from{opacity:0}}
.gameflag-cover,.gameflag-notice,.gameflag-spoken{position:absolute}
.gameflag-spoken{clip-path:inset(50%);pointer-events:none}`;

const NOTICE_MS = 7000;

export interface Overlay {
  /** Puts a panel over the game, in place of any other. With no content, takes it away. */
  cover(...content: (Node | string)[]): HTMLElement;
  /** A line that shows for a few seconds, and does not stop the game. */
  notify(message: string): void;
  /** A large number over the game, or `''` for none. */
  showCount(count: string): void;
  /** For a screen reader alone. */
  announce(text: string): void;
  /** Shows only if loading turns out to be slow. Undefined hides it. */
  showProgress(share: number | undefined): void;
}

export function createOverlay(container: HTMLElement): Overlay {
  addStyles(STYLES);
  container.classList.add('gameflag');
  const notice = container.appendChild(element('div', { className: 'gameflag-notice', role: 'status' }));
  const progress = container.appendChild(element('progress', { hidden: true, ariaLabel: 'Loading' }));
  const spoken = container.appendChild(element('p', { className: 'gameflag-spoken', ariaLive: 'polite' }));
  const counter = container.appendChild(element('div', { className: 'gameflag-count' }));
  let lastSpoken = '';
  const cover = element('div', { className: 'gameflag-cover' });
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    cover(...content: (Node | string)[]): HTMLElement {
      const panel = element('div', { className: 'gameflag-panel', tabIndex: -1 }, ...content);
      cover.replaceChildren(panel);
      if (content.length > 0) container.append(cover);
      else cover.remove();
      return panel;
    },
    notify(message: string): void {
      notice.textContent = message;
      clearTimeout(timer);
      timer = setTimeout(() => (notice.textContent = ''), NOTICE_MS);
    },
    showCount(count: string): void {
      if (count !== counter.textContent) counter.textContent = count;
    },
    announce(text: string): void {
      if (text !== lastSpoken) spoken.textContent = lastSpoken = text;
    },
    showProgress(share: number | undefined): void {
      progress.hidden = share === undefined;
      progress.value = share ?? 0;
    },
  };
}
