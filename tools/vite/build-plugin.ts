import type { Plugin, ResolvedConfig } from 'vite';
import { formatFault, throwFaults } from '../../runtime/faults/fault.ts';
import { checkProject } from '../check/check-project.ts';
import { type LoadedProject, loadProject } from '../project/load-project.ts';
import { builtSource, MANIFEST_FILTER, resolveManifest } from './manifest.ts';
import { shippedFiles } from './shipped-files.ts';

/** A build stops at whatever `gameflag check` would, in the same words. */
export function buildPlugin(): Plugin {
  let config: ResolvedConfig;
  let loaded: LoadedProject;
  return {
    name: 'gameflag:build',
    apply: 'build',
    // Nothing is inlined as a `data:` address, which a Content-Security-Policy may forbid.
    config: () => ({
      base: './',
      define: { 'import.meta.isBuiltGame': 'true' },
      build: {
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
      for (const [fileName, source] of await shippedFiles(loaded.root)) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
