// What the worker asks of the game's server.

import { BUILD_META } from '../../../runtime/browser/offline/protocol.ts';
import { PAGE_FILE } from '../file-list.ts';
import { SITE, urlOf } from './scope.ts';

export function download(file: string, site: string = SITE): Promise<Response> {
  return fetch(urlOf(file, site), { cache: 'no-cache' });
}

/** Some servers answer for a missing file with the site's front page. */
export function isFile(response: Response, file: string): boolean {
  return (
    response.ok && (/\.html?$/.test(file) || !response.headers.get('content-type')?.startsWith('text/html'))
  );
}

/** A worker has no HTML parser. The pattern allows for a host that minifies pages. */
export async function buildOfPage(page: Response): Promise<string | undefined> {
  const tag = new RegExp(`<meta[^>]*${BUILD_META}[^>]*>`).exec(await page.clone().text());
  return tag?.[0].match(/content=["']?(\w+)/)?.[1];
}

/** The build that a site serves now, or undefined if it has no offline game. Rejects if the server cannot say. */
export async function servedBuild(site: string = SITE): Promise<string | undefined> {
  const page = await download(PAGE_FILE, site);
  const hasMoved = new URL('.', page.url).href !== site;
  if (hasMoved || page.status === 404 || page.status === 410) return undefined;
  if (!page.ok) throw new Error(`the server answered ${page.status}`);
  return buildOfPage(page);
}

const TIMEOUT_MS = 3000;
const SLOW_SPELL_MS = 30_000;
let slowUntil = 0;

/**
 * Resolves to `stored` if `fresh` fails or is slow. After one slow answer it does not wait at all for a while,
 * or a connection that never answers would hold up every file in turn.
 */
export function freshOrStored(fresh: Promise<Response>, stored: Response | undefined): Promise<Response> {
  if (!stored) return fresh;
  return new Promise((resolve): void => {
    if (Date.now() < slowUntil) resolve(stored);
    const timer = setTimeout((): void => {
      slowUntil = Date.now() + SLOW_SPELL_MS;
      resolve(stored);
    }, TIMEOUT_MS);
    void fresh.then(resolve, () => resolve(stored)).finally(() => clearTimeout(timer));
  });
}
