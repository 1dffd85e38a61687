import { defineConfig } from 'vitest/config';

// `npm test` must pass on a machine without Firefox, so this project runs only with WITH_FIREFOX=1.
const firefox = {
  extends: true as const,
  test: {
    name: 'firefox',
    include: ['tests/firefox/**/*.test.ts'],
    globalSetup: 'tests/browser/harness/global-setup.ts',
    maxWorkers: 1,
    sequence: { groupOrder: 2 },
  },
};

// Files from other projects, kept outside the repository, so this one runs only with WITH_CORPUS=1.
const corpus = {
  extends: true as const,
  test: { name: 'corpus', maxWorkers: '100%', include: ['tests/corpus/**/*.test.ts'] },
};

export default defineConfig({
  resolve: {
    alias: {
      'gameflag/testing': `${import.meta.dirname}/tools/testing/index.ts`,
      gameflag: `${import.meta.dirname}/runtime/index.ts`,
    },
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 240_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          maxWorkers: '100%',
          include: ['{examples,runtime,saves,screens,tools,tests}/**/*.test.ts'],
          exclude: ['tests/{browser,corpus,firefox}/**', '**/node_modules/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/browser/harness/global-setup.ts',
          // One Chromium drawing in software fills two cores, so these files run alone, after the rest.
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 30_000 } },
        },
      },
      ...(process.env.WITH_FIREFOX ? [firefox] : []),
      ...(process.env.WITH_CORPUS ? [corpus] : []),
    ],
  },
});
