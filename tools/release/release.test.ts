import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';

const game = (extra = '') => `export default { id: 'test', title: 'Test', firstScreen: 'cave', ${extra} };`;
const cave = (flags: string) => `import { bool, choice, defineScreen, int, table } from 'gameflag';
import * as z from 'zod';
export default defineScreen({ flags: { ${flags} }, stage: z.object({}), main() {} });`;
const FLAGS = `gold: int(), weapon: choice(['stick', 'sword']), bag: table(['rope', 'map'], bool())`;
const flagsWith = (from: string, to: string): Files => ({ 'screens/cave.ts': cave(FLAGS.replace(from, to)) });

const RELEASE_1: Files = {
  'index.html': '<script type="module">import project from "virtual:gameflag"; console.log(project)</script>',
  'game.ts': game(),
  'screens/cave.ts': cave(FLAGS),
  'screens/title.ts': `export default { main() {} };`,
  'stages/cave/deep.json': '{}',
  'stages/cave/mouth.json': '{}',
  'stages/cave/pit.json': undefined,
};

async function released() {
  const project = tempProject(RELEASE_1);
  const cli = (...args: string[]) => gameflagIn(project.root, ...args);
  expect(await cli('build', '--release')).toMatchObject({ code: 0 });
  return { ...project, cli };
}

test(
  'each change that would break a save fails check, and the line that it prints mends it',
  { tags: 'slow' },
  async () => {
    const { write, cli } = await released();
    await cli(
      'run',
      '--stage',
      'mouth',
      '--set',
      'gold=7',
      '--set',
      'weapon=sword',
      '--set',
      'bag.map=true',
      '--save',
      'old.json',
    );
    const changes: [Files, string, object][] = [
      [flagsWith('gold', 'coins'), 'renames: { "gold": "coins" }', { flags: { coins: 7 } }],
      [flagsWith('sword', 'sabre'), 'renames: { "weapon.sword": "sabre" }', { flags: { weapon: 'sabre' } }],
      [flagsWith(`'map'`, `'chart'`), 'renames: { "bag.map": "chart" }', { flags: { bag: { chart: true } } }],
      [
        { 'stages/cave/mouth.json': undefined, 'stages/cave/pit.json': '{}' },
        'redirects: { "cave/mouth": "cave/pit" }',
        { stage: 'pit' },
      ],
      [{ 'screens/title.ts': undefined }, 'redirects: { "title": "cave" }', { screen: 'cave' }],
      [
        flagsWith('int()', 'bool()'),
        'migrations: { 1(flags) { flags["gold"] = /* its new value */ } }',
        { flags: { gold: true } },
      ],
    ];
    for (const [change, line, loaded] of changes) {
      write({ ...RELEASE_1, ...change });
      expect(await cli('check')).toMatchObject({ code: 1, out: expect.stringContaining(line) });
      write({ 'game.ts': game(line.replace('/* its new value */', 'flags.gold > 0')) });
      expect(await cli('check')).toMatchObject({ code: 0 });
      expect(JSON.parse((await cli('run', '--load', 'old.json')).out)).toMatchObject(loaded);
    }
  },
);

test('adding, removing, reordering and narrowing need nothing from the author', async () => {
  const { write, cli } = await released();
  write({
    'screens/cave.ts': cave(
      `lit: bool(), weapon: choice(['bow', 'sword', 'stick']), gold: int({ min: 0, max: 9 })`,
    ),
  });
  expect(await cli('check')).toMatchObject({
    code: 0,
    out: expect.stringContaining('warning: released saves hold the flag "bag"'),
  });
  write({ ...flagsWith('gold', 'lives'), 'game.ts': game('renames: { gold: null }') });
  expect(await cli('check')).toMatchObject({ code: 0, out: expect.not.stringContaining('released') });
});

test('settings that saves depend on cannot change, and a rename must lead somewhere', async () => {
  const { write, cli } = await released();
  write({
    ...flagsWith('int()', 'int({ keep: true })'),
    'game.ts': game(`freeCells: 4, renames: { cash: 'glod', weapon: 'bag' }`).replace(`'test'`, `'other'`),
  });
  const { code, out } = await cli('check');
  expect(code).toBe(1);
  for (const words of [
    'id: "test"',
    'freeCells: 32',
    'no flag "glod"; did you mean "gold"?',
    '"weapon" is renamed',
    'now a keep flag',
  ]) {
    expect(out).toContain(words);
  }
});

test(
  'a failed build is no release, and a later release is refused by an earlier one',
  { tags: 'slow' },
  async () => {
    const { write, cli, root } = await released();
    const first = readFileSync(path.join(root, 'released.json'), 'utf8');
    write(flagsWith('sword', 'sabre'));
    expect(await cli('build', '--release')).toMatchObject({ code: 1 });
    expect(readFileSync(path.join(root, 'released.json'), 'utf8')).toBe(first);

    write(RELEASE_1);
    await cli('build', '--release');
    expect(JSON.parse(readFileSync(path.join(root, 'released.json'), 'utf8'))).toMatchObject({
      release: 2,
      names: [{ since: 1 }],
      changes: [],
    });
    await cli('run', '--save', 'new.json');
    write({ 'released.json': first });
    expect(await cli('run', '--load', 'new.json')).toMatchObject({
      code: 1,
      err: expect.stringContaining('newer version'),
    });

    const unreleased = tempProject(RELEASE_1).root;
    await gameflagIn(unreleased, 'build');
    expect(existsSync(path.join(unreleased, 'released.json'))).toBe(false);
  },
);

test('a renamed stage asks only for its redirect, which also moves the values kept for it', async () => {
  const { root, write } = tempProject({
    ...RELEASE_1,
    'screens/cave.ts': cave(`best: table({ stagesOf: 'cave' }, int())`),
  });
  await gameflagIn(root, 'build', '--release');
  await gameflagIn(root, 'run', '--set', 'best.mouth=7', '--save', 'old.json');
  write({ 'stages/cave/mouth.json': undefined, 'stages/cave/pit.json': '{}' });
  const { out } = await gameflagIn(root, 'check');
  expect(out).toContain('redirects: { "cave/mouth": "cave/pit" }');
  expect(out).not.toContain('renames');
  write({ 'game.ts': game('redirects: { "cave/mouth": "cave/pit" }') });
  expect(JSON.parse((await gameflagIn(root, 'run', '--load', 'old.json')).out).flags.best.pit).toBe(7);
});

test('a label that the code no longer passes to resumedAt is a warning, and its save still loads', async () => {
  const gate = (label: string): Files => ({
    'screens/cave.ts': `export default { main({ resumedAt, call, gameflag }) {
      if (resumedAt('${label}')) gameflag[2] = 1;
      else call('title', undefined, { label: '${label}' });
    } };`,
    'screens/title.ts': `export default { main: ({ back }) => ({ update: () => back() }) };`,
    'stages/cave/deep.json': undefined,
    'stages/cave/mouth.json': undefined,
  });
  const { root, write } = tempProject({ ...RELEASE_1, ...gate('rested') });
  await gameflagIn(root, 'build', '--release');
  await gameflagIn(root, 'run', '--save', 'old.json');
  expect((await gameflagIn(root, 'check')).out).toBe('Found no faults and no warnings.');
  write(gate('slept'));
  expect(await gameflagIn(root, 'check')).toMatchObject({
    code: 0,
    out: expect.stringContaining('cave.ts:1:1: warning: released saves may resume at the label "rested"'),
  });
  expect(await gameflagIn(root, 'run', '--load', 'old.json', '--frames', '1')).toMatchObject({ code: 0 });
});
