// `import()` finishes whenever the network allows, so what follows from it cannot be replayed.

import type { Fault } from '../../runtime/faults/fault.ts';
import { listsStageFiles, resolveImport } from '../source/imports.ts';
import { runsOnLoad } from '../source/scope.ts';
import { keyOf, type Node, parentOf, type Source, stringOf, textOf } from '../source/source.ts';

const FINISHES_LATER =
  'finishes outside the frames, at a different moment on each machine, so saves and replays cannot repeat it; use an import statement, since a screen and its imports are already fetched only when needed';

/** `import.meta.glob` gives an `import()` for each file, unless it has the option `eager`. */
function isLazyGlob(source: Source, node: Node): boolean {
  if (node.type !== 'CallExpression' || textOf(source, node.callee) !== 'import.meta.glob') return false;
  if (listsStageFiles(source, node)) return false;
  const options = node.arguments[1];
  return options?.type !== 'ObjectExpression' || !options.properties.some((each) => keyOf(each) === 'eager');
}

export function checkDynamicImports(root: string, source: Source): Fault[] {
  return source.nodes.flatMap((node) => {
    if (isLazyGlob(source, node)) return source.warning(node, `each import() of a glob ${FINISHES_LATER}`);
    if (node.type !== 'ImportExpression') return [];
    const specifier = stringOf(node.source);
    if (specifier?.startsWith('.') && resolveImport(root, source.file, specifier) === undefined)
      return source.warning(node.source, `cannot import "${specifier}": no such file`);
    // A top-level `await import()` is part of loading the module, so it ends before the first frame.
    const isPartOfLoading = runsOnLoad(node) && parentOf(node)?.type === 'AwaitExpression';
    return isPartOfLoading ? [] : source.warning(node, `import() ${FINISHES_LATER}`);
  });
}
