import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: {
      'gameflag/testing': `${import.meta.dirname}/tools/testing/index.ts`,
      gameflag: `${import.meta.dirname}/runtime/index.ts`,
    },
  },
  test: {
    include: ['{runtime,saves,screens,tools,tests}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
