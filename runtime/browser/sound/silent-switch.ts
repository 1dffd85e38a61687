import type { Undo } from '../../driver/events.ts';

/**
 * An iPhone's silent switch mutes a page unless the page says that it plays media. That also stops the
 * player's own music, so it is said only for a song, which cannot be played unheard.
 */
export function ignoreSilentSwitch(): Undo {
  const audioSession = (globalThis.navigator as { audioSession?: { type: string } } | undefined)
    ?.audioSession;
  if (!audioSession) return () => {};
  const { type } = audioSession;
  audioSession.type = 'playback';
  return () => (audioSession.type = type);
}
