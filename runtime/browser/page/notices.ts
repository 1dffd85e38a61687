import type { Page } from './page.ts';

export function reportUnsaved({ overlay, words }: Pick<Page, 'overlay' | 'words'>, error: unknown): void {
  overlay.notify(words.say('Not saved: {}', words.say((error as Error).message)));
}
