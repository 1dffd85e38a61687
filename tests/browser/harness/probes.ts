// Watches what a game does with the browser's own APIs, so that the product needs no hooks for tests.

import type { Page } from 'playwright-core';

export interface Voice {
  seconds: number;
  isLooping: boolean;
  /** It has been told to stop, or has run out. */
  isOver: boolean;
}

export interface Observed {
  listeners: number;
  textures: number;
  soundsDecoding: number;
  isAudioRunning: boolean;
  /** Every voice that was ever started. */
  voices: Voice[];
  /** The JSON of each value that IndexedDB has committed. */
  stored: string[];
}

declare global {
  function readProbes(): Observed;
  /** What fixture screens have said with `console.info`. */
  var reports: string[];
}

/** An init script: it runs in the page, and can use nothing outside itself. */
export function installProbes(): void {
  function watch<Target extends object>(
    prototype: Target,
    method: keyof Target,
    onCall: (target: Target, args: unknown[], result: unknown) => void,
  ): void {
    prototype[method] = new Proxy(prototype[method] as () => unknown, {
      apply(original, target, args) {
        const result = Reflect.apply(original, target, args);
        onCall(target ?? window, args, result);
        return result;
      },
    }) as Target[keyof Target];
  }

  window.reports = [];
  console.info = (line) => void reports.push(line);

  let listeners = 0;
  // Listeners on a sound or a database request are collected with it, so they cannot leak and are not counted.
  const isLongLived = (target: EventTarget): boolean => target === window || target instanceof Node;
  watch(EventTarget.prototype, 'addEventListener', (target) => isLongLived(target) && listeners++);
  watch(EventTarget.prototype, 'removeEventListener', (target) => isLongLived(target) && listeners--);

  let textures = 0;
  if (window.WebGL2RenderingContext) {
    watch(WebGL2RenderingContext.prototype, 'createTexture', () => textures++);
    watch(WebGL2RenderingContext.prototype, 'deleteTexture', () => textures--);
  }

  let soundsDecoding = 0;
  watch(BaseAudioContext.prototype, 'decodeAudioData', (_context, _args, decoded) => {
    soundsDecoding++;
    void (decoded as Promise<unknown>).finally(() => soundsDecoding--);
  });

  const voices = new Map<AudioScheduledSourceNode, Voice>();
  watch(AudioBufferSourceNode.prototype, 'start', (source) => {
    const voice = {
      seconds: Number(source.buffer!.duration.toFixed(2)),
      isLooping: source.loop,
      isOver: false,
    };
    voices.set(source, voice);
    source.addEventListener('ended', () => (voice.isOver = true));
  });
  watch(AudioScheduledSourceNode.prototype, 'stop', (source) => (voices.get(source)!.isOver = true));

  const stored: string[] = [];
  watch(IDBObjectStore.prototype, 'put', (store, [value]) => {
    store.transaction.addEventListener('complete', () => stored.push(JSON.stringify(value)));
  });

  window.readProbes = () => ({
    listeners,
    textures,
    soundsDecoding,
    isAudioRunning: [...voices.keys()].some((source) => source.context.state === 'running'),
    voices: [...voices.values()],
    stored,
  });
}

export function observe(page: Page): Promise<Observed> {
  return page.evaluate(() => readProbes());
}

/** What the screens have said since the last call. */
export function takeReports(page: Page): Promise<string[]> {
  return page.evaluate(() => reports.splice(0));
}
