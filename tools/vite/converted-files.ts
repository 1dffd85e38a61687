import type { ViteDevServer } from 'vite';
import { readOrConvert, sourceOf } from '../convert/project-files.ts';
import { readExactly } from '../project/files.ts';
import { findRoot, type LoadedProject } from '../project/load-project.ts';
import { TRANSLATIONS_FOLDER } from '../project/translations.ts';
import { copyOfSound, originalOf } from '../sound/sound-copies.ts';
import { catalogFiles } from './catalog-files.ts';

/**
 * Answers the page's requests for converted files and catalogs. Returns the set of files served, and adds to it with each
 * request.
 */
export function serveConverted(
  server: ViteDevServer,
  current: () => Promise<LoadedProject>,
): ReadonlySet<string> {
  const root = findRoot(server.config.root);
  const served = new Set<string>();

  async function find(url: string): Promise<Uint8Array | undefined> {
    const file = decodeURIComponent(url.split('?')[0].slice(server.config.base.length));
    if (file.startsWith(`${TRANSLATIONS_FOLDER}/`)) return catalogFiles(await current()).get(file);
    const sound = originalOf(file);
    if (sound) return copyOfSound(root, sound, (message) => server.config.logger.warn(message));
    // Vite measures a file and then streams it, which garbles a stage that the editor changes in between.
    if (sourceOf(file) === undefined)
      return /^stages\/[^?]+\.json$/.test(url.slice(server.config.base.length))
        ? readExactly(root, file, Infinity)
        : undefined;
    const bytes = await readOrConvert(root, file);
    served.add(file);
    return bytes;
  }

  server.middlewares.use((request, response, next): void => {
    find(request.url!).then(
      (bytes) => (bytes ? response.writeHead(200, { 'Cache-Control': 'no-store' }).end(bytes) : next()),
      // Its source is missing. Vite answers 404, and the check after each edit says which stage wants it.
      () => next(),
    );
  });
  return served;
}
