// The parts of a service worker's global scope that we use. TypeScript's own types for it clash with the DOM's.

export interface WorkerEvent {
  waitUntil(task: Promise<unknown>): void;
}

export interface FetchEvent extends WorkerEvent {
  request: Request;
  clientId: string;
  /** In a navigation, the id that the new page will have. */
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

export interface PageMessage extends WorkerEvent {
  data: unknown;
  source: { id: string; postMessage(message: unknown): void };
}

interface WorkerEvents {
  install: WorkerEvent;
  fetch: FetchEvent;
  message: PageMessage;
}

export const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; get(id: string): Promise<object | undefined> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
};

/** The address of the game's folder, ending in a slash. */
export const SITE: string = worker.registration.scope;

export function urlOf(file: string, site: string = SITE): string {
  return site + file.split('/').map(encodeURIComponent).join('/');
}
