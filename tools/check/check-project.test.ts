import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';
import { loadProject } from '../project/load-project.ts';
import { play } from '../testing/index.ts';
import { checkProject } from './check-project.ts';
import { exitsOf } from './flow.ts';

const repository = path.join(import.meta.dirname, '../..');
const IMPORTS = `import { defineScreen, int, ref, screenId } from 'gameflag'; import * as z from 'zod';`;

const CAVE: Files = {
  'screens/title.ts': `${IMPORTS}
export default defineScreen({ main: ({ call }) => call('cave', 'one') });`,
  'screens/cave.ts': `${IMPORTS}
export default defineScreen({ stage: z.object({ door: ref.screen().optional() }), main() {} });`,
  'stages/cave/one.json': '{}',
};

/** Checks a project in which "^" marks each fault. Exactly those places must be reported. */
async function checkMarked(marked: Files): Promise<{ code: number; out: string }> {
  const marks: string[] = [];
  const files = Object.entries(marked).map(([file, text]) => {
    const lines = String(text).split('\n');
    lines.forEach((line, row) =>
      [...line.matchAll(/\^/g)].forEach(({ index }, before) =>
        marks.push(`${file}:${row + 1}:${index - before + 1}`),
      ),
    );
    return [file, String(text).replaceAll('^', '')];
  });
  const { code, out } = await gameflagIn(tempProject(Object.fromEntries(files)).root, 'check');
  const found = new Map(
    Array.from(out.matchAll(/^(\S+:\d+:\d+): (.*)/gm), ([, place, message]) => [place, message]),
  );
  expect([...found.keys()].toSorted()).toEqual(marks.toSorted());
  return { code, out };
}

test('our own game is clean', { tags: 'slow' }, async () => {
  expect(await checkProject(await loadProject(repository))).toEqual([]);
});

test('every fault is listed at once, each at its place', async () => {
  const { code, out } = await checkMarked({
    ...CAVE,
    'game.ts': `export default { id: 'a', title: 'A', redirects: { old: ^'cav', den: 'cave' } };`,
    'screens/title.ts': `${IMPORTS}
^let visits = 0;
export default defineScreen({
  assets: { hero: ^'Hero.png', beep: 'beep.wav' },
  main(context) {
    const { jump: go, input, sound } = context;
    const hero = { jump(height) {}, pressed() {} };
    hero.jump('high');
    String.prototype.trim.call('text');
    go(input.held(^'confrim') ? ^'cvae' : 'den');
    context.call('cave', ^'onw');
    context.jump(^'nowhere');
    context.gameflag[1] = screenId('one');
    sound(^'bep');
    return { draw: (g) => [g.sprite(^'heor', 0, 0), g.sprite(^'hero:walk', 0, 0)] };
  },
});`,
    'screens/hero.png': '',
    'screens/beep.wav': '^',
    'stages/cave/one.json': '{ "door": ^"titel", ^"dor": 1 }',
    'stages/cave/two.json': '{ "door": "title", ^"door": "den" }',
    'stages/cave/pasted.json': '^```json\n{}',
    'stages/cave/three.JSON': '^{}',
    'stages/cave/four.jsonc': '^{}',
    'stages/caev/one.json': '^{}',
    'screens/lair.ts': `${IMPORTS}\n^export default defineScreen({ main() {} });`,
    'stages/lair/one.json': '{}',
  });
  expect(code).toBe(1);
  for (const guess of ['cave', 'confirm', 'one', 'beep', 'hero', 'title', 'door'])
    expect(out).toContain(`did you mean "${guess}"?`);
  expect(out).toContain('Letter case matters');
  expect(out).toContain('Markdown code fence');
  expect(out).toContain('give this screen a "stage" schema');
  expect(out).toContain('    2 | let visits = 0;\n      | ^^^^^^^^^^^^^^^');
});

test('a broken game.ts and a broken screen hide nothing else', async () => {
  const { code } = await checkMarked({
    ...CAVE,
    'game.ts': `export default { id: 'a', title: 'A', ^widht: 1 };`,
    'screens/lair.ts': 'const a = ^;',
    'stages/cave/one.json': '{ "door": ^1 }',
  });
  expect(code).toBe(1);
});

test('a first screen must exist', async () => {
  const { out } = await checkMarked({
    'game.ts': `export default { id: 'a', title: 'A', firstScreen: ^'titel' };`,
  });
  expect(out).toContain('did you mean "title"?');
});

test('an unreachable screen and an unused flag only warn', async () => {
  const { code, out } = await checkMarked({
    ...CAVE,
    'stages/cave/one.json': '{ "door": "hall" }',
    'screens/hall.ts': `${IMPORTS}
export default defineScreen({ flags: { gold: int(), ^spare: int() }, main: ({ flags }) => void flags.gold++ });`,
    'screens/attic.ts': `${IMPORTS}\n^export default defineScreen({ main() {} });`,
  });
  expect(code).toBe(0);
  expect(out).toContain('Found no faults and 2 warnings.');
});

test('after a save, only the stages that it affects are loaded', async () => {
  const { root } = tempProject({ ...CAVE, 'stages/cave/one.json': '[', 'stages/cave/two.json': '[' });
  const loaded = await loadProject(root);
  const filesAfter = async (file: string): Promise<string[]> =>
    (await checkProject(loaded, { only: [file] })).map((fault) => fault.file);
  expect(await filesAfter(path.join(root, 'stages/cave/two.json'))).toEqual(['stages/cave/two.json']);
  expect(await filesAfter('screens/cave.ts')).toHaveLength(2);
  expect(await filesAfter('screens/title.ts')).toEqual([]);
});

test('the flow comes from code and stages, and graph and flags print it all', async () => {
  const { root } = tempProject({
    ...CAVE,
    'stages/cave/one.json': '{ "door": "a<b>", "$flags": { "lit": { "type": "bool" } } }',
  });
  expect(exitsOf(await loadProject(root), 'cave')).toEqual([
    { screen: 'a<b>', stage: '', by: 'data', file: 'stages/cave/one.json' },
  ]);
  const graph = (await gameflagIn(root, 'graph')).out;
  expect(graph).toContain('s1 <-->|"call one"| s0');
  expect(graph).toContain('s2["a#60;b#62; - missing"]');
  const flags = (await gameflagIn(root, 'flags')).out;
  expect(flags).toMatch(/^473 +1 +lit +bool +stages\/cave\/one.json$/m);
  expect(flags).toContain('439 are free');
});

test('a stage plays the same however it was saved or named', async () => {
  const plain = '{\n  "steps": [1, 2, 3]\n}\n';
  const spellings: [name: string, text: string][] = [
    ['one', `\uFEFF${plain}`],
    ['one', plain.replaceAll('\n', '\r\n')],
    ['one', `// 面\n${plain.replace('[', '[ /* first */')}`],
    ['one', plain.replace(']', ',],')],
    ['第1面 пещера', plain],
    ['my cave #1', plain],
  ];
  const { root, write } = tempProject({
    'screens/title.ts': `${IMPORTS}
export default defineScreen({
  flags: { sum: int() },
  stage: z.object({ steps: z.array(z.int()) }),
  main: ({ flags, stage, frame, jump }) => ({
    update: () => (frame() < 3 ? void (flags.sum += stage.steps[frame()]) : jump('end')),
  }),
});`,
    'screens/end.ts': `${IMPORTS}\nexport default defineScreen({ main() {} });`,
    ...Object.fromEntries(spellings.map(([name]) => [`stages/title/${name}.json`, plain])),
  });
  // The array holds the stage's id, so hashes are compared once the game has left it.
  async function hashAfter(stage: string): Promise<string> {
    const game = await play({ root, screen: 'title', stage });
    await game.step(6);
    expect([game.screen, game.flags.sum]).toEqual(['end', 6]);
    return game.hash();
  }
  const expected = await hashAfter('one');
  for (const [name, text] of spellings) {
    write({ [`stages/title/${name}.json`]: text });
    expect(await hashAfter(name)).toBe(expected);
  }
});

test('a key that no keyboard has, and a touch button or a name for no action, are faults', async () => {
  const { out } = await checkMarked({
    'game.ts': `export default { id: 'a', title: 'A', actions: { run: [^'shift', ^'AltLeft', ^'?', 'F2', 'Pad10'] } };`,
    'screens/title.ts': `${IMPORTS}
export default defineScreen({
  actions: { undo: [^'U', 'KeyU', ^'PadX'] },
  actionNames: { undo: 'Take back', ^rnu: 'Run' },
  touchControls: [^'udno', 'run', 'confirm'],
  main() {},
});`,
  });
  for (const guess of ['ShiftLeft', 'KeyU', 'undo', 'run']) expect(out).toContain(`did you mean "${guess}"?`);
});

test('mistakes that would do nothing, or fail only in play, are found', async () => {
  const { code, out } = await checkMarked({
    'screens/title.ts': `import { defineScreen, int, ^clmap, Graphics } from 'gameflag';
const SPARE = 40;
export default defineScreen({
  ^asset: {},
  flags: { score: int() },
  ^draw() {},
  main(context) {
    const { flags, gameflag: cells } = context;
    flags.^scoer = clmap(flags.score + context.flags.^lives);
    ^cells[0] = 'title';
    cells[33] = cells[^SPARE] = cells[511] + cells[^512];
    return { ^render(g: Graphics) {} };
  },
});`,
  });
  expect(code).toBe(1);
  for (const words of [
    'no export "clmap"; did you mean "clamp"?',
    'no key "asset"; did you mean "assets"?',
    'return draw from main',
    'no flag "scoer"; did you mean "score"?',
    'write screenId("title")',
    'warning: cell 40 is not free',
    'there is no cell 512',
    'no hook "render"',
  ])
    expect(out).toContain(words);
});

test("the author's own things of the same names are no mistakes", async () => {
  await checkMarked({
    'screens/title.ts': `${IMPORTS}
export default defineScreen({
  stage: z.object({ flags: z.object({ red: z.int() }) }),
  main({ stage }) {
    const { flags } = stage;
    const gameflag = [stage.flags.red, flags.red];
    gameflag[600] = 'text';
    const hero = () => { return { walk() {} }; };
    return { move() { hero(); }, update() { this.move(); } };
  },
});`,
    'stages/title/one.json': '{ "flags": { "red": 1 } }',
  });
});

test('a flag that is declared wrongly is refused in plain words, at its name', async () => {
  const { out } = await checkMarked({
    'screens/title.ts': `import { choice, defineScreen, int } from 'gameflag';
export default defineScreen({ flags: { ^lives: 3, ^gold: int({ defualt: 5 }), ^mode: choice('a', 'b') }, main() {} });`,
  });
  expect(out).toContain('no option "defualt"; did you mean "default"?');
  expect(out).toContain('give its names as a list');
});

test('a mistake that shows only through an alias is a warning, since such a game has built before', async () => {
  const { code, out } = await checkMarked({
    'screens/title.ts': `${IMPORTS}
export default defineScreen({
  main(context) {
    const f = context.flags, same = context, { input } = context;
    const hero = { jump() {}, pressed() {} };
    function never() {
      f.^scoer = 1;
      same.gameflag[^512] = 1;
      same.jump(^'nowhere');
      input.pressed(^'jmup');
    }
  },
});`,
  });
  expect(out.match(/: warning: /g)).toHaveLength(4);
  expect(code).toBe(0);
});
