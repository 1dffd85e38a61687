import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { findChromium } from './find-chromium.ts';

declare module 'vitest' {
  interface ProvidedContext {
    temporaryRoot: string;
  }
}

export default function setUp(project: TestProject): () => void {
  // Found here, so that if Chromium must be installed, that happens once and outside any test's time limit.
  process.env.CHROMIUM_PATH = findChromium();
  const temporaryRoot = mkdtempSync(path.join(tmpdir(), 'gameflag-tests-'));
  project.provide('temporaryRoot', temporaryRoot);
  return () => rmSync(temporaryRoot, { recursive: true, force: true, maxRetries: 3 });
}
