import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { tempProject } from '../../tests/temp-project.ts';
import { dataOf } from '../check/stage-references.ts';
import { loadProject } from '../project/load-project.ts';
import { editorSchemas } from './json-schemas.ts';
import { writeVsCodeFiles } from './vscode-files.ts';

const repository = path.join(import.meta.dirname, '../..');
const ajv = new Ajv({ strict: false });

test('our stages and tables pass their generated schemas', { tags: 'slow' }, async () => {
  const loaded = await loadProject(repository);
  const schemas = editorSchemas(loaded);
  // A table such as look.json is optional.
  const files = loaded.screens
    .flatMap(dataOf)
    .map(([file]) => file)
    .filter((file) => existsSync(path.join(repository, file)));
  expect(files.length).toBeGreaterThan(5);
  for (const file of files) {
    const { schema } = schemas.find(({ pattern }) => `/${file}`.startsWith(pattern.split('*')[0]))!;
    ajv.validate(schema, parse(readFileSync(path.join(repository, file), 'utf8')));
    expect(ajv.errors, file).toBeNull();
  }
});

test('a schema is strict, described and knows the names, and settings stay the author’s', async () => {
  const { root } = tempProject({
    '.vscode/settings.json': '{\n  // Mine.\n  "json.schemas": [{ "url": "mine.json" }],\n}\n',
    'screens/title.ts': `import { defineScreen, ref } from 'gameflag'; import * as z from 'zod';
const door = z.object({ to: ref.screen().describe('Where it leads.') }).and(z.object({ look: ref.sprite() }));
export default defineScreen({ assets: { gate: 'gate.png' }, stage: z.object({ door }), main() {} });`,
  });
  const loaded = await loadProject(root);
  await writeVsCodeFiles(loaded);
  const text = readFileSync(path.join(root, '.gameflag/schemas/title.json'), 'utf8');
  expect(text).toContain('Where it leads.');
  expect(text).toContain('"gate"');
  const accepts = ajv.compile(JSON.parse(text));
  expect(accepts({ $assets: { own: 'own.png' }, door: { to: 'title', look: 'own' } })).toBe(true);
  expect(accepts({ door: { to: 'titel', look: 'gate' } })).toBe(false);
  expect(accepts({ door: { to: 'title', look: 'gate', typo: 1 } })).toBe(false);

  const file = path.join(root, '.vscode/settings.json');
  expect(readFileSync(file, 'utf8')).toContain('// Mine.');
  expect(parse(readFileSync(file, 'utf8'))['json.schemas']).toEqual([
    { url: 'mine.json' },
    { fileMatch: ['/stages/title/*.json'], url: './.gameflag/schemas/title.json' },
  ]);
  const written = statSync(file).mtimeMs;
  await writeVsCodeFiles(loaded);
  expect(statSync(file).mtimeMs).toBe(written);
});

test('a wrong screen name fails tsc, and a redirected one does not', { tags: 'slow' }, async () => {
  const { root } = tempProject({
    'game.ts': `export default { id: 'a', title: 'A', redirects: { old: 'title' } };`,
    'screens/title.ts': `import { defineScreen } from 'gameflag';
export default defineScreen({ main: ({ jump }) => void [jump('title'), jump('old'), jump('titel')] });`,
    'page.ts': `import project from 'virtual:gameflag';\nexport const title: string = project.game.title;`,
    'tsconfig.json': JSON.stringify({
      extends: path.join(repository, 'tsconfig.json'),
      compilerOptions: { types: [] },
      include: ['page.ts', 'screens', '.gameflag/names.d.ts'],
    }),
  });
  await writeVsCodeFiles(await loadProject(root));
  const tsc = path.join(repository, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: root, encoding: 'utf8' });
  expect(stdout.match(/^(screens|page|\.gameflag).*/gm)).toEqual([
    expect.stringMatching(/title\.ts\(2,.*"titel"/),
  ]);
});
