// Runs a project's TypeScript in Node, through Vite, so that a screen may import whatever it may in a build.

import path from 'node:path';
import {
  createServer,
  createServerModuleRunner,
  type DevEnvironment,
  type FetchResult,
  normalizePath,
} from 'vite';
import type { EvaluatedModuleNode, ModuleEvaluator } from 'vite/module-runner';
import type { Fault } from '../../runtime/faults/fault.ts';
import { faultInSource } from './files.ts';
import { createEvaluator } from './module-evaluator.ts';
import { ownModule, resolveOwnPackage } from './own-package.ts';

export interface Modules {
  load(file: string): Promise<{ default?: unknown }>;
  /** Later loads run every module afresh. Files named here are also read again. */
  reset(changedFiles?: readonly string[]): void;
  /** Later loads run the game's own modules afresh, and reuse the runtime, packages and compiled code. */
  resetGame(): void;
  close(): Promise<void>;
}

const RUNTIME_FOLDER = `${path.posix.dirname(ownModule('runtime/index'))}/`;
const compiledRuntime = new Map<string, FetchResult>();

/** Compiling the runtime is most of the time that a small game takes to load, so a process does it once. */
function reuseCompiledRuntime(environment: DevEnvironment): void {
  const compile = environment.fetchModule.bind(environment);
  // Only a runtime outside the project has such addresses. One inside it may be edited, and is not reused.
  const prefix = path.posix.join('/@fs', RUNTIME_FOLDER);
  // The compiled imports differ by which packages Vite compiles too.
  const variant = String(environment.config.resolve.noExternal);
  environment.fetchModule = async (url, importer, options): Promise<FetchResult> => {
    if (!url.startsWith(prefix)) return compile(url, importer, options);
    if (options?.cached) return { cache: true };
    const key = `${variant} ${url}`;
    if (!compiledRuntime.has(key)) compiledRuntime.set(key, await compile(url, importer, options));
    return compiledRuntime.get(key)!;
  };
}

/** Whether a module is the game's own, and not the runtime's or a package's. */
export function isGameModule({ file, meta }: Readonly<EvaluatedModuleNode>): boolean {
  const isPackage = file.includes('/node_modules/') || !meta || 'externalize' in meta;
  return !isPackage && !file.startsWith(RUNTIME_FOLDER);
}

/** `innerEvaluator` runs each module's code, in place of Vite's default. */
export async function openModules(root: string, innerEvaluator?: ModuleEvaluator): Promise<Modules> {
  const { NODE_ENV } = process.env;
  const server = await createServer({
    root,
    configFile: false,
    envDir: false,
    logLevel: 'silent',
    appType: 'custom',
    plugins: [resolveOwnPackage()],
    optimizeDeps: { noDiscovery: true },
    ssr: { noExternal: ['gameflag'] },
    server: { middlewareMode: true, ws: false, hmr: false, watch: null },
  });
  // Starting a server sets NODE_ENV, which would make a later build in this process a development build.
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  const environment = server.environments.ssr;
  const evaluator = createEvaluator(innerEvaluator);
  reuseCompiledRuntime(environment);
  const runner = createServerModuleRunner(environment, {
    evaluator,
    hmr: false,
    sourcemapInterceptor: 'prepareStackTrace',
  });
  return {
    load: (file) => runner.import(normalizePath(path.join(root, file))),
    reset(changedFiles = []): void {
      for (const file of changedFiles) environment.moduleGraph.onFileChange(normalizePath(file));
      runner.clearCache();
    },
    resetGame(): void {
      for (const module of runner.evaluatedModules.idToModuleMap.values()) {
        if (!isGameModule(module)) continue;
        Object.assign(module, { evaluated: false, promise: undefined, exports: undefined });
      }
    },
    async close(): Promise<void> {
      await evaluator.finishImports();
      await runner.close();
      await server.close();
    },
  };
}

/** Places an error at the first line of the project's own code that its message or stack names. */
export function faultOfError(root: string, error: unknown, fallbackFile: string): Fault {
  const { message = String(error), stack = '' } = error as Partial<Error>;
  const plain = message
    // oxlint-disable-next-line no-control-regex -- the compiler colours its messages
    .replaceAll(/\u001b\[[\d;]*m/g, '')
    // Vite rewrites each use of an imported name. This restores the name that the author wrote.
    .replaceAll(/\(0 ?, __vite_ssr_import_\d+__\.([\w$]+)\)|__vite_ssr_import_\d+__\./g, '$1')
    // The compiler gives a path from the working folder, which may not be the project's root.
    .replace(/(?<=╭─\[ ).+(?=:\d+:\d+)/, (file) => normalizePath(path.resolve(file)))
    .replaceAll(`${normalizePath(root)}/`, '');
  const summary = /\[[A-Z_]+\] (?:Error: )?(.*)/.exec(plain)?.[1] ?? plain.split('\n')[0];
  const trail = `${plain}\n${normalizePath(stack).replaceAll(`${normalizePath(root)}/`, '')}`;
  const place = /(?<=^|[\s([])(screens\/[^:\n]+|game\.ts):(\d+):(\d+)/m.exec(trail);
  const missing = /(?:load url|find (?:module|package)) '?([^\s']+).*?(?: in | from )'?([^']+?\.[jt]s)/.exec(
    plain,
  );
  if (missing)
    return faultInSource(
      root,
      [missing[2], fallbackFile],
      missing[1],
      `cannot import "${missing[1]}": no such file or package`,
    );
  if (!place) return { file: fallbackFile, line: 1, column: 1, message: summary };
  const atLine = faultInSource(
    root,
    [place[1]],
    new RegExp(`(?<=^(?:.*\\r?\\n){${Number(place[2]) - 1}}).`),
    summary,
  );
  return { ...atLine, line: Number(place[2]), column: Number(place[3]) };
}
