import { describe, expect, test } from 'vitest';
import { HIDDEN_STATE, SAFE_STATE, screenWith } from '../../tests/module-state-cases.ts';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';

const screen = (
  main: string,
  top = '',
): string => `import { createPool, bool, defineScreen, int } from 'gameflag';
${top}
export default defineScreen({
  flags: { gold: int(), x: int({ min: 0, max: 60 }), hasKey: bool() },
  main({ flags, input, jump, frame, pools, checkpoint, random }) {
    ${main}
  },
});`;

const goTo = (name: string): string => `if (input.pressed('confirm')) jump('${name}');`;
const TITLE = screen(`return { update() { ${goTo('cave')} } };`);
const LEAVE = `update() { ${goTo('title')} }`;
const cave = (main: string, top = ''): Files => ({
  'screens/title.ts': TITLE,
  'screens/cave.ts': screen(main, top),
});

describe('a planted fault is caught, and its replay shows it again', () => {
  test.each<[string, Files, string | RegExp]>([
    ['a crash in main', cave(`throw new Error('boom');`), /cave.ts:6:\d+: boom[^]*in main: screen "cave"/],
    [
      'a crash in update',
      cave(`return { update() { if (input.held('up')) null.x; } };`),
      'Crashed in update',
    ],
    [
      'a crash in draw',
      cave(`return { draw(g) { if (frame() === 7) g.sprite('no', 0, 0); } };`),
      'in draw: screen "cave", frame 7',
    ],
    ['a crash on typed text', cave(`return { update() { if (input.typed()) throw 'typed'; } };`), ': typed'],
    [
      'a crash on a click',
      cave(`return { update() { if (input.pointer.pressed && input.pointer.x > 320) throw 'click'; } };`),
      ': click',
    ],
    ['a draw that writes a flag', cave(`return { draw() { flags.gold++; } };`), 'writes to a flag'],
    [
      'a draw that moves an object',
      cave(`const p = createPool(pools, 'p', 1); p.spawn(0, 0); return { draw() { p.x[0]++; } };`),
      'alters a pool',
    ],
    ['a draw that jumps', cave(`return { draw() { jump('title'); } };`), 'asks for a jump'],
    [
      'a draw that counts',
      cave(`let n = 0; return { draw(g) { g.rect(n++, 0, 1, 1); } };`),
      'drawn less often',
    ],
    [
      'a draw that update listens to',
      cave(`let seen = false; return { update() { if (seen) flags.gold++; }, draw() { seen = true; } };`),
      'drawn less often',
    ],
    [
      'module-level state',
      cave(`flags.gold = ++visits; return { ${LEAVE} };`, 'let visits = 0;'),
      'not a complete save',
    ],
    [
      'module-level state that only shows',
      cave(`visits++; return { ${LEAVE}, draw(g) { g.text('' + visits, 0, 0); } };`, 'let visits = 0;'),
      'not a complete save',
    ],
    [
      'state on globalThis',
      {
        ...cave(`flags.gold = globalThis.purse ?? 0;`),
        'screens/title.ts': TITLE.replace('return', 'globalThis.purse = 5; return'),
      },
      'not a complete save',
    ],
    ['a clock', cave(`flags.gold = new Date().getUTCHours();`), 'depends on a clock'],
    ['Math.random', cave(`return { update() { flags.gold = Math.random() * 1000; } };`), 'Math.random'],
  ])('%s', async (_, files, words) => {
    const { root } = tempProject(files);
    const found = await gameflagIn(root, 'playtest', '--frames', '2000');
    expect(found.out).toMatch(words);
    expect(found.out).toContain(': 1 fault.');
    expect(found.code).toBe(1);
    expect(Number(/Replay of (\d+)/.exec(found.out)![1])).toBeLessThan(30);

    const again = await gameflagIn(root, ...found.out.match(/gameflag (run .*)/)![1].split(' '));
    expect([again.code, again.out]).toEqual([1, '']);
    expect(found.out).toContain(again.err);
  });
});

describe('module-level state in a screen that the bot cannot leave', () => {
  test.each(HIDDEN_STATE)('is caught in $name', async ({ files, words }) => {
    const { root } = tempProject(files);
    const found = await gameflagIn(root, 'playtest', '--frames', '200');
    expect(found.out).toContain('not a complete save');
    expect(found.out).toMatch(words);
    expect(found.out).not.toContain('warning');
    expect(found.code).toBe(1);

    const again = await gameflagIn(root, ...found.out.match(/gameflag (run .*)/)![1].split(' '));
    expect(again.code).toBe(1);
    expect(found.out).toContain(again.err);
  });

  test('is only a warning if play does not depend on it', async () => {
    const { root } = tempProject(
      screenWith('const SCRATCH = { x: 0 };', 'const at = SCRATCH;', '(at.x = frame())'),
    );
    const { code, out } = await gameflagIn(root, 'playtest', '--frames', '200');
    expect(out).toMatch(/^screens\/title.ts:3:7: warning: SCRATCH.x changed from 0 to 11/);
    expect(code).toBe(0);
  });

  test('is not seen in constants, copies, or a changed stage or table', async () => {
    const { code, out } = await gameflagIn(tempProject(SAFE_STATE).root, 'playtest', '--frames', '200');
    expect([code, out]).toEqual([0, 'Reached by play: title/one\nPlayed 200 frames with seed 1: no faults.']);
  });
});

test('an honest game is clean, and a screen that nothing leads to is opened directly', async () => {
  const { root } = tempProject({
    ...cave(
      `flags.gold = random.int(0, 9); console.log('hi'); return { ${LEAVE}, draw(g) { g.text('G' + flags.gold, g.random(), 0); } };`,
    ),
    'screens/attic.ts': screen(''),
  });
  expect(await gameflagIn(root, 'playtest', '--frames', '800')).toEqual({
    code: 0,
    err: '',
    out: 'Reached by play: cave, title\nNever reached by play, so opened directly: attic\nPlayed 800 frames with seed 1: no faults.',
  });
});

test(
  'it fetches a far key and brings it back, and says the same for the same seed',
  { tags: 'slow' },
  async () => {
    const { root } = tempProject({
      ...cave(`return { update() {
      if (frame() % 8 === 0) flags.x += input.axis('x') > 0.5 ? 1 : input.axis('x') < -0.5 ? -1 : 0;
      if (flags.x === 40) flags.hasKey = true;
      if (flags.x === 0 && flags.hasKey) jump('vault');
      checkpoint();
    } };`),
      'screens/vault.ts': screen(`throw new Error('trapped');`),
    });
    const first = await gameflagIn(root, 'playtest', '--seed', '3');
    expect(first.out).toContain('Reached by play: cave, title, vault');
    expect(first.out).toContain('trapped');
    expect(await gameflagIn(root, 'playtest', '--seed', '3')).toEqual(first);
  },
);
