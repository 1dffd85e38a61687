import path from 'node:path';
import ts from 'typescript';

export const REPOSITORY = path.resolve(import.meta.dirname, '..');

const { config } = ts.readConfigFile(path.join(REPOSITORY, 'tsconfig.json'), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, REPOSITORY);

/** The source file behind each of the package's entries. */
export const ENTRIES = Object.fromEntries(
  Object.entries(options.paths!).map(([entry, [file]]) => [entry, path.join(REPOSITORY, file)]),
);

/** Compiles files that may be anywhere, against this repository's source and with its settings. */
export function compile(files: string[], overrides: ts.CompilerOptions = {}): ts.Program {
  const paths = { ...options.paths, vitest: ['./node_modules/vitest/dist/index.d.ts'] };
  return ts.createProgram(files, {
    ...options,
    ...overrides,
    paths,
    typeRoots: [path.join(REPOSITORY, 'node_modules/@types')],
  });
}
