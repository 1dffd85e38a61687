// The manual is held to the code: its examples compile and pass `check`, and no export goes unmentioned.

import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { play } from 'gameflag/testing';
import { parse } from 'jsonc-parser';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { gameflagIn } from './run-cli.ts';
import { type Files, type TempProject, tempProject } from './temp-project.ts';
import { compile, ENTRIES, REPOSITORY } from './type-check.ts';

const read = (file: string) => readFileSync(path.join(REPOSITORY, file), 'utf8');
const pages = readdirSync(path.join(REPOSITORY, 'docs')).filter((name) => name.endsWith('.md'));

/** These build on a project of their own: below, and in novel.test.ts and rpg-template.test.ts. */
const TESTED_APART = ['guide.md', 'novel.md', 'rpg.md'];

const BULL_FRAME = { x: 0, y: 0, w: 8, h: 8 };

/** What the examples refer to, and a page has no way to show. */
const FILES_NOT_SHOWN: Record<string, Files> = {
  'objects.md': {
    'screens/ball.png': readFileSync(path.join(REPOSITORY, 'bench/games/stress/screens/_shared/ball.png')),
  },
  'models.md': {
    'screens/bull/bull.json': JSON.stringify({
      frames: [{ frame: BULL_FRAME, spriteSourceSize: BULL_FRAME, sourceSize: BULL_FRAME }],
      meta: { image: 'bull.png', frameTags: [{ name: 'walk-0', from: 0, to: 0 }] },
    }),
    'screens/bull/bull.png': readFileSync(path.join(REPOSITORY, 'icon.png')),
  },
  'pictures.md': {
    'screens/art/imp.json': JSON.stringify({
      frames: [{ frame: BULL_FRAME, spriteSourceSize: BULL_FRAME, sourceSize: BULL_FRAME }],
      meta: { image: 'imp.png', frameTags: ['walk', 'fall'].map((name) => ({ name, from: 0, to: 0 })) },
    }),
    'screens/art/imp.png': readFileSync(path.join(REPOSITORY, 'icon.png')),
  },
  'maps.md': {
    'stages/cave/mouth.json': '{ "map": "maps/mouth.tmx" }',
    'stages/cave/maps/mouth.tmx':
      '<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16"/>',
  },
};

/** A block is a whole file if its first line is a comment with its path. */
function blocksIn(page: string): [file: string, text: string][] {
  const blocks = read(`docs/${page}`).matchAll(/^```\w+\n\/\/ (\S+\.(?:ts|json|tmj|yarn))\n(.*?)^```/gms);
  return Array.from(blocks, ([, file, text]) => [file, text]);
}

async function expectToWork(root: string, files: string[]): Promise<void> {
  const { code, out } = await gameflagIn(root, 'check');
  expect(code, out).toBe(0);
  const sources = [...files.filter((file) => file.endsWith('.ts')), '.gameflag/names.d.ts'];
  const program = compile(sources.map((file) => path.join(root, file)));
  const errors = program
    .getRootFileNames()
    .flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  expect(
    errors.map(
      (error) => `${error.file?.fileName}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`,
    ),
  ).toEqual([]);
}

test.each(pages.filter((page) => !TESTED_APART.includes(page) && blocksIn(page).length > 0))(
  'the examples of %s work',
  { tags: 'slow' },
  async (page) => {
    const files = Object.fromEntries(blocksIn(page));
    await expectToWork(tempProject({ ...FILES_NOT_SHOWN[page], ...files }).root, Object.keys(files));
  },
);

test.each(pages)('every example in %s names its file, and so is tested here', (page) => {
  const firstLines = Array.from(
    read(`docs/${page}`).matchAll(/^```(?:ts|jsonc?)\n(.*)/gm),
    ([, line]) => line,
  );
  expect(firstLines.filter((line) => !/^\/\/ (In a game with our .*: )?\S+\.\w+$/.test(line))).toEqual([]);
});

/** A copy of our game, with the stage that a page adds to it. */
function withStageFrom(page: string): TempProject {
  const [, file, stage] = /^\/\/ In a game with our [^:]+: (\S+)\n(.*?)^```/ms.exec(read(`docs/${page}`))!;
  const project = tempProject({ 'screens/title.ts': undefined, [file]: stage });
  for (const part of ['game.ts', 'screens', 'stages', 'translations'])
    cpSync(path.join(REPOSITORY, part), path.join(project.root, part), { recursive: true });
  return project;
}

test('the shooter stage that objects.md adds can be played', { tags: 'slow' }, async () => {
  const game = await play({ root: withStageFrom('objects.md').root, screen: 'anchor', stage: '06-lagoon' });
  await game.until(() => game.pool('enemies').count === 9);
  expect(game.stage).toBe('06-lagoon');
});

test('the song that rhythm.md adds can be played', { tags: 'slow' }, async () => {
  const { root, write } = withStageFrom('rhythm.md');
  for (const type of ['ogg', 'png']) {
    write({
      [`stages/rhythm/songs/04-shanty.${type}`]: readFileSync(
        path.join(root, `stages/rhythm/songs/01-lantern-waltz.${type}`),
      ),
    });
  }
  const { out } = await gameflagIn(
    root,
    'run',
    '--screen',
    'rhythm',
    '--stage',
    '04-shanty',
    '--frames',
    '600',
  );
  expect(JSON.parse(out).flags).toMatchObject({ misses: 1 });
});

test('the guide ends with the files of the platformer example', () => {
  for (const [file, text] of Object.entries(Object.fromEntries(blocksIn('guide.md')))) {
    // The formatter gives a jsonc block trailing commas.
    const meaning = file.endsWith('.json') ? parse : String;
    expect(meaning(text), file).toEqual(meaning(read(`examples/platformer/${file}`)));
  }
});

test(
  'following the guide gives a working game, both before and after it rewrites a file',
  { tags: 'slow' },
  async () => {
    const { root, write } = tempProject();
    symlinkSync(REPOSITORY, path.join(root, 'node_modules/gameflag'), 'junction');
    execSync(/^node -e .*/m.exec(read('docs/guide.md'))![0], { cwd: root });
    const written: string[] = [];
    for (const [file, text] of blocksIn('guide.md')) {
      if (written.includes(file)) await expectToWork(root, written);
      write({ [file]: text });
      written.push(file);
    }
    await expectToWork(root, written);
  },
);

test('the reference names every export, and every member of what a screen and a test are handed', () => {
  const program = compile(Object.values(ENTRIES));
  const checker = program.getTypeChecker();
  const exported = Object.values(ENTRIES).flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!),
  );
  const isPublic = (member: ts.Symbol) =>
    !member.getJsDocTags().some((tag) => tag.name === 'internal') && !member.name.startsWith('#');
  const members = exported
    .filter((symbol) => ['ScreenContext', 'Graphics', 'Input', 'TestGame'].includes(symbol.name))
    .flatMap((symbol) => checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol)).getProperties())
    .filter(isPublic);
  const quoted = new Set(
    read('docs/reference.md')
      .match(/`[^`\n]+`/g)!
      .flatMap((code) => code.match(/\w+/g) ?? []),
  );
  expect(members.length).toBeGreaterThan(50);
  expect([...exported, ...members].map((symbol) => symbol.name).filter((name) => !quoted.has(name))).toEqual(
    [],
  );
});

test.each(['README.md', ...pages.map((page) => `docs/${page}`)])('the links of %s lead somewhere', (file) => {
  const targets = Array.from(read(file).matchAll(/\]\((?!https:|#)([^)#]+)/g), ([, target]) => target);
  expect(targets.filter((target) => !existsSync(path.join(REPOSITORY, path.dirname(file), target)))).toEqual(
    [],
  );
});

test('the field that rpg-screens.md adds can be played', { tags: 'slow' }, async () => {
  const block = (file: string) =>
    new RegExp(`^// In a game with our .*${file}\\n([^]*?)^\`\`\``, 'm').exec(
      read('docs/rpg-screens.md'),
    )![1];
  const { root, write } = withStageFrom('objects.md');
  const quests = { ...parse(read('stages/_data/quests.json')), ...parse(block('quests.json')) };
  write({
    'stages/field/night.json': block('night.json'),
    'stages/field/night.yarn': block('night.yarn'),
    'stages/_data/quests.json': JSON.stringify(quests),
  });
  const game = await play({ root, screen: 'field', stage: 'night' });
  const reach = (words: string) => game.until(() => game.texts().join().includes(words), 1200);
  await reach('Midnight.');
  await reach('make yourself useful.');
  await game.press('confirm');
  await reach('New quest: A Light for the Watch');
});
