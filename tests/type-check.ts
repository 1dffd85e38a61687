import path from 'node:path';
import ts from 'typescript';

export const REPOSITORY = path.resolve(import.meta.dirname, '..');

const { config } = ts.readConfigFile(path.join(REPOSITORY, 'tsconfig.json'), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, REPOSITORY);

/** The source file behind each of the package's entries. */
export const ENTRIES = Object.fromEntries(
  Object.entries(options.paths!).map(([entry, [file]]) => [entry, path.join(REPOSITORY, file)]),
);

/** Parsing is most of the time that a small program takes, and the repository does not change during a run. */
const parsedFiles = new Map<string, ts.SourceFile | undefined>();
const host = ts.createCompilerHost(options);
const { getSourceFile } = host;
host.getSourceFile = (file, ...rest) => {
  if (!path.resolve(file).startsWith(REPOSITORY + path.sep)) return getSourceFile(file, ...rest);
  if (!parsedFiles.has(file)) parsedFiles.set(file, getSourceFile(file, ...rest));
  return parsedFiles.get(file);
};

/** Compiles files that may be anywhere, against this repository's source and with its settings. */
export function compile(files: string[], overrides: ts.CompilerOptions = {}): ts.Program {
  const paths = { ...options.paths, vitest: ['./node_modules/vitest/dist/index.d.ts'] };
  const typeRoots = [path.join(REPOSITORY, 'node_modules/@types')];
  return ts.createProgram(files, { ...options, ...overrides, paths, typeRoots }, host);
}
