// A game written against a release must keep working, so a change to the public types has to be seen.
// After adding to them on purpose: npx vitest run tests/public-types -u

import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { compile, ENTRIES } from './type-check.ts';

/** A game only passes these on, so what is in them is not promised. */
const OPAQUE = ['Project', 'SaveStore', 'TileMapData'];

const declarationOf = (file: string) => file.replaceAll(path.sep, '/').replace(/\.ts$/, '.d.ts');

/** The package's declaration files, as a program that exists only in memory. */
function publishedTypes(): ts.Program {
  const files = new Map<string, string>();
  const overrides = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    removeComments: true,
  };
  const source = compile(Object.values(ENTRIES), overrides);
  source.emit(undefined, (file, text) => files.set(file, text));
  const host = ts.createCompilerHost(source.getCompilerOptions());
  const { fileExists, readFile } = host;
  host.fileExists = (file) => files.has(file) || (!files.has(declarationOf(file)) && fileExists(file));
  host.readFile = (file) => files.get(file) ?? readFile(file);
  return ts.createProgram(Object.values(ENTRIES).map(declarationOf), source.getCompilerOptions(), host);
}

test('the public types are as they were', async () => {
  const program = publishedTypes();
  const checker = program.getTypeChecker();
  const reached = new Set<ts.Node>();

  function reach(symbol: ts.Symbol | undefined): void {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    if (OPAQUE.includes(target?.name ?? '')) return;
    for (const declaration of target?.declarations ?? []) {
      const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      const isOurs =
        statement.parent &&
        ts.isSourceFile(statement.parent) &&
        !statement.parent.fileName.includes('node_modules');
      if (!isOurs || reached.has(statement)) continue;
      reached.add(statement);
      walk(statement);
    }
  }
  function walk(node: ts.Node): void {
    if (ts.isIdentifier(node)) reach(checker.getSymbolAtLocation(node));
    node.forEachChild(walk);
  }

  const lists = Object.entries(ENTRIES).map(([entry, file]) => {
    const exported = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(declarationOf(file))!)!,
    );
    exported.forEach(reach);
    return [`// ${entry} exports:`, ...exported.map(({ name }) => `//   ${name}`).toSorted()].join('\n');
  });
  const declarations = [...reached].map((node) =>
    node
      .getText()
      .replace(/^(export )?(declare )?/, '')
      .replaceAll(/^\s*(private .*|#private;)\r?\n/gm, ''),
  );
  await expect(`${[...lists, ...declarations.toSorted()].join('\n\n')}\n`).toMatchFileSnapshot(
    'public-types.txt',
  );
});
