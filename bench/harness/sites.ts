// Builds each subject's page with Vite, as its author would ship it, and serves them all from one folder.

import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build, preview, type PreviewOptions, type PreviewServer } from 'vite';
import { gameflag } from '../../tools/vite/index.ts';

export const BENCH: string = path.resolve(import.meta.dirname, '..');

/** Without these headers, the browser rounds `performance.now()` to a tenth of a millisecond. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export interface Sites {
  folder: string;
  /** The address of a script or a game's folder, given by its path from `bench/`, with any `#` part. */
  urlOf(source: string): Promise<string>;
  close(): Promise<void>;
}

/** Installs the peers unless they are there, and returns their versions. */
export function installPeers(): Record<string, string> {
  const peers = path.join(BENCH, 'peers');
  const read = (file: string): any => JSON.parse(readFileSync(path.join(peers, file), 'utf8'));
  const versions: Record<string, string> = read('package.json').dependencies;
  const isInstalled = Object.entries(versions).every(([name, version]) => {
    const file = `node_modules/${name}/package.json`;
    return existsSync(path.join(peers, file)) && read(file).version === version;
  });
  if (!isInstalled)
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: peers, stdio: ['ignore', 2, 2] });
  return versions;
}

/** A copy of the one-sprite game with our own game's page, which hands `mount` the save slots. */
export function withSaveSlots({ folder }: Sites): string {
  const game = path.join(folder, 'one-sprite-with-saves');
  cpSync(path.join(BENCH, 'games/one-sprite'), game, { recursive: true });
  const page = readFileSync(path.join(BENCH, '../index.html'), 'utf8');
  writeFileSync(path.join(game, 'index.html'), page.replaceAll(/<link .*>/g, ''));
  return game;
}

/** A copy of the game with a stage, whose screen imports zod's smaller form. */
export function withZodMini({ folder }: Sites): string {
  const game = path.join(folder, 'one-stage-with-zod-mini');
  cpSync(path.join(BENCH, 'games/one-stage'), game, { recursive: true });
  const screen = path.join(game, 'screens/title.ts');
  writeFileSync(screen, readFileSync(screen, 'utf8').replace("from 'zod'", "from 'zod/mini'"));
  return game;
}

async function buildInto(outDir: string, source: string, minify: boolean): Promise<void> {
  const common = { configFile: false, logLevel: 'error', base: './' } as const;
  if (!source.endsWith('.ts')) {
    await build({ ...common, root: source, plugins: [gameflag()], build: { outDir, minify } });
    return;
  }
  const rolldownOptions = { input: source, output: { entryFileNames: 'assets/main.js' } };
  await build({ ...common, root: path.dirname(source), build: { outDir, minify, rolldownOptions } });
  writeFileSync(
    path.join(outDir, 'index.html'),
    '<!doctype html><body><script type="module" src="assets/main.js"></script>',
  );
}

/** It gzips what it sends. */
export function serveFolder(folder: string, https?: PreviewOptions['https']): Promise<PreviewServer> {
  return preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    root: folder,
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0, headers: ISOLATION, https },
  });
}

export async function openSites(minify: boolean): Promise<Sites> {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'gameflag-bench-')));
  const built: string[] = [];
  const server = await serveFolder(folder);
  return {
    folder,
    async urlOf(address): Promise<string> {
      const [source, hash = ''] = address.split('#');
      if (!built.includes(source))
        await buildInto(
          path.join(folder, String(built.push(source) - 1)),
          path.resolve(BENCH, source),
          minify,
        );
      return `${server.resolvedUrls!.local[0]}${built.indexOf(source)}/index.html#${hash}`;
    },
    async close(): Promise<void> {
      await server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
