import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';
import { openModules } from '../project/modules.ts';

const repository = path.join(import.meta.dirname, '../..');

function projectWith(update: string, files: Files = {}): string {
  return tempProject({
    'index.html': readFileSync(path.join(repository, 'bench/games/one-sprite/index.html')),
    'screens/title.ts': `export default { main: () => ({ update() {\n${update}\n} }) };`,
    'screens/_shared/extra.ts': 'export const bonus = 7;',
    ...files,
  }).root;
}

test('check says why not to import at run time, wherever it is done', async () => {
  const root = projectWith(
    [
      "import('./_shared/extra.ts').then(() => {});",
      "import('./_shared/gone.ts');",
      'import(this.name);',
      "import.meta.glob('./_shared/extra.ts');",
      "import.meta.glob('./_shared/extra.ts', { eager: true });",
      "import.meta.glob('./_shared/*.ts', { eager: true });",
      "require('./_shared/extra.ts');",
      "Object.keys(import.meta.glob('/stages/title/*.png'));",
    ].join('\n'),
    {
      'screens/_shared/late.ts':
        "export const { bonus } = await import('./extra.ts');\nimport('./extra.ts');",
      'game.ts': "export default { id: 'a', title: 'A', migrations: { 1() {\nimport('zod'); } } };",
    },
  );
  const { out } = await gameflagIn(root, 'check');
  expect(out.match(/^\S+:\d+:\d+: .{20}/gm)).toEqual([
    'game.ts:2:1: warning: import() fi',
    'screens/_shared/late.ts:2:1: warning: import() fi',
    'screens/title.ts:2:1: warning: import() fi',
    'screens/title.ts:3:8: warning: cannot impo',
    'screens/title.ts:4:1: warning: import() fi',
    'screens/title.ts:4:8: a computed import co',
    'screens/title.ts:5:1: warning: each import',
    'screens/title.ts:7:18: a computed import co',
    'screens/title.ts:8:1: require is not in a ',
  ]);
});

test(
  'a game with import().then() and a top-level await still builds and runs',
  { tags: 'slow' },
  async () => {
    const root = projectWith("import('./_shared/late.ts').then(({ bonus }) => bonus);", {
      'screens/_shared/late.ts': "export const { bonus } = await import('./extra.ts');",
    });
    expect(await gameflagIn(root, 'build')).toMatchObject({ code: 0, err: '' });
    expect(await gameflagIn(root, 'run', '--frames', '3')).toMatchObject({ code: 0, err: '' });
  },
);

test('an import() that has started is waited for, and one after the close is refused plainly', async () => {
  const modules = await openModules(
    projectWith('', { 'screens/_shared/late.ts': "export default () => import('./extra.ts');" }),
  );
  const load = (await modules.load('screens/_shared/late.ts')).default as () => Promise<unknown>;
  const started = load();
  await modules.close();
  expect(await started).toMatchObject({ bonus: 7 });
  await expect(load()).rejects.toThrow('use an import statement');
});

test('an import() that fails ends run with its cause, and no stack', { tags: 'slow' }, () => {
  const command = [path.join(repository, 'tools/cli/main.ts'), 'run', '--frames', '1'];
  const { status, stderr } = spawnSync(
    process.execPath,
    [path.join(repository, 'node_modules/tsx/dist/cli.mjs'), ...command],
    {
      cwd: projectWith("import('./_shared/' + 'gone.ts');"),
      encoding: 'utf8',
    },
  );
  expect(status).toBe(1);
  expect(stderr).toContain('gone.ts');
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('an import() of a missing file ends build with its place, and no stack', { tags: 'slow' }, async () => {
  const { code, err } = await gameflagIn(projectWith("import('./_shared/gone.ts');"), 'build');
  expect(code).toBe(1);
  expect(err).toMatch(/gone\.ts[^]*screens\/title\.ts/);
  expect(err).not.toMatch(/^\s+at /m);
});
