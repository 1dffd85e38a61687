import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';

test('whole-number keys that will not be read in file order are warned of', async () => {
  const { root } = tempProject({
    'screens/title.ts': `import { defineScripts } from 'gameflag'; import * as z from 'zod';
const stage = z.object({ events: defineScripts().events.optional(), waves: z.any().optional() });
export default { stage, tables: { party: z.object({}) }, main() {} };`,
    'stages/title/events.json': '{ "events": { "10": { "on": "entry" }, "2": { "on": "entry" } } }',
    'stages/title/nested.json': '\ufeff// waves\r\n{ "waves": [{ "intro": 0, "1": 0, }] }',
    'stages/title/ordered.json': '{ "waves": { "2": 0, "10": 0, "boss": 0, "02": 0, "-1": 0, "1.5": 0 } }',
    'stages/_data/party.json': '{ "$schema": "", "1": {}, "oda": {}, "7": {} }',
  });
  const { code, out } = await gameflagIn(root, 'check');
  expect(code).toBe(0);
  expect(out.match(/^stages.*?,/gm)).toEqual([
    'stages/_data/party.json:1:38: warning: "7" will be read before "oda",',
    'stages/title/events.json:1:40: warning: "2" will be read before "10",',
    'stages/title/nested.json:2:27: warning: "1" will be read before "intro",',
  ]);
});
