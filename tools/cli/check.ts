import { type Fault, faultsOf, formatFault } from '../../runtime/faults/fault.ts';
import { checkProject, sortFaults } from '../check/check-project.ts';
import { findRoot, type LoadedProject, readProject } from '../project/load-project.ts';
import { type Modules, openModules } from '../project/modules.ts';
import { writeVsCodeFiles } from '../vscode/vscode-files.ts';
import type { Command } from './command.ts';

/** Loads default settings in place of `game.ts`, so that a broken one does not hide every other fault. */
function withBlankGame(modules: Modules): Modules {
  const blank = { default: { id: 'blank', title: '' } };
  return { ...modules, load: async (file) => (file === 'game.ts' ? blank : modules.load(file)) };
}

async function findFaults(root: string, modules: Modules): Promise<Fault[]> {
  let loaded: LoadedProject;
  try {
    loaded = await readProject(root, modules);
  } catch (error) {
    const rest = await checkProject(await readProject(root, withBlankGame(modules)), { withoutGame: true });
    return sortFaults([
      ...faultsOf(error, (message) => ({ file: 'game.ts', line: 1, column: 1, message })),
      ...rest,
    ]);
  }
  const faults = await checkProject(loaded);
  try {
    await writeVsCodeFiles(loaded);
  } catch (error) {
    // A broken schema is the usual cause, and has its own fault.
    if (faults.some((fault) => !fault.isWarning)) return faults;
    const message = `the types and schemas for your code editor were not written: ${(error as Error).message}`;
    faults.push({ file: 'game.ts', line: 1, column: 1, message, isWarning: true });
  }
  return faults;
}

function counted(count: number, noun: string): string {
  return `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;
}

const check: Command = {
  about: 'List every fault in the screens and stages',
  async run(_, __, { cwd, print }): Promise<number> {
    const root = findRoot(cwd);
    const modules = await openModules(root);
    const faults = await findFaults(root, modules).finally(() => modules.close());
    for (const fault of faults) print(formatFault(fault));
    const warnings = faults.filter((fault) => fault.isWarning).length;
    print(`Found ${counted(faults.length - warnings, 'fault')} and ${counted(warnings, 'warning')}.`);
    return faults.length > warnings ? 1 : 0;
  },
};

export default check;
