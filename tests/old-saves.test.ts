// Files that our game once wrote, which every later version must open. Never edit or remake one: if this
// fails, players' saves would fail too, and `game.ts` needs a rename, a redirect or a migration.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { screenId } from '../runtime/array/ids.ts';
import { placeCells } from '../runtime/runner/described-array.ts';
import { memoryShelf } from '../saves/shelf.ts';
import { createStore } from '../saves/store.ts';
import { readRecord, snapshotOf } from '../saves/record.ts';
import { play } from '../tools/testing/index.ts';
import { fight } from './battle-bot.ts';

const folder = path.join(import.meta.dirname, 'fixtures/saves');
const expected = JSON.parse(readFileSync(path.join(folder, 'expected.json'), 'utf8'));

test.each(readdirSync(path.join(folder, 'format-1')).map((name) => `format-1/${name}`))(
  '%s opens',
  async (file) => {
    const game = await play();
    const store = createStore(game.driver.project, memoryShelf());
    const slots = await store.slots();
    const filled = await (await slots.prepareImport(file, readFileSync(path.join(folder, file)))).apply(true);
    expect(filled).toEqual(Object.keys(expected[file].slots));
    expect(await store.readPlayer()).toMatchObject(expected[file].player ?? {});
    for (const id of filled) {
      const { callers, flags, ...place } = expected[file].slots[id];
      await game.driver.load(await slots.load(id));
      expect({ screen: game.screen, stage: game.stage }).toEqual(place);
      expect(structuredClone(game.flags)).toMatchObject(flags);
      expect(
        placeCells(game.gameflag)
          .slice(1)
          .map((cell) => game.gameflag[cell]),
      ).toEqual(callers.map(screenId));
      await game.step(60);
    }
  },
);

test("a save from inside the pier's battle plays on to the cutscene's next line", async () => {
  const game = await play();
  const { project } = game.driver;
  const bytes = readFileSync(path.join(folder, 'format-1/pier-battle.save'));
  await game.driver.load(snapshotOf(project, readRecord(project, 'pier-battle.save', bytes)));
  await fight(game);
  await game.until(() => game.texts().includes('And stay off my pier!'), 600);
  expect([game.stage, game.flags.won, game.flags.caughtPotions]).toEqual(['town', true, true]);
});
