// The fixtures were made by the `gameflag` command of release 0.1.0. Never edit or remake them.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';
import { packageJson } from '../project/own-package.ts';
import { parseReleased, readReleased, releasedText } from '../project/released.ts';

const FIXTURES = path.join(import.meta.dirname, '../../tests/fixtures');
const fixture = (name: string): string => path.join(FIXTURES, 'saves/0.1.0-updates', name);

/**
 * Release 1 had `gold`, and the stages `cave` and `sea`. Release 2 made it `coins`, multiplied it by ten, and merged
 * `sea` into `cave`. Release 3 renamed those to `cash` and `grotto`.
 */
const third = (migration: string, released: string): Files => ({
  'index.html': '<script type="module">import project from "virtual:gameflag"; console.log(project)</script>',
  'game.ts': `export default { id: 'test', title: 'Test', firstScreen: 'cave',
    renames: { gold: 'coins', coins: 'cash' },
    redirects: { 'cave/sea': 'cave/cave', 'cave/cave': 'cave/grotto' },
    migrations: { 1(flags) { flags.${migration} *= 10; } } };`,
  'screens/title.ts': undefined,
  'screens/cave.ts': `import { defineScreen, int, table } from 'gameflag';
    import * as z from 'zod';
    export default defineScreen({ flags: { cash: int(), best: table({ stagesOf: 'cave' }, int()) }, stage: z.object({}), main() {} });`,
  'stages/cave/grotto.json': '{}',
  'released.json': readFileSync(fixture(released)),
});

async function expectToLoad(root: string, ...saves: number[]): Promise<void> {
  for (const save of saves) {
    const { out } = await gameflagIn(root, 'run', '--load', fixture(`save-${save}.json`));
    expect(JSON.parse(out)).toMatchObject({ stage: 'grotto', flags: { cash: 90, best: { grotto: 70 } } });
  }
}

test.each(['released-1.json', 'released-3.json'])(
  '%s is read whole, and loses nothing when written again',
  (name) => {
    const bytes = readFileSync(fixture(name));
    const released = parseReleased(bytes);
    expect(released).toEqual(JSON.parse(String(bytes)));
    // Where a flag sits is no part of a release: each save says that for itself.
    expect(parseReleased(Buffer.from(releasedText(released)))).toEqual(
      JSON.parse(String(bytes), (key, value) => (key === 'bit' ? undefined : value)),
    );
  },
);

test('a damaged change is refused on its line', () => {
  const { names } = JSON.parse(readFileSync(fixture('released-1.json'), 'utf8'));
  const text = JSON.stringify({
    release: 2,
    names,
    changes: [{ since: 2, edits: [{ at: ['screens'], set: 5 }] }],
  });
  expect(() => parseReleased(Buffer.from(text))).toThrow(
    /released.json:1:\d+: these changes leave "screens" invalid/,
  );
  expect(() => parseReleased(Buffer.from(text.replace('["screens"]', '["screns"]')))).toThrow(
    'did you mean "screens"',
  );
});

test('a game with one old release passes check, and loads its save', { tags: 'slow' }, async () => {
  const { root } = tempProject(third('cash', 'released-1.json'));
  expect(await gameflagIn(root, 'check')).toMatchObject({ code: 0 });
  await expectToLoad(root, 1);
});

test('saves meet three old releases in order, before and after a new one', { tags: 'slow' }, async () => {
  const { root, write } = tempProject(third('coins', 'released-3.json'));
  await expectToLoad(root, 1);
  write(third('cash', 'released-3.json'));
  await expectToLoad(root, 1, 2, 3);
  expect(await gameflagIn(root, 'build', '--release')).toMatchObject({ code: 0 });
  expect(readReleased(root).names.map(({ since }) => since)).toEqual([1, 2, 3, 4]);
  await expectToLoad(root, 1);

  // The history is a file of its own, which the page does not ask for at its start.
  const assets = path.join(root, 'dist/assets');
  const holders = readdirSync(assets).filter((name) =>
    readFileSync(path.join(assets, name), 'utf8').includes('merged'),
  );
  expect(holders).toEqual([expect.stringContaining('updates')]);
  expect(readFileSync(path.join(root, 'dist/index.html'), 'utf8')).not.toContain(holders[0]);
});

test(
  'a save in mid-level resumes on its frame, whatever the engine’s version',
  { tags: 'slow' },
  async () => {
    const { version } = packageJson;
    packageJson.version = '9.9.9';
    onTestFinished(() => void (packageJson.version = version));
    const files = Object.entries(unzipSync(readFileSync(path.join(FIXTURES, 'released-games/0.1.0.zip'))))
      .filter(([name]) => name.startsWith('platformer/') && !name.endsWith('/'))
      .map(([name, bytes]) => [name.slice('platformer/'.length), bytes]);
    const { root } = tempProject({ 'screens/title.ts': undefined, ...Object.fromEntries(files) });
    const { out, err } = await gameflagIn(root, 'run', '--load', fixture('platformer-mid-level.json'));
    expect(err).toBe('');
    expect(JSON.parse(out)).toMatchObject({ stage: '1-meadow', frame: 90, hash: '43ab0a06' });
  },
);
