import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { loadProject } from '../project/load-project.ts';
import { projectFiles, TEMPLATES } from '../scaffold/templates.ts';
import { writeNewFiles } from '../scaffold/write-files.ts';
import { writeVsCodeFiles } from '../vscode/vscode-files.ts';
import type { Command } from './command.ts';

function quotedForShell(folder: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(folder)) return folder.replace(/^-/, './-');
  // Double quotes work in every shell, but sh and PowerShell still give a meaning to these marks inside them.
  if (process.platform === 'win32' || !/["$`\\!]/.test(folder)) return `"${folder}"`;
  return `'${folder.replaceAll("'", "'\\''")}'`;
}

const command: Command = {
  about: 'Make a project in a new or empty folder',
  arguments: ['DIR'],
  options: {
    template: {
      type: 'string',
      value: 'NAME',
      about: '"blank" (the default), "novel" for a visual novel, "rpg", or "demo" for a copy of our game',
    },
  },
  async run([folder], options, terminal) {
    const template = String(options.template ?? 'blank');
    if (!Object.hasOwn(TEMPLATES, template))
      throw new Error(noSuch('template', template, Object.keys(TEMPLATES)));
    const root = path.resolve(terminal.cwd, folder);
    if (existsSync(root) && !(statSync(root).isDirectory() && readdirSync(root).length === 0))
      throw new Error(`${root} is not an empty folder; choose a new name`);
    // Vite reads these as parts of a URL, and then finds none of the project's files.
    if (/[#?]/.test(root)) throw new Error(`Vite cannot work in ${root}; choose a path without "#" or "?"`);

    writeNewFiles(root, await projectFiles(template, path.basename(root)));
    await writeVsCodeFiles(await loadProject(root));

    const enter = root === path.resolve(terminal.cwd) ? [] : [`cd ${quotedForShell(folder)}`];
    terminal.print([`Made ${root}. Next:\n`, ...enter, 'npm install', 'npm start'].join('\n  '));
  },
};

export default command;
