import { expect, test } from 'vitest';
import * as z from 'zod';
import { memoryGame } from '../../tests/memory-game.ts';
import { defineScreen } from '../screen/define-screen.ts';

async function entered(rollback: boolean, change: (stage: { foes: Set<string>[] }) => void = () => {}) {
  const handed: object[] = [];
  const cave = defineScreen({
    stage: z.object({ foes: z.array(z.array(z.string()).transform((names) => new Set(names))) }),
    main({ stage }) {
      handed.push(stage);
      change(stage);
    },
  });
  const files = { 'stages/cave/a.json': '{ "foes": [["bat"]] }' };
  const { start, host } = memoryGame({ screens: { cave }, files, game: { rollback } });
  const { driver } = await start();
  const again = () => driver.load({ gameflag: driver.checkpoint });
  await again();
  await again();
  return { handed, files, driver, again, host };
}

test('a game with rollback reads and checks a stage once, until its file is edited', async () => {
  const { handed, files, driver, again, host } = await entered(true);
  expect([new Set(handed).size, host.reads.length]).toEqual([1, 1]);
  files['stages/cave/a.json'] = '{ "foes": [] }';
  driver.swap(driver.project, Object.keys(files));
  await again();
  expect(handed.at(-1)).toEqual({ foes: [] });
});

test('a screen that changes its stage gets a fresh one each time, as does any in a game without rollback', async () => {
  const games = await Promise.all([
    entered(true, ({ foes }) => foes.pop()),
    entered(true, ({ foes }) => foes[0].add('rat')),
    entered(false),
  ]);
  expect(games.map(({ handed }) => new Set(handed).size)).toEqual([3, 3, 3]);
});
