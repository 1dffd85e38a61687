// `gameflag/vite`: makes a game's folder into a site.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { throwFaults } from '../../runtime/stages/fault.ts';
import { loadProject } from '../project/load-project.ts';
import { resolveOwnPackage } from '../project/own-package.ts';
import { MANIFEST_ID, manifestSource } from './manifest.ts';
import { shippedFiles } from './shipped-files.ts';

export function gameflag(): Plugin[] {
  let root = '';
  let isDev = false;
  const game: Plugin = {
    name: 'gameflag',
    config: () => ({
      base: './',
      appType: 'mpa',
      build: { modulePreload: { polyfill: false }, assetsInlineLimit: 0 },
      optimizeDeps: {
        noDiscovery: true,
        include: ['zod', 'zod/mini', 'zod/v4/core', 'jsonc-parser', 'idb-keyval'],
      },
    }),
    configResolved(config): void {
      root = config.root;
      isDev = config.command === 'serve';
    },
    resolveId: (id) => (id === MANIFEST_ID ? `\0${id}` : undefined),
    async load(id): Promise<string | undefined> {
      if (id !== `\0${MANIFEST_ID}`) return undefined;
      const loaded = await loadProject(root);
      throwFaults(loaded.faults);
      return manifestSource(loaded, isDev);
    },
    hotUpdate({ file }): [] | undefined {
      if (!/^(screens|stages|game\.ts)/.test(path.relative(root, file))) return undefined;
      this.environment.moduleGraph.invalidateAll();
      this.environment.hot.send({ type: 'full-reload' });
      return [];
    },
    generateBundle(): void {
      for (const fileName of shippedFiles(root)) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(path.join(root, fileName)) });
      }
    },
  };
  return [resolveOwnPackage(), game];
}
