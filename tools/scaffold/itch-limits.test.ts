import { readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';
import { itchAdvice } from './itch-limits.ts';

const UPLOAD = 'Upload it to itch.io as an HTML game.';
const MB = 1_000_000;

const files = (count: number, size: number): [string, number][] =>
  Array.from({ length: count }, (_, i) => [`stages/level/${i}.json`, size]);

test.each<[string, [string, number][], [string, number][], string]>([
  [
    'files',
    files(1000, 1),
    files(1001, 1),
    'It has 1,001 files, and the limit is 1,000: stages/level/ has 1,001.',
  ],
  ['size', files(5, 100 * MB), files(5, 100 * MB + 1), 'It unpacks to 501 MB, and the limit is 500 MB'],
  [
    'a file',
    [['a.ogg', 200 * MB]],
    [['a.ogg', 200 * MB + 1]],
    'a.ogg is 201 MB, and the limit for a file is 200 MB',
  ],
  [
    'a path',
    [['海'.repeat(240), 1]],
    [['海'.repeat(241), 1]],
    'has 241 characters, and the limit for a path is 240',
  ],
])('a site at the limit of %s may be uploaded, and one past it is told why not', (_, at, past, cause) => {
  expect(itchAdvice(new Map(at))).toBe(UPLOAD);
  expect(itchAdvice(new Map(past))).toContain(cause);
  expect(itchAdvice(new Map(past))).not.toContain('Upload');
});

test(
  'a zip of over 1,000 files is written whole, and is not said to suit itch.io',
  { tags: 'slow' },
  async () => {
    const { root } = tempProject({
      'index.html': '<!doctype html>',
      ...Object.fromEntries(files(1129, 0).map(([file]) => [`public/${file}`, '{}'])),
    });
    const { code, out } = await gameflagIn(root, 'build', '--zip');
    expect(code).toBe(0);
    expect(out).toContain('It has 1,131 files, and the limit is 1,000: stages/level/ has 1,129');
    expect(out).not.toContain('Upload');
    const names = Object.keys(unzipSync(readFileSync(path.join(root, `${path.basename(root)}.zip`))));
    expect(names).toHaveLength(1131);
    expect(names).toContain('.nojekyll');
  },
);
