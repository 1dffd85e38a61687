import { expect, test, vi } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';

vi.mock('./timeout.ts', () => ({ TIMEOUT_SECONDS: 2 }));

const MAINS = {
  main: 'for (;;);',
  update: 'return { update() { while (frame() === 3); } };',
  draw: 'return { draw() { while (frame() === 3); } };',
};

const gameWith = (main: string): string =>
  tempProject({
    'screens/title.ts': `export default {\nmain({ frame }) {\n${main}\n} };`,
    'screens/attic.ts': `export default { main() { for (;;); } };`,
  }).root;

test.each([
  ['main', '2:1', 0],
  ['update', '3:10', 3],
] as const)('run stops an endless loop in %s', async (hook, place, frame) => {
  const { code, out, err } = await gameflagIn(gameWith(MAINS[hook]), 'run', '--frames', '9');
  expect([code, out]).toEqual([1, '']);
  expect(err).toContain(`screens/title.ts:${place}: ${hook} did not return`);
  expect(err).toContain(`screen "title", frame ${frame}.`);
});

test.each(['main', 'update', 'draw'] as const)(
  'playtest ends at an endless loop in %s, with a replay that shows it again',
  async (hook) => {
    const root = gameWith(MAINS[hook]);
    const found = await gameflagIn(root, 'playtest');
    expect(found.code).toBe(1);
    expect(found.out).toContain(`${hook} did not return`);
    expect(found.out).toMatch(/Never reached: attic\n.*: 1 fault\./);
    const again = await gameflagIn(root, ...found.out.match(/gameflag (run .*)/)![1].split(' '));
    expect(again.code).toBe(1);
    expect(found.out).toContain(again.err);
  },
);
