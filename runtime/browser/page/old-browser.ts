import type { Page } from './page.ts';

/** Of all that the runtime uses, these two came last to Chrome and to Firefox. */
export function warnOfOldBrowser({ overlay, words }: Pick<Page, 'overlay' | 'words'>): void {
  if ('toSorted' in [] && 'Segmenter' in Intl) return;
  overlay.notify(words.say('This browser is too old for this game, which may stop. Please update it.'));
}
