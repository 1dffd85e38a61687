// What a screen imports, and what it may: "gameflag", packages, its own folder and `_shared`.

import { statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { folderOf, resolvePath } from '../../runtime/assets/asset.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { isCode } from '../project/files.ts';
import { type Node, parentOf, readSource, type Source, stringOf, textOf } from './source.ts';

/** The project's file that an import names, or undefined for a package. */
export function resolveImport(root: string, importer: string, specifier: string): string | undefined {
  if (!/^[./]/.test(specifier)) return undefined;
  const named = resolvePath(folderOf(importer), specifier.replace(/\?.*/, ''));
  const endings = ['', '.ts', '.js', '/index.ts', '/index.js'];
  const candidates = [...endings.map((ending) => named + ending), named.replace(/\.js$/, '.ts')];
  const isFile = (file: string): boolean => {
    try {
      return statSync(path.join(root, file)).isFile();
    } catch {
      return false;
    }
  };
  return candidates.find(isFile);
}

/** `Object.keys(import.meta.glob('/stages/…'))`, which Vite turns into a list of names that imports nothing. */
export function listsStageFiles(source: Source, node: Node): boolean {
  if (node.type !== 'CallExpression' || textOf(source, node.callee) !== 'import.meta.glob') return false;
  const parent = parentOf(node);
  const isForKeys = parent?.type === 'CallExpression' && textOf(source, parent.callee) === 'Object.keys';
  return isForKeys && node.arguments.length > 0 && !!stringOf(node.arguments[0])?.startsWith('/stages/');
}

function specifiersIn(source: Source): Node[] {
  return source.nodes.flatMap((node): Node[] => {
    if (listsStageFiles(source, node)) return [];
    if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression')
      return node.callee.object.type === 'MetaProperty' ? node.arguments.slice(0, 1) : [];
    return 'source' in node && node.source ? [node.source] : [];
  });
}

/** The screen that a file belongs to. A name that starts with "_" is shared. */
function ownerOf(file: string): string | undefined {
  const [top, name, ...rest] = file.split('/');
  if (top !== 'screens') return undefined;
  return rest.length > 0 ? name : name?.replace(/\.[^.]+$/, '');
}

function whyForbidden(root: string, importer: string, specifier: string): string | undefined {
  if (specifier.startsWith('gameflag/'))
    return `a screen cannot import "${specifier}"; use what main is given, such as openMenu() and checkpoint()`;
  if (isBuiltin(specifier) && specifier.startsWith('node:'))
    return `a browser has no "${specifier}"; read data from a stage or a table`;
  const file = resolveImport(root, importer, specifier);
  if (file === undefined) return undefined;
  const owner = ownerOf(file);
  if (owner === undefined)
    return `${file} is outside screens/, so it would not be copied with the screen; move code to screens/_shared/, and read data as a stage or a table`;
  if (owner.startsWith('_') || owner === ownerOf(importer)) return undefined;
  return `this imports the screen "${owner}"; move what they share to screens/_shared/, and pass values in flags`;
}

export function checkImports(root: string, source: Source): Fault[] {
  return specifiersIn(source).flatMap((node) => {
    const specifier = stringOf(node);
    const message =
      specifier === undefined || specifier.includes('*')
        ? 'a computed import could reach another screen; name each file in full'
        : whyForbidden(root, source.file, specifier);
    return message ? source.fault(node, message) : [];
  });
}

/** A module and all the code that it imports, directly or not. Forbidden imports are not followed. */
export function reachedFrom(root: string, entry: string): Source[] {
  const files = new Set([entry]);
  const sources: Source[] = [];
  for (const file of files) {
    const source = readSource(root, file);
    sources.push(source);
    for (const specifier of specifiersIn(source).flatMap((node) => stringOf(node) ?? [])) {
      const target = resolveImport(root, file, specifier);
      if (target && isCode(target) && !whyForbidden(root, file, specifier)) files.add(target);
    }
  }
  return sources;
}
