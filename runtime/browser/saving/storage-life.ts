// How long this browser will keep what the game stores.

import type { Player } from '../page/player.ts';

export type StorageLife = 'lasting' | 'until the browser quits' | 'until the page closes';

/**
 * WebKit gives a page that is embedded in another site a storage of its own, and keeps that only in memory.
 * No API says so. Every browser on an iPhone is WebKit, and none of them has "Chrome/" in its user agent.
 */
function isEmbeddedInWebKit(): boolean {
  const { userAgent } = navigator;
  if (!userAgent.includes('AppleWebKit/') || userAgent.includes('Chrome/')) return false;
  return Array.from(location.ancestorOrigins).some((origin) => origin !== location.origin);
}

export function storageLife({ isLasting }: Pick<Player, 'isLasting'>): StorageLife {
  if (!isLasting) return 'until the page closes';
  return isEmbeddedInWebKit() ? 'until the browser quits' : 'lasting';
}
