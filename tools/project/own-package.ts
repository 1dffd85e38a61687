// Where this copy of the package is. The tools run from TypeScript in this repository, and from the
// compiled `lib/` everywhere else.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rolldown, type UserConfig } from 'vite';

const thisFile = fileURLToPath(import.meta.url);
const extension = path.extname(thisFile);
const codeRoot = path.resolve(thisFile, '../../..');

export const packageRoot: string = extension === '.ts' ? codeRoot : path.dirname(codeRoot);

export const packageJson: {
  version: string;
  files: string[];
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
} = JSON.parse(readFileSync(path.join(packageRoot, 'package.json'), 'utf8'));

/** The path of one of the package's modules, given without its extension. */
export function ownModule(name: string): string {
  return normalizePath(path.join(codeRoot, name + extension));
}

export const OWN_PACKAGE_PLUGIN = 'gameflag:package';

const ENTRIES: Record<string, string> = {
  gameflag: 'runtime/index',
  'gameflag/browser': 'runtime/browser/index',
  'gameflag/saves': 'saves/index',
};

/** The version of zod that a project would import. Undefined if it has none, as before `npm install`. */
export function installedZod(folder: string): string | undefined {
  const manifest = path.join(folder, 'node_modules/zod/package.json');
  if (existsSync(manifest)) return JSON.parse(readFileSync(manifest, 'utf8')).version;
  return folder === path.dirname(folder) ? undefined : installedZod(path.dirname(folder));
}

/**
 * Resolves "gameflag" to the runtime that these tools came with, and makes the game and the runtime use one
 * copy of zod.
 */
export function resolveOwnPackage(): Plugin {
  let lendsZod = false;
  return {
    name: OWN_PACKAGE_PLUGIN,
    enforce: 'pre',
    config({ root = '.' }): UserConfig {
      lendsZod = !installedZod(path.resolve(root))?.startsWith('4.');
      // Node would look for an external zod beside the screen that imports it, without asking this plugin.
      return lendsZod ? { ssr: { noExternal: ['zod'] } } : { resolve: { dedupe: ['zod'] } };
    },
    resolveId: {
      filter: { id: /^(gameflag|zod)(\/|$)/ },
      async handler(id): Promise<Rolldown.ResolveIdResult> {
        if (id in ENTRIES) return ownModule(ENTRIES[id]);
        return lendsZod && id.startsWith('zod') ? this.resolve(id, thisFile) : undefined;
      },
    },
  };
}
