// The little DOM that every game has from its first frame.

import type { Undo } from '../../driver/events.ts';
import { addStyles, element } from '../dom/elements.ts';
import { after } from '../dom/lifetime.ts';

const STYLES = `
:where(.gameflag) { position: relative; overflow: hidden; background: #000;
  color: var(--gameflag-text, #f4f1e8); font: 16px/1.3 var(--gameflag-font, system-ui, sans-serif) }
.gameflag > canvas { position: absolute; touch-action: none; image-rendering: pixelated; outline: 0 }
.gameflag > progress { position: absolute; left: 30%; bottom: 12%; width: 40%;
  accent-color: var(--gameflag-accent, #ffc857); animation: gameflag-late .4s steps(1) }
@keyframes gameflag-late { from { opacity: 0 } }
.gameflag-cover, .gameflag-notice, .gameflag-spoken { position: absolute }
.gameflag-spoken { clip-path: inset(50%); pointer-events: none }`;

const NOTICE_MS = 7000;

export interface Overlay {
  /** A line that shows for a few seconds, and does not stop the game. */
  notify(message: string): void;
  /** For a screen reader alone. */
  announce(text: string): void;
  /** The bar becomes visible only if loading turns out to be slow. */
  showProgressBar(): Undo;
  /** From 0 to 1. */
  showProgress(share: number): void;
  remove: Undo;
}

export function createOverlay(container: HTMLElement): Overlay {
  const removeStyles = addStyles(STYLES);
  const notice = element('div', { className: 'gameflag-notice', role: 'status' });
  const progress = element('progress', { hidden: true, ariaLabel: 'Loading' });
  const spoken = element('p', { className: 'gameflag-spoken', ariaLive: 'polite' });
  container.append(notice, progress, spoken);
  let lastSpoken = '';
  let cancelNoticeTimer: Undo | undefined;
  return {
    notify(message): void {
      notice.textContent = message;
      cancelNoticeTimer?.();
      if (notice.isConnected) cancelNoticeTimer = after(NOTICE_MS, () => (notice.textContent = ''));
    },
    announce(text): void {
      if (text !== lastSpoken) spoken.textContent = lastSpoken = text;
    },
    showProgressBar(): Undo {
      progress.hidden = false;
      progress.value = 0;
      return () => (progress.hidden = true);
    },
    showProgress(share): void {
      progress.value = share;
    },
    remove(): void {
      cancelNoticeTimer?.();
      for (const part of [notice, progress, spoken]) part.remove();
      removeStyles();
    },
  };
}
