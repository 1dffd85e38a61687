// "Tests" in docs/architecture.md says where a new test goes.

import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const SOURCE_FOLDERS = '{examples,runtime,saves,screens,tools,tests}';

const ALIASES = {
  'gameflag/testing': `${import.meta.dirname}/tools/testing/index.ts`,
  gameflag: `${import.meta.dirname}/runtime/index.ts`,
};

// Projects do not use `extends`, because they would then inherit `maxWorkers` and ignore `--maxWorkers`.
function project(
  name: string,
  overrides: TestProjectInlineConfiguration['test'],
): TestProjectInlineConfiguration {
  return {
    resolve: { alias: ALIASES },
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      testTimeout: 120_000,
      hookTimeout: 240_000,
      // A worker keeps its modules from file to file, and with them its loaded games, built sites and browsers.
      isolate: false,
      restoreMocks: true,
      tags: [{ name: 'slow', description: 'Takes seconds, so `npm run test:fast` leaves it out.' }],
      ...overrides,
    },
  };
}

const IN_A_BROWSER = {
  globalSetup: 'tests/browser/harness/global-setup.ts',
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    silent: 'passed-only',
    projects: [
      project('node', {
        include: [`${SOURCE_FOLDERS}/**/*.test.ts`],
        exclude: [
          'tests/{browser,corpus,firefox,install,webkit}/**',
          '**/*.isolated.test.ts',
          '**/node_modules/**',
        ],
      }),
      // `vi.mock` cannot replace a module that an earlier file loaded, so each of these gets a new worker.
      project('isolated', { include: [`${SOURCE_FOLDERS}/**/*.isolated.test.ts`], isolate: true }),
      // These run by the clock, so a machine that stalls can fail one. The report shows each retry.
      project('browser', { ...IN_A_BROWSER, retry: 1 }),
      // One worker, so that the package is packed once.
      project('install', { ...IN_A_BROWSER, maxWorkers: 1, sequence: { groupOrder: 1 } }),
      // `npm test` must pass on a machine without Firefox or WebKit.
      ...(process.env.WITH_FIREFOX
        ? [project('firefox', { ...IN_A_BROWSER, maxWorkers: 1, sequence: { groupOrder: 2 } })]
        : []),
      ...(process.env.WITH_WEBKIT
        ? [project('webkit', { ...IN_A_BROWSER, maxWorkers: 1, sequence: { groupOrder: 3 } })]
        : []),
      // These read maps and charts from other projects, which are kept outside the repository.
      ...(process.env.WITH_CORPUS ? [project('corpus', {})] : []),
    ],
  },
});
