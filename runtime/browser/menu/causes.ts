import type { Refusal } from '../../runner/save-store.ts';
import { downloadFailure } from '../words/download-failure.ts';
import type { Menu } from './menu-api.ts';

const SHORT_CAUSES: Record<Refusal['kind'], string> = {
  damaged: 'it cannot be read as a save',
  foreign: 'it belongs to another game',
  newer: 'it is from a newer version of the game',
  stranded: 'it holds something that the game no longer has',
};

/** A refusal names files, flags and lines, in English. In another language, a short form of it comes first. */
export function causeOf(menu: Menu, { message, kind }: Error & Partial<Refusal>): string {
  // A line and column help with a file, but a player cannot open a slot in an editor.
  const plain = /^the save:\d+:\d+:/.test(message)
    ? 'the save is damaged'
    : (downloadFailure(message) ?? message);
  const said = menu.say(plain);
  if (said !== plain || !kind) return said;
  const short = menu.say(SHORT_CAUSES[kind]);
  return short === SHORT_CAUSES[kind] ? plain : `${short} (${plain})`;
}
