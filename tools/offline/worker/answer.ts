// Answers a page's requests. The server is asked first, so a player who is online starts the newest build and
// sees a file that was replaced by hand. From then on, a page gets files only of the build that it started with.

import { isCatalogFile } from '../../../runtime/text/catalog.ts';
import { hashOf, type ListedFile, PAGE_FILE } from '../file-list.ts';
import { type FetchEvent, worker, SITE } from './scope.ts';
import { buildOfPage, download, freshOrStored, isFile, servedBuild } from './server.ts';
import {
  buildRunBy,
  deleteSite,
  readFile,
  readList,
  setBuildRunBy,
  wholeBuild,
  writeFile,
} from './storage.ts';

/** The game has moved, or has been built without `offline`. */
async function retireIfGone(): Promise<void> {
  if (await servedBuild()) return;
  await worker.registration.unregister();
  await deleteSite(SITE);
}

async function downloadPage(request: Request): Promise<Response> {
  const page = await fetch(request, { cache: 'no-cache' });
  // A page that stops halfway is as slow as one that never starts.
  await page.clone().arrayBuffer();
  return page;
}

export async function answerNavigation(event: FetchEvent): Promise<Response> {
  const fresh = downloadPage(event.request);
  const whole = await wholeBuild();
  const stored = whole ? await readFile(whole, PAGE_FILE) : undefined;
  const page = await freshOrStored(
    fresh.then((response) => (response.status >= 500 && stored) || response),
    stored,
  );
  const build = await buildOfPage(page);
  event.waitUntil(build ? setBuildRunBy(event.resultingClientId, build) : retireIfGone());
  return page;
}

let checking: Promise<string | undefined> | undefined;

/** The files of one screen, which are asked for together, share one question to the server. */
function checkServedBuild(): Promise<string | undefined> {
  return (checking ??= servedBuild().finally(() => (checking = undefined)));
}

/** The page takes this as a failed download, finds that the site has changed, and reloads into the new build. */
async function refuseIfRedeployed(build: string): Promise<void> {
  const served = await checkServedBuild().catch(() => undefined);
  if (served && served !== build) throw new Error('the site now has another build');
}

/** A file that differs from the list has been replaced by hand, unless the whole site has been. */
async function downloadListed(
  build: string,
  file: string,
  { hash }: ListedFile,
  stored: Response | undefined,
): Promise<Response> {
  const response = await download(file);
  if (response.ok && (await hashOf(await response.clone().arrayBuffer())) === hash) return response;
  if (stored) return (await checkServedBuild()) === build ? response : stored;
  await refuseIfRedeployed(build);
  return response;
}

async function storeIfChanged(build: string, file: string, response: Response): Promise<void> {
  const stored = await readFile(build, file);
  // A language that has been chosen must be there at the next start, even if the connection goes at once.
  if (!stored) return isCatalogFile(file) ? writeFile(build, file, response) : undefined;
  const [before, now] = await Promise.all(
    [stored, response.clone()].map(async (each) => hashOf(await each.arrayBuffer())),
  );
  if (before !== now) await writeFile(build, file, response);
}

async function downloadOnDemand(event: FetchEvent, build: string, file: string): Promise<Response> {
  const response = await download(file);
  if (isFile(response, file)) event.waitUntil(writeFile(build, file, response.clone()).catch(() => {}));
  return response;
}

export async function answerFile(event: FetchEvent, file: string): Promise<Response> {
  const build = await buildRunBy(event.clientId);
  if (!build) return fetch(event.request);
  const list = await readList(build);
  if (!list && /^(screens|stages|translations)\//.test(file))
    return (await Promise.all([fetch(event.request), refuseIfRedeployed(build)]))[0];
  if (!list || !Object.hasOwn(list.files, file)) return fetch(event.request);

  const stored = await readFile(build, file);
  if (list.files[file].isOnDemand) return stored ?? downloadOnDemand(event, build, file);
  if (list.files[file].isFixed) return stored ?? fetch(event.request);
  const fresh = downloadListed(build, file, list.files[file], stored?.clone());
  event.waitUntil(
    fresh
      .then((response) =>
        isFile(response, file) ? storeIfChanged(build, file, response.clone()) : undefined,
      )
      .catch(() => {}),
  );
  return freshOrStored(
    fresh.then((response) => (isFile(response, file) ? response : (stored ?? response))),
    stored,
  );
}
