import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';

test("labels in a screen's code are compared with each other, and with its stages' events", async () => {
  const screen = (body: string) => `import { defineScripts } from 'gameflag'; import * as z from 'zod';
export default { stage: z.object({ events: defineScripts().events }), main({ call, checkpoint, resumedAt }) {
${body} } };`;
  const { root } = tempProject({
    'screens/title.ts': screen(
      `checkpoint('costarring'); const label = 'liquid'; call('cave', 'a', { label });`,
    ),
    'stages/title/a.json': '{ "events": {} }',
    'screens/cave.ts': screen(`if (resumedAt('liquid')) call('inn', 'a', { label: 'plzpha' });`),
    'stages/cave/a.json': '{ "events": { "lpuphj": { "do": [{ "label": "costarring" }] } } }',
    // One label in several places is no clash, and nor is a label of another screen.
    'screens/inn.ts': screen(`if (!resumedAt('liquid')) checkpoint('liquid');`),
    'stages/inn/a.json': '{ "events": { "a": { "do": [{ "label": "liquid" }] } } }',
  });
  const { code, out } = await gameflagIn(root, 'check');
  expect(code).toBe(1);
  expect(out.match(/^screens.*?;/gm)).toEqual([
    'screens/cave.ts:3:15: the label "liquid" has the same id as the label "costarring" in stages/cave/a.json;',
    'screens/cave.ts:3:52: the label "plzpha" has the same id as the label "start:lpuphj" in stages/cave/a.json;',
    'screens/title.ts:3:12: the label "costarring" has the same id as the label "liquid" in screens/title.ts;',
  ]);
});
