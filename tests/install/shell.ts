// Runs programs as an author would, without the environment variables that vitest and npm set for this run.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';

const TEST_RUN_VARIABLES =
  /^(VITEST|NODE_ENV$|NODE_PATH$|MODE$|TEST$|DEV$|PROD$|SSR$|BASE_URL$|GIT_|npm_(package|lifecycle|config_local_prefix))/;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !TEST_RUN_VARIABLES.test(name))),
  // Otherwise a project could pass with this repository's tsc or vitest.
  PATH: process.env
    .PATH!.split(path.delimiter)
    .filter((folder) => !/node_modules[/\\]\.bin/.test(folder))
    .join(path.delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

function start(cwd: string, command: string, args: string[]): { child: ChildProcess; output(): string } {
  // On Windows npm and npx are batch files, which only a shell runs.
  const shell = process.platform === 'win32' && command.startsWith('np');
  const child = spawn(command, shell ? args.map((arg) => `"${arg}"`) : args, { cwd, env, shell });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  return { child, output: () => stripVTControlCharacters(output) };
}

/** Resolves to what it printed, or throws that if it fails. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { child, output } = start(cwd, command, args);
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${code}:\n${output()}`);
  return output();
}

/** Runs a project's `npm test`. Vitest's usual five seconds for a test are too few on a busy machine. */
export function runOwnTests(project: string): Promise<string> {
  return run(project, 'npm', 'test', '--', '--testTimeout=60000');
}

/** Resolves to the address of `gameflag dev`, which stops with the test. */
export function startDev(project: string, command: 'dev' | 'edit' = 'dev'): Promise<string> {
  const { child, output } = start(project, process.execPath, [
    'node_modules/gameflag/bin/gameflag.js',
    command,
    '--port',
    '0',
  ]);
  onTestFinished(() => void child.kill());
  return new Promise((resolve, reject) => {
    child.on('close', () => reject(new Error(output())));
    child.stdout!.on('data', () => {
      const url = /http:\/\/\S+:\d+\//.exec(output());
      if (url) resolve(url[0]);
    });
  });
}
