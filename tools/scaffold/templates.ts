// What a new project holds, worked out in memory.

import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { filesUnder, isCode, isGameCode } from '../project/files.ts';
import { loadProject } from '../project/load-project.ts';
import { packageJson, packageRoot } from '../project/own-package.ts';
import { ENGINE_TARBALL, packEngine } from './engine-tarball.ts';
import { packagesIn } from './font.ts';
import { screenNamed } from './plan-copy.ts';
import { screenFiles } from './screen-files.ts';
import type { FileSet } from './write-files.ts';

/** The demo is our own game, so that there is no second copy to keep up to date. */
export const TEMPLATES: Record<string, string> = {
  blank: path.join(packageRoot, 'templates/blank'),
  novel: path.join(packageRoot, 'templates/novel'),
  rpg: path.join(packageRoot, 'templates/rpg'),
  demo: packageRoot,
};

/** The RPG has no code of its own: it gets these screens of our game. */
const RPG_SCREENS = ['title', 'field', 'battle', 'shop', 'bag'];

/** Stands for the project's name in `templates/`. */
const PLACEHOLDER = 'My game';

const ESCAPES: Record<string, (name: string) => string> = {
  '.ts': (name) => JSON.stringify(name).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'"),
  '.json': (name) => JSON.stringify(name).slice(1, -1),
  '.html': (name) => name.replaceAll(/[&<>"%]/g, (mark) => `&#${mark.charCodeAt(0)};`),
  '.md': (name) => name.replaceAll(/[\\`*_[\]<>&#~]/g, '\\$&').replaceAll(/\s/g, ' '),
};

/** npm takes only a few ASCII characters in a name. */
function slugOf(name: string): string {
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return (
    plain
      .slice(0, 100)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'game'
  );
}

function withName(file: string, bytes: Buffer, name: string): Buffer {
  const escape = ESCAPES[path.extname(file)];
  return escape ? Buffer.from(bytes.toString().replaceAll(PLACEHOLDER, () => escape(name))) : bytes;
}

function manifest(name: string, styles: string): string {
  const { dependencies, devDependencies } = packageJson;
  const contents = {
    name: slugOf(name),
    private: true,
    type: 'module',
    scripts: {
      start: 'gameflag dev --open',
      edit: 'gameflag edit',
      check: 'gameflag check && tsc',
      test: 'vitest run --passWithNoTests',
      build: 'gameflag build',
    },
    dependencies: {
      ...packagesIn(styles, packageJson),
      gameflag: `file:${ENGINE_TARBALL}`,
      zod: dependencies.zod,
    },
    devDependencies: { typescript: devDependencies.typescript, vitest: devDependencies.vitest },
  };
  return `${JSON.stringify(contents, null, 2)}\n`;
}

async function rpgScreens(): Promise<[string, Buffer][]> {
  const ours = await loadProject(packageRoot);
  return RPG_SCREENS.flatMap((name) => [...screenFiles(ours.root, screenNamed(ours, name))]);
}

export async function projectFiles(template: string, name: string): Promise<FileSet> {
  const root = TEMPLATES[template];
  const common = path.join(packageRoot, 'templates/every-project');
  const files = new Map<string, Buffer>(template === 'rpg' ? await rpgScreens() : []);
  function addFile(folder: string, file: string, as: string = file): void {
    files.set(as, withName(as, readFileSync(path.join(folder, file)), name));
  }

  for (const file of [
    'game.ts',
    'icon.png',
    'index.html',
    'style.css',
    ...filesUnder(root, 'screens'),
    ...filesUnder(root, 'stages'),
    ...filesUnder(root, 'translations'),
  ]) {
    // Our game's tests need parts of this repository that a project does not have.
    if (template === 'blank' || !isCode(file) || isGameCode(file)) addFile(root, file);
  }
  if (template === 'novel') addFile(root, 'game.json');
  addFile(template === 'novel' || template === 'rpg' ? root : common, 'README.md');
  addFile(common, 'tsconfig.json');
  // npm packs no file named .gitignore.
  addFile(common, 'gitignore', '.gitignore');

  // Games on one site, such as itch.io, share a browser's storage, so the name alone will not do.
  const id = `${slugOf(name)}.${randomUUID()}`;
  files.set('game.ts', Buffer.from(String(files.get('game.ts')).replace(/\bid: '[^']*'/, `id: '${id}'`)));
  files.set('package.json', Buffer.from(manifest(name, String(files.get('style.css')))));
  files.set(ENGINE_TARBALL, await packEngine());
  return files;
}
