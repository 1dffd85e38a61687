// Copies of a game that share no module-level state. They are cheap enough to make one at every jump.

import type { Host } from '../../runtime/assets/host.ts';
import { throwFaults } from '../../runtime/faults/fault.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Screen } from '../../runtime/screen/define-screen.ts';
import { HeadlessGraphics } from '../headless/headless-graphics.ts';
import { ScopeCollector } from '../headless/module-scopes.ts';
import { ModuleState } from '../headless/module-state.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { withScreenLoader } from '../headless/screen-loader.ts';
import { findRoot, type LoadedProject, readProject } from '../project/load-project.ts';
import { openModules } from '../project/modules.ts';
import { createEnvironment, type Environment } from './environment.ts';

export interface Copies {
  loaded: LoadedProject;
  environment: Environment;
  host: Host;
  /** Shared by all copies, so that they share its cache of laid-out text. */
  g: HeadlessGraphics;
  /** A copy whose modules run when their screen is first entered. Use it before making another copy. */
  lazyCopy(): Project;
  /** A copy whose modules have all run, so that later copies do not affect it. */
  preloadedCopy(): Promise<{ project: Project; moduleState: ModuleState }>;
}

/** Reads each file once, and keeps no list of the sounds played. */
function cachingHost(root: string): Host {
  const host = createNodeHost(root);
  const files = new Map<string, Promise<Uint8Array>>();
  return {
    ...host,
    read: (file) => files.get(file) ?? files.set(file, host.read(file)).get(file)!,
    playSound(): void {},
  };
}

export async function withCopies<Result>(
  cwd: string,
  work: (copies: Copies) => Promise<Result>,
): Promise<Result> {
  const root = findRoot(cwd);
  const collector = new ScopeCollector(root);
  const modules = await openModules(root, collector);
  const environment = createEnvironment();
  try {
    const loaded = await readProject(root, modules);
    throwFaults(loaded.faults);

    const lazyCopy = (): Project => {
      modules.resetGame();
      const imports = new Map<string, Promise<unknown>>();
      return withScreenLoader(loaded.project, (entry, name) => {
        const { file, fault } = loaded.screens.find((screen) => screen.name === name)!;
        if (fault) return entry.load();
        if (!imports.has(name)) imports.set(name, modules.load(file));
        return imports.get(name)!.finally(environment.reseed) as Promise<{ default: Screen }>;
      });
    };
    const preloadedCopy: Copies['preloadedCopy'] = async () => {
      const project = lazyCopy();
      // A screen that does not load fails again when it is entered, and is reported then.
      for (const entry of Object.values(project.screens)) await entry.load().catch(() => {});
      return { project, moduleState: new ModuleState(collector.scopes) };
    };
    const g = new HeadlessGraphics(loaded.project);
    return await work({ loaded, environment, host: cachingHost(root), g, lazyCopy, preloadedCopy });
  } finally {
    environment.removeGlobals();
    await modules.close();
  }
}
