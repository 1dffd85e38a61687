import type { Plugin, ResolvedConfig } from 'vite';
import { formatFault, throwFaults } from '../../runtime/faults/fault.ts';
import { checkProject } from '../check/check-project.ts';
import { offlinePlugin } from '../offline/offline-plugin.ts';
import { type LoadedProject, loadProject } from '../project/load-project.ts';
import { catalogFiles } from './catalog-files.ts';
import { builtSource, MANIFEST_FILTER, resolveManifest } from './manifest.ts';
import { shippedFiles } from './shipped-files.ts';

/** "Browsers" in docs/players.md says what sets each of these. */
const OLDEST_BROWSERS = ['chrome110', 'edge110', 'firefox125', 'safari16.4', 'ios16.4'];

/** A build stops at whatever `gameflag check` would, in the same words. */
export function buildPlugins(): Plugin[] {
  let config: ResolvedConfig;
  let loaded: LoadedProject;
  const plugin: Plugin = {
    name: 'gameflag:build',
    apply: 'build',
    // Nothing is inlined as a `data:` address, which a Content-Security-Policy may forbid.
    config: ({ build }) => ({
      base: './',
      define: { 'import.meta.isBuiltGame': 'true' },
      build: {
        target: build?.target === undefined ? OLDEST_BROWSERS : undefined,
        modulePreload: { polyfill: false },
        assetsInlineLimit: 0,
        rolldownOptions: { checks: { bundlerTimings: false } },
      },
    }),
    configResolved: (resolved) => void (config = resolved),
    async buildStart(): Promise<void> {
      loaded = await loadProject(config.root);
      const faults = await checkProject(loaded);
      for (const warning of faults.filter((fault) => fault.isWarning))
        config.logger.warn(formatFault(warning));
      throwFaults(faults.filter((fault) => !fault.isWarning));
    },
    resolveId: resolveManifest,
    load: { filter: MANIFEST_FILTER, handler: (id) => builtSource(loaded, id) },
    async generateBundle(): Promise<void> {
      const files = await shippedFiles(loaded.root, (message) => config.logger.warn(message));
      for (const [fileName, source] of [...files, ...catalogFiles(loaded)]) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
  return [plugin, offlinePlugin(() => loaded)];
}
