// How a page asks for one of the game's files. A build starts the first screen's requests from a script of a few
// lines, while the game's own script is still on its way. A preload tag would be shorter, but it cannot ask the
// server whether a cached file is still good.

/** The global in which that script leaves its requests, by address. */
export const EARLY_REQUESTS = 'gameflagRequests';

/** Each file is checked with the server every time, so that a stage or picture replaced in a built game is seen. */
export const REQUEST_OPTIONS: RequestInit = { cache: 'no-cache' };

/** A build names its files in the composed form, whichever way "é" was spelled. */
export function addressOf(file: string): string {
  return file.normalize().split('/').map(encodeURIComponent).join('/');
}

export function requestFile(file: string): Promise<Response> {
  const address = addressOf(file);
  const early: Map<string, Promise<Response>> | undefined = Reflect.get(globalThis, EARLY_REQUESTS);
  const request = early?.get(address) ?? fetch(address, REQUEST_OPTIONS);
  early?.delete(address);
  return request;
}
