import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  type EnvironmentModuleNode,
  type HtmlTagDescriptor,
  normalizePath,
  type Plugin,
  searchForWorkspaceRoot,
  type ViteDevServer,
} from 'vite';
import { serveEditor } from '../editor/server/editor-requests.ts';
import { filesUnder, isCode, isGameCode } from '../project/files.ts';
import { ownModule, packageRoot } from '../project/own-package.ts';
import { serveConverted } from './converted-files.ts';
import { mendModuleAddresses, serveEscapedNames } from './escaped-names.ts';
import { MANIFEST_FILTER, MANIFEST_ID, manifestSource, resolveManifest } from './manifest.ts';
import { locateThrownErrors } from './thrown-errors.ts';
import { type WatchedProject, watchProject } from './watched-project.ts';

/** Vite pre-bundles those of these that the project has, so that a page load is not a hundred requests. */
const DEPENDENCIES = ['zod', 'zod/mini', 'zod/v4/core', 'jsonc-parser', 'idb-keyval', 'bidi-js'];

/** What `import.meta.glob` gives is written into the code, which is out of date once a file comes or goes. */
function codeThatListsFiles(root: string): string[] {
  return filesUnder(root, 'screens')
    .filter(isGameCode)
    .map((file) => path.join(root, file))
    .filter((file) => readFileSync(file, 'utf8').includes('import.meta.glob('));
}

export function devPlugin(): Plugin {
  let watched: WatchedProject | undefined;
  let servedConverted: ReadonlySet<string>;
  /** What the editor last wrote to each file. The watcher's news of that is late, and may never come. */
  const written = new Map<string, string | null>();

  function noteEdit(
    server: ViteDevServer,
    file: string,
    hasComeOrGone: boolean,
    modules: EnvironmentModuleNode[] = [],
  ): void {
    const { config, moduleGraph } = server.environments.client;
    // Vite adds the timestamp to each module's URL, so the page's next import fetches the new version.
    const manifest = moduleGraph.getModuleById(`\0${MANIFEST_ID}`);
    for (const module of [...modules, ...(manifest ? [manifest] : [])])
      moduleGraph.invalidateModule(module, new Set(), Date.now(), true);
    // A stage may spell the file's name in either Unicode form.
    for (const name of new Set([file, file.normalize()])) watched!.edited(name);
    if (hasComeOrGone && file.startsWith('stages/'))
      for (const lister of codeThatListsFiles(config.root)) server.watcher.emit('change', lister);
    // Any converted file may depend on this one, or may have failed because this one was missing.
    for (const converted of servedConverted) watched!.edited(converted);
  }

  return {
    name: 'gameflag:dev',
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    config({ root = '.' }) {
      const include = DEPENDENCIES.filter((name) =>
        existsSync(path.resolve(root, 'node_modules', name.split('/')[0])),
      );
      return {
        // Otherwise a missing stage would be answered with the front page.
        appType: 'mpa',
        optimizeDeps: { noDiscovery: true, include },
        server: { fs: { allow: [searchForWorkspaceRoot(path.resolve(root)), packageRoot] } },
      };
    },
    async configureServer(server): Promise<void> {
      servedConverted = serveConverted(server, () => watched!.current());
      serveEscapedNames(server, server.config.root);
      mendModuleAddresses(server);
      locateThrownErrors(server);
      serveEditor(server, {
        current: () => watched!.current(),
        onWritten({ file, before, after }): void {
          if (isCode(file)) server.watcher.emit('change', path.join(server.config.root, file));
          else written.set(file, after);
          noteEdit(server, file, before === null || after === null);
          // The editor's changes are all here, so there is no need to wait for more.
          watched!.current().catch(() => {});
        },
      });
      watched = await watchProject(server);
    },
    configurePreviewServer(server): void {
      serveEscapedNames(server, path.resolve(server.config.root, server.config.build.outDir));
    },
    transformIndexHtml(_, { originalUrl = '', server }): HtmlTagDescriptor[] {
      if (!new URL(originalUrl, 'http://localhost').searchParams.has('edit')) return [];
      const src = path.posix.join(server!.config.base, '@fs', ownModule('tools/editor/page/main'));
      return [{ tag: 'script', attrs: { type: 'module', src }, injectTo: 'body' }];
    },
    resolveId: resolveManifest,
    load: {
      filter: MANIFEST_FILTER,
      async handler(): Promise<string> {
        return [
          manifestSource(await watched!.current()),
          `import { devTools } from ${JSON.stringify(ownModule('tools/dev/start-in-dev'))};`,
          'project.devTools = devTools(project, import.meta.url);',
        ].join('\n');
      },
    },
    hotUpdate({ type, file, modules, server }): [] | undefined {
      const { config, name } = this.environment;
      const inProject = normalizePath(path.relative(config.root, file));
      if (
        !/^(screens\/|stages\/|translations\/.*\.po$|game\.(ts|json)$|[^/]+\.tiled-project$)/.test(
          inProject,
        ) ||
        /\.(css|saving)$/.test(file)
      )
        return undefined;
      if (name !== 'client' || /\.(test|spec)\.\w+$/.test(file)) return [];
      const isOwnWrite =
        written.has(inProject) &&
        written.get(inProject) === (existsSync(file) ? readFileSync(file, 'utf8') : null);
      if (isOwnWrite && modules.length === 0) return [];
      written.delete(inProject);
      noteEdit(server, inProject, type !== 'update', modules);
      return [];
    },
    async closeBundle(): Promise<void> {
      await watched?.close();
      watched = undefined;
    },
  };
}
