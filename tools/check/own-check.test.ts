import { expect, test } from 'vitest';
import { tempProject } from '../../tests/temp-project.ts';
import { loadProject } from '../project/load-project.ts';
import { checkProject } from './check-project.ts';
import { checkStages } from './check-stages.ts';

const SCREEN = `import { defineScreen, noSuch } from 'gameflag';
import * as z from 'zod';
export default defineScreen({
  stage: z.object({ doors: z.array(z.string()), exit: z.string(), by: z.string() }),
  tables: { keys: z.int() },
  check({ stage, stageNamed, tables, report }) {
    const doors = stageNamed(stage.exit)?.doors;
    if (doors && !doors.includes(stage.by)) report(['by'], noSuch('door', stage.by, doors));
    if (tables.keys.iron > 1) report(['iron'], 'too many', { table: 'keys', isWarning: true });
  },
  main: () => ({}),
});`;

test("a screen's check reads other stages, and reports in a stage or a table", async () => {
  const { root } = tempProject({
    'screens/title.ts': SCREEN,
    'stages/_data/keys.json': '{\n"iron": 2 }',
    'stages/title/a.json': '{ "doors": [], "exit": "b",\n"by": "nroth" }',
    'stages/title/b.json': '{ "doors": ["north"], "exit": "broken", "by": "x" }',
    'stages/title/broken.json': '{ "doors": 1, "exit": "a", "by": "x" }',
  });
  const loaded = await loadProject(root);
  const wrongDoor = {
    file: 'stages/title/a.json',
    line: 2,
    message: 'no door "nroth"; did you mean "north"?',
  };
  expect(await checkProject(loaded)).toMatchObject([
    { file: 'stages/_data/keys.json', line: 2, message: 'too many', isWarning: true },
    wrongDoor,
    { file: 'stages/title/broken.json' },
  ]);
  expect(await checkProject(loaded, { only: [wrongDoor.file] })).toContainEqual(
    expect.objectContaining(wrongDoor),
  );
});

test('each stage is loaded once, though every stage asks for every other', async () => {
  const stages = Array.from({ length: 30 }, (_, i) => `room-${i}`);
  const { root } = tempProject({
    'screens/title.ts': `import * as z from 'zod';
const loads = [];
export default {
  loads,
  stage: z.string().refine((name) => loads.push(name)),
  check: ({ stageNamed }) => ${JSON.stringify(stages)}.map((name) => stageNamed(name)),
  main() {},
};`,
    ...Object.fromEntries(stages.map((name) => [`stages/title/${name}.json`, `"${name}"`])),
  });
  const loaded = await loadProject(root);
  expect(await checkStages(loaded, loaded.screens[0], stages)).toEqual([]);
  expect(loaded.screens[0].definition).toMatchObject({ loads: stages });
});
