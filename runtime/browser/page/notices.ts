import { downloadFailure } from '../words/download-failure.ts';
import type { Page } from './page.ts';

export function reportUnsaved({ overlay, words }: Pick<Page, 'overlay' | 'words'>, error: unknown): void {
  const { message } = error as Error;
  overlay.notify(words.say('Not saved: {}', words.say(downloadFailure(message) ?? message)));
}
