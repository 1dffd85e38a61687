// Starts the service worker of a game with `offline: true`, and asks it to keep a copy of the game.

import { type Undo, undoAll } from '../../driver/events.ts';
import { after, listen, whenReady } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';
import { buildOf, type CopyRequest, type CopyResult, WORKER_FILE } from './protocol.ts';

type Parts = Pick<Page, 'container' | 'driver' | 'overlay' | 'player' | 'sound' | 'words'>;

/** Rejects on plain http, and where the browser or a Content-Security-Policy forbids workers. */
async function startWorker(): Promise<ServiceWorkerRegistration> {
  const { serviceWorker } = navigator;
  const script = new URL(WORKER_FILE, document.baseURI);
  const existing = await serviceWorker.getRegistration(script);
  const worker = existing?.installing ?? existing?.waiting ?? existing?.active;
  // A folder has one worker, so registering ours would remove that of an app around the game.
  if (worker && existing!.scope === new URL('.', script).href) {
    if (worker.scriptURL !== script.href) throw new Error('this folder has another service worker');
    if (existing!.active) return existing!;
  }
  const registration = await serviceWorker.register(script);
  // `serviceWorker.ready` will not do: it also resolves for the worker of a folder further up.
  const installing = registration.installing ?? registration.waiting;
  if (!registration.active)
    await new Promise((resolve) =>
      listen(installing!, 'statechange', () => registration.active && resolve(0)),
    );
  return registration;
}

function keepAsking(page: Parts, registration: ServiceWorkerRegistration, build: string): Undo {
  const { container, driver, overlay, player, sound, words } = page;
  let result: CopyResult | undefined;
  let language: string | undefined;

  function ask(): void {
    if (document.hidden || result === 'full') return;
    language = player.language;
    const request: CopyRequest = { build, language, playsOgg: sound.fileToRead('.ogg') === '.ogg' };
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes no origin.
    registration.active?.postMessage(request);
  }

  function onAnswer({ source, data }: MessageEvent<CopyResult>): void {
    if (source !== registration.active) return;
    result = data;
    container.dataset.offline = result === 'stored' ? 'ready' : result;
    if (result === 'stored' && driver.visit?.screen === driver.project.game.firstScreen)
      overlay.notify(words.say('Ready to play offline.'));
  }

  ask();
  return undoAll(
    listen(navigator.serviceWorker, 'message', onAnswer),
    listen(window, 'online', ask),
    listen(document, 'visibilitychange', ask),
    // A browser stops a worker after a few minutes, with no answer. Asking again carries on from there.
    driver.on('entry', () => void (container.dataset.offline === 'ready' || ask())),
    player.on('change', () => language === player.language || ask()),
    player.on('stored', () => language === player.language || ask()),
    () => delete container.dataset.offline,
  );
}

/** By then, the rest of the runtime and the first sounds have had the connection to themselves. */
const START_DELAY_MS = 1000;

export function keepOfflineCopy(page: Parts): Undo | undefined {
  const build = buildOf(document);
  // An iframe is no use without the page around it, and itch.io's has a new path, so a new copy, for each upload.
  if (!build || window.top !== window) return undefined;
  let stop: Undo | undefined;
  const cancel = after(START_DELAY_MS, (): void => {
    stop = whenReady(startWorker(), (registration) => keepAsking(page, registration, build));
  });
  return undoAll(cancel, () => stop?.());
}
