// Adds to the build of a game with `offline: true` all that it needs to be installed and to play with no network.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build, type HtmlTagDescriptor, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { BUILD_META, WORKER_FILE } from '../../runtime/browser/offline/protocol.ts';
import { filesUnder } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { ownModule } from '../project/own-package.ts';
import { type FileList, hashOf, LIST_FILE, PAGE_FILE } from './file-list.ts';
import { installFiles, installTags } from './install.ts';

/** Stands in the page for the build's id, which depends on the finished page. */
const BUILD_PLACEHOLDER = 'GAMEFLAG_BUILD_ID';

/** One classic script, since older browsers have no module workers. */
async function workerSource(): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      write: false,
      lib: { entry: ownModule('tools/offline/worker/main'), formats: ['iife'], name: 'worker' },
    },
  });
  return (result as Rolldown.RolldownOutput[])[0].output[0].code;
}

async function listFiles(
  { publicDir, build: { assetsDir, copyPublicDir } }: ResolvedConfig,
  built: Map<string, Uint8Array>,
  onDemand: ReadonlySet<string>,
): Promise<FileList['files']> {
  const files: FileList['files'] = Object.create(null);
  for (const found of copyPublicDir && existsSync(publicDir) ? filesUnder(publicDir, '.') : []) {
    const hash = await hashOf(readFileSync(path.join(publicDir, found)));
    files[path.posix.normalize(found)] = { hash, isOptional: true };
  }
  for (const file of [...built.keys()].toSorted()) {
    // A name that starts with a dot is meant for the host, which may not serve it.
    if (file === PAGE_FILE || file.endsWith('.map') || file.startsWith('.')) continue;
    files[file] = {
      hash: await hashOf(built.get(file)!),
      isFixed: file.startsWith(`${assetsDir}/`) || undefined,
      isOnDemand: onDemand.has(file) || undefined,
    };
  }
  return files;
}

/** `loaded` gives the project once the build has started, and `onDemand` the files that few players need. */
export function offlinePlugin(loaded: () => LoadedProject, onDemand: () => ReadonlySet<string>): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'gameflag:offline',
    apply: 'build',
    configResolved: (resolved) => void (config = resolved),
    transformIndexHtml(html, page): HtmlTagDescriptor[] {
      const { game } = loaded().project;
      if (!game.offline || page.path !== `/${PAGE_FILE}`) return [];
      const buildTag = { tag: 'meta', attrs: { name: BUILD_META, content: BUILD_PLACEHOLDER } };
      return [...installTags(html, game), buildTag].map((tag) => ({ ...tag, injectTo: 'head' }));
    },
    generateBundle: {
      // Vite's own plugins write the page and edit the chunks in this hook.
      order: 'post',
      async handler(_, bundle): Promise<void> {
        const { root, project } = loaded();
        if (!project.game.offline) return;
        const page = bundle[PAGE_FILE];
        if (page?.type !== 'asset')
          throw new Error(`game.ts has "offline: true", which needs the game's page to be ${PAGE_FILE}`);
        const added = await installFiles(root, project.game);
        const built = Object.values(bundle).map(
          (file) => [file.fileName, Buffer.from(file.type === 'chunk' ? file.code : file.source)] as const,
        );
        const files = await listFiles(config, new Map([...built, ...added]), onDemand());
        const id = await hashOf(Buffer.from(page.source + JSON.stringify(files)));
        page.source = String(page.source).replace(BUILD_PLACEHOLDER, id);
        const list: FileList = { game: project.game.id, build: id, files };
        added.set(LIST_FILE, Buffer.from(JSON.stringify(list)));
        added.set(WORKER_FILE, Buffer.from(await workerSource()));
        for (const [fileName, source] of added) this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}
