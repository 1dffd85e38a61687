// A screen is laid out for the font of its own game, which that game names in style.css.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readExactly } from '../project/files.ts';
import { conflictsIn, writeNewFiles } from './write-files.ts';

interface Manifest {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

function textOf(root: string, file: string): string | undefined {
  const full = path.join(root, file);
  return existsSync(full) ? readFileSync(full, 'utf8').replace(/^\uFEFF/, '') : undefined;
}

const withoutComments = (styles: string = ''): string => styles.replaceAll(/\/\*.*?\*\//gs, '');
const fontIn = (styles: string): string | undefined => /--gameflag-font\s*:([^;}]+)/.exec(styles)?.[1].trim();

/** The packages of a manifest from which a style sheet takes files, with their versions. */
export function packagesIn(
  styles: string,
  { dependencies, devDependencies }: Manifest,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries({ ...dependencies, ...devDependencies }).filter(([name]) =>
      ["'", '"', '('].some((opening) => styles.includes(`${opening}${name}/`)),
    ),
  );
}

/** Returns whether the game lacked any of them. */
function addPackages(root: string, packages: Record<string, string>): boolean {
  const manifest = JSON.parse(textOf(root, 'package.json') ?? '{}') as Manifest;
  const has = { ...manifest.dependencies, ...manifest.devDependencies };
  if (Object.keys(packages).every((name) => name in has)) return false;
  manifest.dependencies = { ...packages, ...manifest.dependencies };
  writeFileSync(path.join(root, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  return true;
}

/** Gives the game in `root` the font of the game in `from`, unless it has chosen one. Returns what to tell its author. */
export function bringFont(from: string, root: string): string[] {
  const theirs = withoutComments(textOf(from, 'style.css'));
  const styles = textOf(root, 'style.css');
  const [font, chosen] = [fontIn(theirs), fontIn(withoutComments(styles))];
  if (!font || font === chosen) return [];
  if (chosen)
    return [`It was laid out for the font ${font}. This game keeps its own, so see that the text fits.`];

  const faces = (theirs.match(/@font-face\s*\{[^}]*\}|@import[^\n]*/g) ?? []).join('\n\n');
  const files = new Map(
    Array.from(faces.matchAll(/url\(\s*['"]?([^'")]+)/g), ([, url]) => url)
      .filter((url) => !url.includes('..') && existsSync(path.join(from, url)))
      .map((url) => path.posix.join('.', url))
      .map((file) => [file, Buffer.from(readExactly(from, file, Infinity))]),
  );
  if (styles === undefined || conflictsIn(root, files).length > 0)
    return [
      `It was laid out for the font ${font}. To use that, copy it from ${path.join(from, 'style.css')}.`,
    ];

  writeNewFiles(root, files);
  // An @import counts only before every other rule.
  const imports = styles.match(/^@import.*\r?\n/gm)?.join('') ?? '';
  const parts = [
    imports,
    faces,
    styles.replaceAll(/^@import.*\r?\n/gm, ''),
    `#game {\n  --gameflag-font: ${font};\n}`,
  ];
  writeFileSync(
    path.join(root, 'style.css'),
    `${parts
      .map((part) => part.trim())
      .filter(Boolean)
      .join('\n\n')}\n`,
  );
  const isNew = addPackages(
    root,
    packagesIn(faces, JSON.parse(textOf(from, 'package.json') ?? '{}') as Manifest),
  );
  return [`Set the game's font to ${font} in style.css.${isNew ? ' Run "npm install" to fetch it.' : ''}`];
}
