// The commands that the manual gives must mean the same in sh, Command Prompt and PowerShell 5.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from './run-cli.ts';
import { tempProject } from './temp-project.ts';

const REPOSITORY = path.join(import.meta.dirname, '..');
const namesIn = (folder: string) => readdirSync(path.join(REPOSITORY, folder));

const PAGES = [
  'README.md',
  ...namesIn('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ...['examples', 'templates']
    .flatMap((parent) => namesIn(parent).map((name) => `${parent}/${name}`))
    .flatMap((folder) => (namesIn(folder).includes('README.md') ? `${folder}/README.md` : [])),
];

const PROGRAM = /^(npm|npx|pnpm|node|git|gameflag|cd)( |$)/;

/** Each shell gives its own meaning to `# & | ; , ' $ % \ *`, brackets and a bare `--`. */
function isPortable(command: string): boolean {
  const words = command.replaceAll(/"[^"$%`\\!]*"/g, 'quoted').split(/ +/);
  return (
    PROGRAM.test(command) && words.every((word) => /^[\w./:=+-][\w./:=+@-]*$/.test(word) && word !== '--')
  );
}

/** The lines of shell blocks. In a block that also shows output, they are those after a prompt. */
function commandsIn(page: string): string[] {
  const blocks = page.matchAll(/^ *```(?:sh|bash|shell|console)\n(.*?)^ *```/gms);
  return [...blocks].flatMap(([, block]) =>
    (block.match(/(?<=^\$ ).*/gm) ?? block.split('\n')).map((line) => line.trim()).filter(Boolean),
  );
}

test.each([
  'npm ci && npm start',
  'npm start # play',
  'cp -r a b',
  'mkdir -p a/b',
  'RUNS=9 npm test',
  "npx gameflag new 'my game'",
  'npm run build -- --zip',
  'npx gameflag read a.yarn --choose 2,1',
  'cd "$HOME"',
])('%s is not portable', (command) => {
  expect(commandsIn(`\`\`\`sh\n${command}\n\`\`\``).map(isPortable)).toEqual([false]);
});

test.each(PAGES)('the commands of %s are portable', (page) => {
  const commands = commandsIn(readFileSync(path.join(REPOSITORY, page), 'utf8'));
  expect(commands.filter((command) => !isPortable(command))).toEqual([]);
});

test('so are those that `new` prints, and the scripts that it writes', async () => {
  const { root } = tempProject();
  const printed = (await gameflagIn(root, 'new', 'my game')).out.match(/(?<=^ {2}).+/gm)!;
  const { scripts } = JSON.parse(readFileSync(path.join(root, 'my game/package.json'), 'utf8'));
  // On Windows, npm and pnpm run a script in Command Prompt, which has `&&`, whichever shell they were started from.
  const steps = Object.values<string>(scripts).flatMap((script) => script.split(' && '));
  expect(printed).toEqual(['cd "my game"', 'npm install', 'npm start']);
  expect(steps.filter((step) => !isPortable(`npx ${step}`))).toEqual([]);
});
