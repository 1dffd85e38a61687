// npm 12 and pnpm refuse git dependencies and install scripts unless told otherwise, and pnpm lets a package
// import only what it declares. Each template must work under both, with no flags, wherever it is moved.

import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serve, sharedBrowser, temporaryFolder } from '../browser/harness/index.ts';
import { packedEngine } from './packed-engine.ts';
import { run, startDev } from './shell.ts';

const MANAGERS = { npm: 'npm/bin/npm-cli.js', pnpm: 'pnpm/bin/pnpm.mjs' };

let host: string;

beforeAll(async () => {
  host = temporaryFolder();
  writeFileSync(path.join(host, 'package.json'), '{}');
  await run(host, 'npm', 'install', 'npm@12', 'pnpm@12', (await packedEngine()).tarball);
});

/** Opens a page in Chromium, and resolves to the requests and scripts that failed before the game was playing. */
async function failuresOf(url: string): Promise<string[]> {
  const page = await (await sharedBrowser()).newPage();
  onTestFinished(() => page.close());
  const failures: string[] = [];
  page.on('response', (response) => void (response.status() >= 400 && failures.push(response.url())));
  page.on('pageerror', (error) => failures.push(error.message));
  await page.goto(url);
  await page.locator('[data-state=playing]').waitFor({ timeout: 90_000 });
  await page.waitForLoadState('networkidle');
  // A headless browser does not ask for the icon by itself.
  await page.evaluate(() => fetch(document.querySelector<HTMLLinkElement>('link[rel=icon]')!.href));
  await page.close();
  return failures;
}

describe.each(['npm', 'pnpm'] as const)('under %s 12', (name) => {
  const manager = (project: string, ...args: string[]) =>
    run(project, process.execPath, path.join(host, 'node_modules', MANAGERS[name]), ...args);

  async function installed(template: string): Promise<string> {
    const made = path.join(temporaryFolder(), 'my game');
    await run(host, 'npx', '--no', '--', 'gameflag', 'new', made, '--template', template);
    const project = path.join(temporaryFolder(), 'moved game');
    renameSync(made, project);
    onTestFinished(() => rmSync(project, { recursive: true, force: true }));
    expect(await manager(project, 'install')).not.toMatch(/install.scripts|build scripts/i);
    return project;
  }

  // The other tests here give npm each template, so its newest version gets one.
  test.each(name === 'npm' ? ['novel'] : ['blank', 'novel', 'rpg', 'demo'])(
    'a moved %s project works, and its page asks for nothing that is missing',
    async (template) => {
      const project = await installed(template);
      expect(await manager(project, 'run', 'check')).toContain('no faults');
      expect(await failuresOf(await startDev(project))).toEqual([]);
      // The demo's sound takes long to compress, and package.test.ts builds it.
      if (template === 'demo') return;
      await manager(project, 'run', 'build');
      const site = await serve(path.join(project, 'dist'));
      onTestFinished(() => site.close());
      expect(await failuresOf(site.url)).toEqual([]);
    },
    600_000,
  );

  test('a clone installs from its lock file, opens the editor, bakes a model and takes a newer engine', async () => {
    const first = await installed('blank');
    await run(first, 'git', 'init');
    await run(first, 'git', 'add', '.');
    const clone = path.join(temporaryFolder(), 'clone');
    onTestFinished(() => rmSync(clone, { recursive: true, force: true }));
    await run(first, 'git', 'checkout-index', '--all', `--prefix=${clone}/`);
    rmSync(first, { recursive: true });
    await manager(clone, ...(name === 'npm' ? ['ci'] : ['install', '--frozen-lockfile']));
    expect(await failuresOf(`${await startDev(clone, 'edit')}?edit`)).toEqual([]);

    mkdirSync(path.join(clone, 'art'));
    writeFileSync(path.join(clone, 'art/fin.obj'), 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n');
    const bake = ['gameflag', 'import', 'art/fin.obj', '--out', 'screens/fin.json'];
    expect(await manager(clone, 'exec', ...(name === 'npm' ? ['--'] : []), ...bake)).toContain(
      'fin.sheet.png',
    );

    // Unlike the tarball that `new` wrote under the same name, the one from `npm pack` has our scripts.
    const { tarball } = await packedEngine();
    const vendored = `./vendor/${path.basename(tarball)}`;
    cpSync(tarball, path.join(clone, vendored));
    await manager(clone, 'add', vendored);
    expect(await run(clone, process.execPath, '-p', 'require("gameflag/package.json").scripts')).toContain(
      'prepare',
    );
  }, 600_000);
});
