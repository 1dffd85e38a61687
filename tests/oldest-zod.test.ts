// The tests of stages and scripts once more, on the oldest zod that package.json allows.

import { afterAll, describe, expect, test, vi } from 'vitest';
import oldest from 'zod-oldest/package.json' with { type: 'json' };
import { packageJson } from '../tools/project/own-package.ts';

vi.resetModules();
vi.doMock('zod', () => import('zod-oldest'));
vi.doMock('zod/mini', () => import('zod-oldest/mini'));
vi.doMock('zod/v4/core', () => import('zod-oldest/v4/core'));
afterAll(() => {
  for (const name of ['zod', 'zod/mini', 'zod/v4/core']) vi.doUnmock(name);
  vi.resetModules();
});

test('the zod in use is the lower end of the stated range', async () => {
  const { major, minor, patch } = (await import('zod/v4/core')).version;
  expect(`${major}.${minor}.${patch}`).toBe(oldest.version);
  expect(packageJson.dependencies.zod).toBe(`^${oldest.version}`);
});

describe('stages', async () => void (await import('../runtime/stages/stages.test.ts')));
describe('scripts', async () => void (await import('../runtime/kits/scripts/scripts.test.ts')));
