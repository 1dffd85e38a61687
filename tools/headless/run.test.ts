import { readFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';

const title = (update: string): Record<string, string> => ({
  'screens/title.ts': `import { defineScreen, int } from 'gameflag';
export default defineScreen({
  flags: { gold: int(), best: int({ keep: true }) },
  main: ({ flags, frame, checkpoint, jump }) => ({ update() { ${update} } }),
});`,
});

async function run(root: string, args: string): Promise<Record<string, any>> {
  const { code, out, err } = await gameflagIn(root, 'run', ...args.split(' '));
  expect(code, err).toBe(0);
  return { ...JSON.parse(out), err };
}

test('prints one object, and sends what a screen logs to stderr', async () => {
  const { root } = tempProject(title(`console.log('tick'); flags.gold++;`));
  const state = await run(root, '--set gold=5 --frames 2');
  expect(state).toMatchObject({
    screen: 'title',
    stage: '',
    frame: 2,
    flags: { gold: 7 },
    err: 'tick\ntick',
  });
  expect(state.gameflag).toHaveLength(512);
});

test.each(['', 'checkpoint();', 'if (frame() === 3) checkpoint();', `if (frame() === 3) jump('title');`])(
  'a save loads to the same hash, with its keep flags and later settings: %s',
  async (update) => {
    const { root } = tempProject(title(`flags.gold++; ${update}`));
    const saved = await run(root, '--set best=9 --frames 10 --save a.json');
    expect(await run(root, '--load a.json')).toEqual(saved);
    const edited = await run(root, '--load a.json --set gold=50 --save b.json');
    expect(edited.flags).toEqual({ gold: 50, best: 9 });
    expect(await run(root, '--load b.json')).toEqual(edited);
  },
);

test('after an update a save falls back to its checkpoint, and the file stays as it was', async () => {
  const { root, write } = tempProject(title('flags.gold++;'));
  await run(root, '--frames 10 --save a.json');
  const before = readFileSync(path.join(root, 'a.json'), 'utf8');
  write(title('flags.gold += 2;'));
  expect(await run(root, '--load a.json')).toMatchObject({
    frame: 0,
    err: expect.stringContaining('checkpoint'),
  });
  expect(readFileSync(path.join(root, 'a.json'), 'utf8')).toBe(before);
});

test('--save replaces an older save, or an empty file', async () => {
  const { root } = tempProject({ ...title('flags.gold++;'), 'a.json': '' });
  await run(root, '--frames 1 --save a.json');
  await run(root, '--frames 2 --save a.json');
  expect((await run(root, '--load a.json')).flags.gold).toBe(2);
});

test('with a replay, --frames counts every update', async () => {
  const { root } = tempProject(title('flags.gold++;'));
  const saved = await run(root, '--frames 10 --save a.json');
  expect(await run(root, '--replay a.json')).toEqual(saved);
  for (const frames of [0, 4, 25])
    expect((await run(root, `--replay a.json --frames ${frames}`)).frame).toBe(frames);
});

test.each([
  ['--frames 9', /screens\/title.ts:4:\d+: boom[^]*screen "title", frame 3/],
  ['--load none.json', 'none.json: no such file'],
  ['--load screens', 'screens: a folder'],
  ['--replay cut.json', 'cut.json:1:'],
  ['--load huge.json', /huge.json.*(large|MB)/],
  ['--load cut.json --screen title', '--load cannot go with --screen'],
  ['--load cut.json --save ./cut.json', 'would overwrite'],
  ['--save game.ts', 'would overwrite game.ts, which is not a save file'],
  ['--save package.json', 'would overwrite package.json'],
  ['--save screens', '"screens" is a folder'],
  ['--set gold', 'flag=value'],
  ['--set glod=1', 'did you mean "gold"'],
])('refuses %s', async (args, words) => {
  const { root } = tempProject({
    ...title(`if (frame() === 3) throw new Error('boom');`),
    'cut.json': '{ "format": ',
    'huge.json': '',
  });
  truncateSync(path.join(root, 'huge.json'), 3e9);
  expect(await gameflagIn(root, 'run', ...args.split(' '))).toEqual({
    code: 1,
    out: '',
    err: expect.stringMatching(words),
  });
});
