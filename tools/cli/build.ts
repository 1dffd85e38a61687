import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, type Plugin } from 'vite';
import { type FaultError, formatFault } from '../../runtime/faults/fault.ts';
import { findRoot, loadProject } from '../project/load-project.ts';
import { RELEASED_FILE } from '../project/released.ts';
import { recordRelease } from '../release/record-release.ts';
import { itchAdvice } from '../scaffold/itch-limits.ts';
import { viteConfig } from '../scaffold/vite-config.ts';
import { siteFiles, zipSite } from '../scaffold/zip-site.ts';
import type { Command } from './command.ts';

/** The message of a failed build, without the stacks that the bundler adds to whatever a plugin throws. */
function messageOf(error: Partial<FaultError> & { errors?: Error[] }): string {
  if (error.faults) return error.faults.map(formatFault).join('\n');
  if (error.errors?.length) return [...new Set(error.errors.map(messageOf))].join('\n');
  return stripVTControlCharacters(error.message ?? String(error)).replaceAll(/\n\s+at .*/g, '');
}

const command: Command = {
  about: 'Write the game as a site, to dist/',
  options: {
    zip: { type: 'boolean', about: 'Also write a zip of it, for itch.io' },
    release: { type: 'boolean', about: `Record in ${RELEASED_FILE} the names that saves may now hold` },
  },
  async run(_, options, terminal) {
    const root = findRoot(terminal.cwd);
    const config = await viteConfig(root, 'build');
    let site = '';
    const findSite: Plugin = {
      name: 'gameflag:find-site',
      configResolved(resolved): void {
        site = path.resolve(resolved.root, resolved.build.outDir);
      },
    };
    // Recorded first, because the build carries the release's number.
    const recorded = options.release ? recordRelease(await loadProject(root)) : undefined;
    await build({ ...config, plugins: [config.plugins, findSite] }).catch((error) => {
      recorded?.undo();
      throw new Error(messageOf(error), { cause: error });
    });
    if (recorded) terminal.print(`This is release ${recorded.release}. Commit ${RELEASED_FILE}.`);
    if (!options.zip) return;
    const zip = path.join(root, `${path.basename(root)}.zip`);
    const files = siteFiles(site);
    writeFileSync(zip, zipSite(site, [...files.keys()]));
    terminal.print(`Wrote ${path.relative(terminal.cwd, zip)}. ${itchAdvice(files)}`);
  },
};

export default command;
