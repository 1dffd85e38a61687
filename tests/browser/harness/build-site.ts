import path from 'node:path';
import { build } from 'vite';
import { gameflag } from '../../../tools/vite/index.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** This repository, which is also a game. */
export const OUR_GAME: string = path.resolve(import.meta.dirname, '../../..');

export interface BuiltSite {
  folder: string;
  /** For each script, by its path in the site, the source files that went into it. */
  sources: Map<string, string[]>;
}

export async function buildSite(game: string): Promise<BuiltSite> {
  const folder = temporaryFolder();
  const result = await build({
    root: game,
    configFile: false,
    logLevel: 'error',
    plugins: [gameflag()],
    build: { outDir: folder, emptyOutDir: true },
  });
  const files = [result].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
  const scripts = files.filter((file) => file.type === 'chunk');
  return { folder, sources: new Map(scripts.map((script) => [script.fileName, script.moduleIds])) };
}
