// Finds the expression behind an imported name, and the expressions that a function returns.

import { isCode } from '../project/files.ts';
import { resolveImport } from './imports.ts';
import { enclosing } from './scope.ts';
import { isFunction, type Node, parentOf, readSource, type Source, stringOf } from './source.ts';

/** A node, with the file that it is in. */
export interface Located {
  source: Source;
  node: Node;
}

const returnsOfSource = new WeakMap<Source, Map<Node, Node[]>>();

function nameOf(node: Node | null | undefined): string | undefined {
  return node?.type === 'Identifier' ? node.name : stringOf(node);
}

/** Undefined for a package, a missing file or a file that is not code. */
function importedSource(root: string, importer: Source, specifier: Node): Source | undefined {
  const file = resolveImport(root, importer.file, stringOf(specifier)!);
  return file && isCode(file) ? readSource(root, file) : undefined;
}

function findExport(root: string, source: Source | undefined, name: string, seen: Set<string>): Located[] {
  const key = `${source?.file}:${name}`;
  if (source?.nodes[0].type !== 'Program' || seen.has(key)) return [];
  seen.add(key);
  const inFile = (specifier: Node, exported: string): Located[] =>
    findExport(root, importedSource(root, source, specifier), exported, seen);
  return source.nodes[0].body.flatMap((statement): Located[] => {
    if (statement.type === 'ExportDefaultDeclaration')
      return name === 'default' ? [{ source, node: statement.declaration }] : [];
    if (statement.type === 'ExportAllDeclaration')
      return statement.exported ? [] : inFile(statement.source, name);
    if (statement.type !== 'ExportNamedDeclaration') return [];
    const { declaration, specifiers } = statement;
    const local = specifiers.find(({ exported }) => nameOf(exported) === name)?.local;
    if (local) return statement.source ? inFile(statement.source, nameOf(local)!) : [{ source, node: local }];
    const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
    return declared.flatMap((each) =>
      each && 'id' in each && nameOf(each.id) === name ? { source, node: each.id! } : [],
    );
  });
}

/** Where the file that `specifier` imports from declares the export `name`. Undefined for a package. */
export function importedValue(root: string, specifier: Located, name: string): Located | undefined {
  const declaration = parentOf(specifier.node);
  if (declaration?.type !== 'ImportDeclaration') return undefined;
  return findExport(root, importedSource(root, specifier.source, declaration.source), name, new Set())[0];
}

export function returnedBy({ source, node }: Located): Node[] {
  if (node.type === 'ArrowFunctionExpression' && node.body.type !== 'BlockStatement') return [node.body];
  if (!returnsOfSource.has(source)) {
    const returns = new Map<Node, Node[]>();
    for (const statement of source.nodes) {
      if (statement.type !== 'ReturnStatement' || !statement.argument) continue;
      const owner = enclosing(statement, isFunction)!;
      returns.set(owner, [...(returns.get(owner) ?? []), statement.argument]);
    }
    returnsOfSource.set(source, returns);
  }
  return returnsOfSource.get(source)!.get(node) ?? [];
}
