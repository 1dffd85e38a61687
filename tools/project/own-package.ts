// Where this copy of the package is. The tools run from TypeScript in this repository, and from the
// compiled `lib/` everywhere else.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

const thisFile = fileURLToPath(import.meta.url);
const extension = path.extname(thisFile);
const codeRoot = path.resolve(thisFile, '../../..');

export const packageRoot: string = extension === '.ts' ? codeRoot : path.dirname(codeRoot);

export const packageJson: {
  version: string;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
} = JSON.parse(readFileSync(path.join(packageRoot, 'package.json'), 'utf8'));

/** The path of one of the package's modules, given without its extension. */
export function ownModule(name: string): string {
  return normalizePath(path.join(codeRoot, name + extension));
}

const ENTRIES: Record<string, string> = {
  gameflag: 'runtime/index',
  'gameflag/browser': 'runtime/browser/index',
  'gameflag/saves': 'saves/index',
};

/** Makes a game use the very runtime that these tools came with. */
export function resolveOwnPackage(): Plugin {
  return {
    name: 'gameflag:package',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^gameflag(\/|$)/ },
      handler: (id): string | undefined => (id in ENTRIES ? ownModule(ENTRIES[id]) : undefined),
    },
  };
}
