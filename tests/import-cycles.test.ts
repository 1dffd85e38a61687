// The engine's files and folders form layers: nothing imports, even indirectly, something that imports it.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

type Import = [from: string, to: string];

const repository = path.join(import.meta.dirname, '..');

/** The relative imports in a file, including those of types and `import()`. */
function importsIn(file: string, code: string): Import[] {
  return ts
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => [file, path.posix.join(path.posix.dirname(file), fileName)]);
}

/** The imports along one cycle among the groups that `groupOf` puts files in, or none if there is no cycle. */
function findCycle(imports: Import[], groupOf: (file: string) => string): Import[] {
  const crossing = imports.filter(([from, to]) => groupOf(from) !== groupOf(to));
  const cleared = new Set<string>();
  function search(group: string, route: Import[]): Import[] {
    const start = route.findIndex(([from]) => groupOf(from) === group);
    if (start >= 0) return route.slice(start);
    if (cleared.has(group)) return [];
    for (const step of crossing.filter(([from]) => groupOf(from) === group)) {
      const cycle = search(groupOf(step[1]), [...route, step]);
      if (cycle.length > 0) return cycle;
    }
    cleared.add(group);
    return [];
  }
  return crossing.map(([from]) => search(groupOf(from), [])).find((cycle) => cycle.length > 0) ?? [];
}

const byFile = (file: string) => file;
const byFolder = path.posix.dirname;

const engineImports = ['runtime', 'saves', 'tools']
  .flatMap((folder) =>
    readdirSync(path.join(repository, folder), { recursive: true, encoding: 'utf8' }).map(
      (name) => `${folder}/${name.replaceAll(path.sep, '/')}`,
    ),
  )
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
  .flatMap((file) => importsIn(file, readFileSync(path.join(repository, file), 'utf8')));

test('no files import each other', () => {
  expect(engineImports).toContainEqual(['tools/cli/cli.ts', 'tools/cli/build.ts']);
  expect(findCycle(engineImports, byFile)).toEqual([]);
});

test('no folders import each other', () => {
  expect(findCycle(engineImports, byFolder)).toEqual([]);
});

test.each([
  "import type { A } from '../a/one.ts';",
  "export * from '../a/one.ts';",
  "const load = () => import('../a/one.ts');",
  "type A = typeof import('../a/one.ts');",
])('a cycle is found through %s', (code) => {
  const back = importsIn('b/two.ts', code);
  expect(findCycle([['a/one.ts', 'b/two.ts'], ...back], byFile)).toHaveLength(2);
  expect(findCycle([['a/other.ts', 'b/two.ts'], ...back], byFile)).toEqual([]);
  expect(findCycle([['a/other.ts', 'b/two.ts'], ...back], byFolder)).toHaveLength(2);
});
