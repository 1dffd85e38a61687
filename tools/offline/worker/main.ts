// The service worker of a game with `offline: true`. It is the same for every build, and reads the build's files
// from a list, so an update never waits for tabs to close, and a new worker can take over at any time.

import type { CopyRequest } from '../../../runtime/browser/offline/protocol.ts';
import { PAGE_FILE } from '../file-list.ts';
import { answerFile, answerNavigation } from './answer.ts';
import { updateCopy } from './copy.ts';
import { type PageMessage, SITE, worker } from './scope.ts';
import { setBuildRunBy } from './storage.ts';

/** Two tabs may ask at once, and their copies are made in turn. */
let copying: Promise<unknown> = Promise.resolve();

async function onCopyRequest({ data, source }: PageMessage): Promise<void> {
  const request = (data ?? {}) as CopyRequest;
  const { build } = request;
  if (!build) return;
  await setBuildRunBy(source.id, build);
  // On a first visit, the page was opened before there was a worker.
  await worker.clients.claim();
  const result = copying.then(() => updateCopy(request));
  copying = result.catch(() => {});
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A page takes no origin from a worker.
  source.postMessage(await result);
}

worker.addEventListener('install', () => void worker.skipWaiting());
worker.addEventListener('message', (event) => event.waitUntil(onCopyRequest(event)));
worker.addEventListener('fetch', (event): void => {
  const { method, mode, url } = event.request;
  if (method !== 'GET' || !url.startsWith(SITE)) return;
  const file = decodeURIComponent(url.slice(SITE.length).split(/[?#]/)[0]);
  if (mode !== 'navigate') event.respondWith(answerFile(event, file));
  else if (file === '' || file === PAGE_FILE) event.respondWith(answerNavigation(event));
});
