import { expect, test } from 'vitest';
import { type Files, tempProject } from '../../tests/temp-project.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { readExactly } from './files.ts';
import { loadProject } from './load-project.ts';

const screen = (
  flags: string,
): string => `import { bool, choice, defineScreen, int, list, table } from 'gameflag';
import * as z from 'zod';
export default defineScreen({
  flags: { ${flags} },
  stage: z.object({}),
  main() {},
});
`;

const placed = ({ file, line, column, message }: Fault): string => `${file}:${line}:${column}: ${message}`;

async function faultsIn(files: Files): Promise<string[]> {
  const { faults, screens } = await loadProject(tempProject(files).root);
  return [...faults, ...screens.flatMap(({ fault }) => fault ?? [])].map(placed);
}

test('finds screens, stages in natural order, and the flags of both', async () => {
  const { root } = tempProject({
    'screens/reef/index.ts': screen("cleared: table({ stagesOf: 'reef' }, bool())"),
    'screens/reef.test.ts': 'throw new Error("not a screen")',
    'screens/_shared/ink.ts': 'export const INK = 0;',
    'stages/reef/10.json': '{ "$flags": { "chest": { "type": "bool" } } }',
    'stages/reef/2.json': '{}',
    'stages/reef/.2.json': '',
  });
  const { project, faults, screens } = await loadProject(`${root}/stages/reef`);
  expect([...faults, ...screens.flatMap(({ fault }) => fault ?? [])]).toEqual([]);
  expect(Object.keys(project.screens)).toEqual(['reef', 'title']);
  expect(project.flags).toMatchObject({ cleared: { keys: ['2', '10'] }, chest: { type: 'bool' } });
});

test('declarations that disagree name both files', async () => {
  expect(
    await faultsIn({
      'screens/a.ts': screen('lives: int({ min: 0, max: 9 })'),
      'screens/b.ts': screen('lives: int({ min: 0, max: 5, keep: true })'),
      'stages/b/one.json': '{ "$flags": { "lives": { "type": "bool" } } }',
    }),
  ).toEqual([
    'screens/b.ts:4:12: flag "lives" disagrees with its declaration in screens/a.ts:4: max is 5 here and 9 there, keep is true here and not set there',
    'stages/b/one.json:1:15: flag "lives" disagrees with its declaration in screens/a.ts:4: type is "bool" here and "int" there',
  ]);
});

test('declarations that differ only in spelling agree', async () => {
  expect(
    await faultsIn({
      'screens/a.ts': screen("bag: table(['x', 'y'], int(), { x: 1, y: 2 }), hp: list(2, int(), [0, 0])"),
      'screens/b.ts': screen(
        "bag: table(['x', 'y'], int({ keep: false }), { y: 2, x: 1 }), hp: list(2, int())",
      ),
    }),
  ).toEqual([]);
});

test('overflow names the largest users', async () => {
  expect(
    await faultsIn({
      'screens/a.ts': screen('map: list(400, int())'),
      'screens/b.ts': screen('log: list(41, int())'),
    }),
  ).toEqual([
    'screens/a.ts:4:12: flags need 441 cells, but the array has room for 440. The largest: "map" 400 (screens/a.ts), "log" 41 (screens/b.ts). Give whole numbers a min and max, or lower freeCells in game.ts',
  ]);
});

test.each([
  ['int({ min: 5, max: 1 })', 'min 5 is above max 1'],
  ['int({ max: 2 ** 31 })', 'min and max must be whole numbers that fit in 32 bits'],
  ['int({ max: 3, default: 4 })', 'it cannot start as 4'],
  ['choice([])', 'a choice needs at least one option'],
  ["choice(['a', 'a'])", 'a name is listed twice'],
  ["choice({ stagesOf: 'titel' })", 'no screen "titel"; did you mean "title"?'],
  ['list(1, int(), [1, 2])', 'its defaults are wrong: it has no entry "1"; expected one of "0"'],
  ["table(['key'], int(), { kye: 1 })", 'its defaults are wrong: it has no entry "kye"; did you mean "key"?'],
])('the flag %s is refused', async (flag, message) => {
  expect(await faultsIn({ 'screens/a.ts': screen(`hp: ${flag}`) })).toEqual([
    `screens/a.ts:4:12: flag "hp": ${message}`,
  ]);
});

test('a screen that will not load is a fault of that screen alone', async () => {
  expect(
    await faultsIn({
      'screens/a.ts': 'export const a = 1;',
      'screens/b.ts': "\nimport './gone.ts';",
      'screens/c.ts': "\n\nthrow new Error('oops');",
      'screens/d.ts': '\nconst = 1;',
    }),
  ).toEqual([
    expect.stringContaining('screens/a.ts:1:1: a screen needs "export default defineScreen({ main })"'),
    'screens/b.ts:2:9: cannot import "./gone.ts": no such file or package',
    'screens/c.ts:3:7: oops',
    expect.stringMatching(/^screens\/d\.ts:2:7: \w/),
  ]);
});

test('two names with one id are refused', async () => {
  expect(await faultsIn({ 'stages/title/costarring.json': '{}', 'stages/title/liquid.json': '{}' })).toEqual([
    'stages/title/liquid.json:1:1: "liquid" has the same id as stages/title/costarring.json; rename one of them',
  ]);
});

test('a mistyped setting in game.ts is placed', async () => {
  const { root } = tempProject({ 'game.ts': "export default { id: 'a', title: 'A',\n  widht: 320 };" });
  await expect(loadProject(root)).rejects.toThrow('game.ts:2:3: unknown key "widht"; did you mean "width"?');
});

test('letter case matters, as it will on the web', () => {
  const { root } = tempProject({ 'screens/Ship.png': '' });
  expect(() => readExactly(root, 'screens/ship.png')).toThrow('did you mean "Ship.png"? Letter case matters');
});
