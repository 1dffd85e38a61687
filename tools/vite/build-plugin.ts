import type { Plugin, ResolvedConfig } from 'vite';
import { formatFault, throwFaults } from '../../runtime/faults/fault.ts';
import { checkProject } from '../check/check-project.ts';
import { cutFonts } from '../fonts/cut-fonts.ts';
import { offlinePlugin } from '../offline/offline-plugin.ts';
import { type LoadedProject, loadProject } from '../project/load-project.ts';
import { catalogFiles } from './catalog-files.ts';
import { builtSource, MANIFEST_FILTER, resolveManifest } from './manifest.ts';
import { pageTexts } from './page-files.ts';
import { preloadPlugin } from './preload-plugin.ts';
import { readShipAsIs } from './ship-as-is.ts';
import { shippedFiles } from './shipped-files.ts';
import { stageIndexPlugin } from './stage-indexes.ts';

/** "Browsers" in docs/players.md says what sets each of these. */
const OLDEST_BROWSERS = ['chrome110', 'edge110', 'firefox125', 'safari16.4', 'ios16.4'];

/** Without this file, GitHub Pages drops every folder that starts with "_". */
const NO_JEKYLL = '.nojekyll';

function describeLeftOut(files: string[]): string {
  return [
    'Left out, since the game does not load them ("shipAsIs" in game.ts ships a file anyway):',
    ...files.map((file) => `  ${file}`),
  ].join('\n');
}

/** A build stops at whatever `gameflag check` would, in the same words. */
export function buildPlugins(): Plugin[] {
  let config: ResolvedConfig;
  let loaded: LoadedProject;
  let reads: Set<string>;
  let leftOut: string[] = [];
  let spareFonts: ReadonlySet<string>;
  const warn = (message: string): void => config.logger.warn(message);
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
      reads = new Set();
      const faults = await checkProject(loaded, { reads });
      for (const warning of faults.filter((fault) => fault.isWarning)) warn(formatFault(warning));
      throwFaults(faults.filter((fault) => !fault.isWarning));
    },
    resolveId: resolveManifest,
    load: { filter: MANIFEST_FILTER, handler: (id) => builtSource(loaded, id) },
    generateBundle: {
      // Vite's own plugins write the page in this hook.
      order: 'post',
      async handler(_, bundle): Promise<void> {
        const isAsIs = readShipAsIs(loaded, warn);
        const shipped = await shippedFiles(loaded.root, {
          reads,
          pageTexts: pageTexts(this, bundle, config),
          isAsIs,
          warn,
          onLeftOut: (files) => void (leftOut = files),
        });
        const files = new Map([...shipped, ...catalogFiles(loaded), [NO_JEKYLL, new Uint8Array()]]);
        const { languages } = loaded.project.game;
        const fonts = await cutFonts(bundle, { files, languages, isAsIs, warn });
        spareFonts = fonts.spare;
        for (const [fileName, source] of [...files, ...fonts.added])
          this.emitFile({ type: 'asset', fileName, source });
      },
    },
    // After Vite's list of what it wrote, where it would be missed.
    closeBundle(): void {
      if (leftOut.length > 0) config.logger.info(describeLeftOut(leftOut));
    },
  };
  return [
    plugin,
    stageIndexPlugin(() => loaded),
    preloadPlugin(() => loaded),
    offlinePlugin(
      () => loaded,
      () => spareFonts,
    ),
  ];
}
