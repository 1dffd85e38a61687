import fc from 'fast-check';
import * as z from 'zod';
import { expect, test } from 'vitest';
import { playerCells } from '../runtime/flags/fresh-array.ts';
import { defineScreen, int } from '../runtime/index.ts';
import { takeSnapshot } from '../runtime/runner/snapshot.ts';
import { opened, SUMMARY } from '../tests/fixtures/saves/versions.ts';
import { memoryGame } from '../tests/memory-game.ts';
import { steer } from '../tests/shooter-bot.ts';
import { play, type TestGame } from '../tools/testing/index.ts';
import { writeRecord } from './record.ts';

const flags = { gold: int(), best: int({ keep: true }) };

function smallGame(prize = 3): ReturnType<typeof memoryGame> {
  const field = defineScreen({
    flags,
    main: ({ input, call }) => ({
      update: () => void (input.pressed('up') && call('fight', 'rat', { label: 'won' })),
    }),
  });
  const fight = defineScreen({
    flags,
    stage: z.object({ prize: z.int() }),
    main({ flags: own, stage, input, gameflag, back }) {
      let streak = 0;
      return {
        update(): void {
          if (input.held('confirm'))
            own.gold += stage.prize + ++streak + (own.best % 7) + (gameflag[510] & 3);
          own.best = Math.max(own.best, own.gold);
          if (input.pressed('cancel')) back();
        },
      };
    },
  });
  return memoryGame({
    screens: { field, fight },
    files: { 'stages/fight/rat.json': JSON.stringify({ prize }) },
  });
}

const saved = ({ driver }: TestGame): string => writeRecord(driver.project, takeSnapshot(driver), SUMMARY);

async function load({ driver }: TestGame, file: string, own: Int32Array) {
  const cells = new Map(playerCells(driver.project.flags).map((cell) => [cell, own[cell]]));
  return (await driver.load(opened(driver.project, file), cells))!.setback;
}

async function midFight(): Promise<TestGame> {
  const game = await smallGame().start({ screen: 'fight', flags: { gold: 1 } });
  game.hold('confirm');
  await game.step(10);
  return game;
}

test('saving and loading on any frames ends as playing straight through does', async () => {
  const frame = fc.record({
    held: fc.subarray(['up', 'confirm', 'cancel']),
    best: fc.option(fc.nat(999), { freq: 2 }),
    reloads: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { maxLength: 30, size: 'max' }), async (frames) => {
      const [straight, broken] = [await smallGame().start(), await smallGame().start()];
      for (const { held, best, reloads } of frames) {
        for (const game of [straight, broken]) {
          game.hold(...held);
          await game.step();
          if (best !== null) game.driver.write(playerCells(game.driver.project.flags)[1], best);
        }
        if (reloads) expect(await load(broken, saved(broken), broken.gameflag.slice())).toBeUndefined();
        expect(broken.hash()).toBe(straight.hash());
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('and so it does in the shooter', { tags: 'slow' }, async () => {
  const stage = fc.constantFrom('01-harbour', '02-reef', '04-storm', '05-kraken');
  await fc.assert(
    fc.asyncProperty(stage, fc.integer({ min: 1, max: 900 }), fc.nat(), async (name, frames, seed) => {
      const start = { screen: 'anchor', stage: name, seed };
      const [straight, loaded] = [await play(start), await play(start)];
      for (let frame = 0; frame < frames + 200; frame++) {
        if (frame === frames) expect(await load(loaded, saved(straight), straight.gameflag)).toBeUndefined();
        const held = steer(straight);
        // Both hold the same buttons all along, as one player's hands would.
        for (const game of [straight, loaded]) game.hold(...held);
        await straight.step();
        if (frame >= frames - 1) await loaded.step();
      }
      expect([loaded.frame, loaded.hash()]).toEqual([straight.frame, straight.hash()]);
    }),
    { seed: 1, numRuns: 6 },
  );
});

test('an old save runs as it did, and does not lower a high score', async () => {
  const then = await midFight();
  const now = await smallGame().start({ flags: { best: 5000 } });
  expect(await load(now, saved(then), now.gameflag.slice())).toBeUndefined();
  expect([now.frame, now.flags.gold, now.flags.best]).toEqual([10, then.flags.gold, 5000]);
});

test.each([
  ['build', 3, 'another'],
  ['stage', 4, 'memory'],
])('after a changed %s, a save falls back to its checkpoint', async (_, prize, build) => {
  const changed = smallGame(prize);
  Object.assign(changed.project, { build });
  const now = await changed.start({ flags: { best: 5000 } });
  expect(await load(now, saved(await midFight()), now.gameflag.slice())).toBe('updated');
  expect([now.screen, now.frame, now.flags.gold, now.flags.best]).toEqual(['fight', 0, 1, 5000]);
});
