// What it takes to show that a recording gives the same hashes in a browser as in Node.

import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { play } from '../../tools/testing/index.ts';
import { steer } from '../shooter-bot.ts';
import { tempProject } from '../temp-project.ts';
import { buildSite, OUR_GAME, serve } from './harness/index.ts';
import type { Tape } from './replay-page.ts';

/** Our game, behind a page that plays recordings. */
export async function serveReplayPage(): Promise<string> {
  const { root } = tempProject({
    'screens/title.ts': undefined,
    'index.html': '<!doctype html><meta charset="utf-8"><script type="module" src="./page.ts"></script>',
    'page.ts': `import { replay } from ${JSON.stringify(path.join(import.meta.dirname, 'replay-page.ts'))};
Object.assign(globalThis, { replay });`,
  });
  const filter = (file: string): boolean => !file.endsWith('.test.ts');
  for (const part of ['game.ts', 'released.json', 'screens', 'stages', 'translations'])
    cpSync(path.join(OUR_GAME, part), path.join(root, part), { recursive: true, filter });
  const server = await serve((await buildSite(root)).folder);
  onTestFinished(() => server.close());
  return server.url;
}

export const replayInPage = (tape: Tape): Promise<string[]> => (globalThis as any).replay(tape);

/** A bot plays a shooter stage to its end. `inNode` has the hash after every update. */
export async function recordStage(): Promise<{ tape: Tape; inNode: string[] }> {
  const game = await play({ screen: 'anchor', stage: '02-reef' });
  const visit = game.driver.visit!;
  const inNode: string[] = [];
  while (inNode.length < 20_000) {
    game.hold(...steer(game));
    await game.step();
    if (game.driver.visit !== visit) break;
    inNode.push(game.hash());
  }
  expect(game.screen).not.toBe('anchor');
  expect(game.flags.score).toBeGreaterThan(0);
  expect(new Set(inNode).size).toBeGreaterThan(2000);
  const tape = { gameflag: [...visit.entry], recording: { ...visit.recording, ticks: inNode.length } };
  return { tape, inNode };
}
