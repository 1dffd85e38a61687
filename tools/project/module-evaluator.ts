// Runs a game's modules for Vite's module runner, and keeps track of their `import()` calls. Left alone, one
// that is still loading when the runner closes would end the process with Vite's own error.

import { ESModulesEvaluator, type ModuleEvaluator, ssrDynamicImportKey } from 'vite/module-runner';

export interface TrackingEvaluator extends ModuleEvaluator {
  /** Waits for each `import()` that has started. A later one is refused. */
  finishImports(): Promise<void>;
}

export function createEvaluator(evaluator: ModuleEvaluator = new ESModulesEvaluator()): TrackingEvaluator {
  const loading = new Set<Promise<unknown>>();
  let isFinished = false;

  async function tracked(specifier: string, load: () => Promise<unknown>): Promise<unknown> {
    if (isFinished)
      throw new Error(
        `import("${specifier}") cannot load once the game is playing here; use an import statement`,
      );
    const loaded = load();
    loading.add(loaded);
    return loaded.finally(() => loading.delete(loaded));
  }

  return {
    startOffset: evaluator.startOffset,
    runExternalModule: (file) => evaluator.runExternalModule(file),
    runInlinedModule(context, code, module): Promise<unknown> {
      const importModule = context[ssrDynamicImportKey];
      const trackedImport: typeof importModule = (specifier, options) =>
        tracked(specifier, () => importModule(specifier, options));
      return evaluator.runInlinedModule({ ...context, [ssrDynamicImportKey]: trackedImport }, code, module);
    },
    async finishImports(): Promise<void> {
      while (loading.size > 0) await Promise.allSettled(loading);
      isFinished = true;
    },
  };
}
