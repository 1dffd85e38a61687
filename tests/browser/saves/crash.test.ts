import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { OUR_GAME } from '../harness/index.ts';

test('no acknowledged save is lost or torn when Chromium is killed', async ({ signal }) => {
  const script = ['--import', 'tsx', 'tests/stress/kill-chromium.ts', '--rounds', '3'];
  const { stdout } = await promisify(execFile)(process.execPath, script, { cwd: OUR_GAME, signal });
  expect(stdout).toMatch(/^3 kills during [1-9]\d* saves: none lost, none torn/);
});
