// Stores the build that the server has. It becomes the one to start offline only once every file is there.

import { COPY_ENDING } from '../../../runtime/assets/sound-copy.ts';
import type { CopyRequest, CopyResult } from '../../../runtime/browser/offline/protocol.ts';
import { catalogFile, isCatalogFile } from '../../../runtime/text/catalog.ts';
import { type FileList, hashOf, LIST_FILE, PAGE_FILE } from '../file-list.ts';
import { SITE } from './scope.ts';
import { buildOfPage, download, isFile, servedBuild } from './server.ts';
import {
  buildsOfOpenPages,
  deleteBuild,
  deleteFile,
  deleteSite,
  readFile,
  readList,
  setWholeBuild,
  storedBuilds,
  wholeBuild,
  writeFile,
} from './storage.ts';

/** Few enough to leave connections free for the game. */
const DOWNLOADS_AT_ONCE = 3;

/** Saves share the origin's quota. This much is held during a copy and then freed, so they always have room. */
const RESERVE_BYTES = 2_000_000;
const RESERVE_FILE = 'gameflag-reserve';

/**
 * Other languages' catalogs, and files that are stored on demand, are needed only if the last copy had them:
 * a save's replay may be in that language, and its hero's name may need that font.
 */
async function filesNeeded(
  { files }: FileList,
  { playsOgg, language = '' }: CopyRequest,
  whole: string | undefined,
): Promise<string[]> {
  const needed = [];
  for (const file of Object.keys(files)) {
    if (playsOgg ? file.endsWith(COPY_ENDING) : file + COPY_ENDING in files) continue;
    const isForOthers = isCatalogFile(file) && !files[file].isOptional && file !== catalogFile(language);
    if (!(isForOthers || files[file].isOnDemand) || (whole && (await readFile(whole, file))))
      needed.push(file);
  }
  return needed;
}

async function storeFile(list: FileList, file: string, previous: FileList | undefined): Promise<void> {
  const { build } = list;
  const { hash, isOptional } = list.files[file];
  const previousHash = previous?.files[file]?.hash;
  const unchanged = previousHash === hash && (await readFile(previous!.build, file));
  // The earlier copy may be of a file that was replaced by hand.
  if (unchanged && (await hashOf(await unchanged.clone().arrayBuffer())) === hash)
    return writeFile(build, file, unchanged);

  const response = await download(file);
  if (!isFile(response, file)) {
    if (isOptional && response.status < 500) return;
    throw new Error(`${file} is not on the server`);
  }
  const found = await hashOf(await response.clone().arrayBuffer());
  // The previous build's file means that an upload is under way, or that a CDN is behind.
  if (found !== hash && (found === previousHash || (await servedBuild()) !== build))
    throw new Error(`${file} is from another build`);
  await writeFile(build, file, response);
}

async function storeFiles(list: FileList, files: string[], previous: FileList | undefined): Promise<void> {
  async function storeInTurn(): Promise<void> {
    try {
      while (files.length > 0) await storeFile(list, files.shift()!, previous);
    } finally {
      files.length = 0;
    }
  }
  // All must have stopped before a failure is acted on, or one would write to a cache that has been deleted.
  const outcomes = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, storeInTurn));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

async function storeBuild(list: FileList, whole: string | undefined, request: CopyRequest): Promise<void> {
  const { build } = list;
  const missing = [];
  for (const file of await filesNeeded(list, request, whole))
    if (!(await readFile(build, file))) missing.push(file);
  if (build === whole) return storeFiles(list, missing, undefined);

  await writeFile(build, LIST_FILE, new Response(JSON.stringify(list)));
  await writeFile(build, RESERVE_FILE, new Response(new Uint8Array(RESERVE_BYTES)));
  try {
    await storeFiles(list, missing, whole ? await readList(whole) : undefined);
    const page = await download(PAGE_FILE);
    if ((await buildOfPage(page)) !== build) throw new Error('the page is from another build');
    await writeFile(build, PAGE_FILE, page);
    await setWholeBuild(build);
  } finally {
    await deleteFile(build, RESERVE_FILE);
  }
}

/** Deletes the builds that nothing needs, and the copies of this game at paths that it has left. */
async function deleteUnused({ game, build: latest }: FileList): Promise<void> {
  const stored = await storedBuilds();
  const needed = [latest, await wholeBuild(), ...(await buildsOfOpenPages())];
  for (const { site, build } of stored) {
    if (site === SITE) {
      if (!needed.includes(build)) await deleteBuild(build);
    } else if ((await readList(build, site))?.game === game) {
      await servedBuild(site).then(
        (served) => (served ? undefined : deleteSite(site)),
        () => {},
      );
    }
  }
}

export async function updateCopy(request: CopyRequest): Promise<CopyResult> {
  const whole = await wholeBuild();
  let list: FileList | undefined;
  try {
    list = (await (await download(LIST_FILE)).json()) as FileList;
    // Before, to make room, and after, for the build that this one replaces.
    await deleteUnused(list);
    await storeBuild(list, whole, request);
    if (list.build !== whole) await deleteUnused(list);
    return whole ? 'ready' : 'stored';
  } catch (error) {
    if (!list) return whole ? 'ready' : 'incomplete';
    if ((error as Error).name !== 'QuotaExceededError') return 'incomplete';
    if (list.build !== whole) await deleteBuild(list.build);
    return 'full';
  }
}
