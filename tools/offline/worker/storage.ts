// What the worker keeps: a cache for each build, and one for its notes. A browser stops a worker whenever it is
// idle, so nothing can live in memory alone. Each cache's name has the site's address, to keep games apart.

import { type FileList, LIST_FILE } from '../file-list.ts';
import { SITE, urlOf, worker } from './scope.ts';

const NOTES = 'notes';
const WHOLE_BUILD = 'whole';
const PAGES = 'pages/';

export interface StoredBuild {
  site: string;
  build: string;
}

function cacheName(build: string, site: string = SITE): string {
  return `gameflag ${site} ${build}`;
}

/** Storage that cannot be read counts as empty, so that the game still plays from the network. */
export function readFile(build: string, file: string, site: string = SITE): Promise<Response | undefined> {
  return caches.match(urlOf(file, site), { cacheName: cacheName(build, site) }).catch(() => undefined);
}

export async function writeFile(build: string, file: string, response: Response): Promise<void> {
  // A browser refuses to open a page from a response that was redirected, so only its content is kept.
  const headers = new Headers(response.headers);
  headers.delete('vary');
  const content = new Response(await response.arrayBuffer(), { headers });
  await (await caches.open(cacheName(build))).put(urlOf(file), content);
}

export async function deleteFile(build: string, file: string): Promise<void> {
  await (await caches.open(cacheName(build))).delete(urlOf(file));
}

export async function readList(build: string, site: string = SITE): Promise<FileList | undefined> {
  return (await readFile(build, LIST_FILE, site))?.json();
}

/** Those of every game on this origin. */
export async function storedBuilds(): Promise<StoredBuild[]> {
  return (await caches.keys()).flatMap((name) => {
    const [, site, build] = /^gameflag (\S+) (\S+)$/.exec(name) ?? [];
    return build && build !== NOTES ? { site, build } : [];
  });
}

export async function deleteBuild(build: string, site: string = SITE): Promise<void> {
  await caches.delete(cacheName(build, site));
}

export async function deleteSite(site: string): Promise<void> {
  await deleteBuild(NOTES, site);
  for (const stored of await storedBuilds()) if (stored.site === site) await deleteBuild(stored.build, site);
}

/** The last build to be stored whole, which is the one that starts with no network. */
export async function wholeBuild(): Promise<string | undefined> {
  return (await readFile(NOTES, WHOLE_BUILD))?.text();
}

export function setWholeBuild(build: string): Promise<void> {
  return writeFile(NOTES, WHOLE_BUILD, new Response(build));
}

/** The build that each open page runs, by the page's id. On a full disk, this is the only record. */
const pages = new Map<string, string>();

export async function buildRunBy(page: string): Promise<string | undefined> {
  return pages.get(page) ?? (await readFile(NOTES, PAGES + page))?.text();
}

export async function setBuildRunBy(page: string, build: string): Promise<void> {
  pages.set(page, build);
  await writeFile(NOTES, PAGES + page, new Response(build)).catch(() => {});
}

/** Also forgets the pages that have closed. */
export async function buildsOfOpenPages(): Promise<(string | undefined)[]> {
  const noted = (await (await caches.open(cacheName(NOTES))).keys()).flatMap(({ url }) =>
    url.startsWith(SITE + PAGES) ? decodeURIComponent(url.slice((SITE + PAGES).length)) : [],
  );
  const builds = [];
  for (const page of new Set([...noted, ...pages.keys()])) {
    if (await worker.clients.get(page)) builds.push(await buildRunBy(page));
    else {
      pages.delete(page);
      await deleteFile(NOTES, PAGES + page);
    }
  }
  return builds;
}
