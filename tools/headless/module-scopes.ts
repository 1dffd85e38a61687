// Makes the top-level variables of a game's modules readable from outside, exported or not.

import path from 'node:path';
import { normalizePath, parseSync } from 'vite';
import {
  ESModulesEvaluator,
  type EvaluatedModuleNode,
  type ModuleRunnerContext,
  ssrImportMetaKey,
} from 'vite/module-runner';
import { isGameModule } from '../project/modules.ts';
import { namesIn } from '../source/scope.ts';

export interface ModuleScope {
  /** From the project's root. */
  file: string;
  /** The current value of each top-level variable, by name. */
  read(): Record<string, unknown>;
}

/** The variable in which Vite's compiled code holds `export default`. */
export const DEFAULT_EXPORT = '__vite_ssr_export_default__';

function topLevelNames(code: string): string[] {
  return parseSync('module.js', code)
    .program.body.flatMap((statement) => {
      if (statement.type === 'VariableDeclaration')
        return statement.declarations.flatMap(({ id }) => namesIn(id));
      return statement.type === 'FunctionDeclaration' || statement.type === 'ClassDeclaration'
        ? namesIn(statement.id)
        : [];
    })
    .map(({ name }) => name)
    .filter((name) => name === DEFAULT_EXPORT || !name.startsWith('__vite'));
}

/** Runs modules as Vite does, but adds a last line to each of the game's, which hands out its variables. */
export class ScopeCollector extends ESModulesEvaluator {
  readonly #root: string;
  readonly #lastLines = new Map<string, string>();
  readonly #latest = new Map<string, ModuleScope>();

  constructor(root: string) {
    super();
    this.#root = root;
  }

  /** The scope of each module, from the last time that it ran. */
  get scopes(): ModuleScope[] {
    return [...this.#latest.values()];
  }

  override async runInlinedModule(
    context: ModuleRunnerContext,
    code: string,
    module?: Readonly<EvaluatedModuleNode>,
  ): Promise<void> {
    if (!module || !isGameModule(module)) return super.runInlinedModule(context, code);
    if (!this.#lastLines.has(code))
      this.#lastLines.set(
        code,
        `\n;${ssrImportMetaKey}.readScope = () => ({ ${topLevelNames(code).join()} });`,
      );
    await super.runInlinedModule(context, code + this.#lastLines.get(code));
    const file = normalizePath(path.relative(this.#root, module.file));
    this.#latest.set(module.id, { file, read: context[ssrImportMetaKey].readScope });
  }
}
