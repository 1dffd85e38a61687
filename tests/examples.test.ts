// Each example is a project that an author could have made, so it goes through an author's commands.
// The tests that win them are beside their screens.

import { cpSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from './run-cli.ts';
import { tempProject } from './temp-project.ts';

const EXAMPLES = path.join(import.meta.dirname, '../examples');
/** What running an example in place leaves behind. */
const GENERATED = ['node_modules', 'dist', '.gameflag'];

const folders = readdirSync(EXAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory());

test.each(folders.map(({ name }) => name))(
  '%s passes check and playtest, and builds',
  { tags: 'slow' },
  async (name) => {
    // The commands write files, so they get a copy.
    const { root } = tempProject({ 'screens/title.ts': undefined });
    cpSync(path.join(EXAMPLES, name), root, {
      recursive: true,
      filter: (file) => !GENERATED.includes(path.basename(file)),
    });

    expect(await gameflagIn(root, 'check')).toEqual({
      code: 0,
      out: 'Found no faults and no warnings.',
      err: '',
    });
    expect(await gameflagIn(root, 'playtest', '--frames', '3000')).toMatchObject({
      code: 0,
      out: expect.stringContaining('no faults'),
    });
    expect(await gameflagIn(root, 'build')).toMatchObject({ code: 0 });
    expect(existsSync(path.join(root, 'dist/index.html'))).toBe(true);
  },
);
