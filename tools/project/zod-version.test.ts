import { cpSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';
import { useZod } from '../../tests/use-zod.ts';

/** The blank template. Its zod is only a manifest, so using it would fail. */
function blankWithZod(version: string, dependencies: object = { zod: version }): string {
  const { root, write } = tempProject({ 'package.json': JSON.stringify({ type: 'module', dependencies }) });
  cpSync(path.join(import.meta.dirname, '../../templates/blank'), root, { recursive: true });
  unlinkSync(path.join(root, 'node_modules/zod'));
  write({ 'node_modules/zod/package.json': JSON.stringify({ name: 'zod', version }) });
  return root;
}

test.each(['check', 'build'])('%s refuses a pre-release of zod 4.0.0', async (command) => {
  const { code, out, err } = await gameflagIn(blankWithZod('4.0.0-beta.1'), command);
  expect(code).toBe(1);
  expect(out + err).toContain(
    'package.json:1:34: this project has zod 4.0.0-beta.1, and Gameflag needs zod ^4.0.0; run "npm install zod@4"',
  );
});

test('a project that asks for zod 3 still passes, with a warning', async () => {
  const { code, out } = await gameflagIn(blankWithZod('3.25.76'), 'check');
  expect(code).toBe(0);
  expect(out).toContain('package.json:1:34: warning: this project has zod 3.25.76');
});

test("another package's zod 3 is not the author's concern", async () => {
  const { code, out } = await gameflagIn(blankWithZod('3.25.76', {}), 'check');
  expect(code).toBe(0);
  expect(out).not.toContain('zod');
});

test("check reads schemas made with an older zod than the tools' own", async () => {
  const { root } = tempProject({
    'screens/title.ts': `import { ref } from 'gameflag'; import * as z from 'zod';
export default { stage: z.object({ speed: z.number(), next: ref.screen() }), main() {} };`,
    'stages/title/one.json': '{ "sped": 1, "next": "titel" }',
  });
  useZod(root, 'zod-oldest');
  const { out } = await gameflagIn(root, 'check');
  expect(out).toContain('1:3: unknown key "sped"; did you mean "speed"?');
  expect(out).toContain('1:22: no screen "titel"; did you mean "title"?');
});
