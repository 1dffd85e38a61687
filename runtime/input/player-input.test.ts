import { expect, test } from 'vitest';
import { memoryGame } from '../../tests/memory-game.ts';
import { gatherActions } from '../../tools/project/gather-actions.ts';
import { int, list } from '../flags/declare.ts';
import { defineScreen } from '../screen/define-screen.ts';
import { playerInput } from './player-input.ts';

const race = (players: number) =>
  defineScreen({
    players,
    flags: { places: list(4, int()), joined: int() },
    main({ input, flags, jump }) {
      const all = [1, 2, 3, 4].map((player) => playerInput(input, player));
      return {
        update() {
          all.forEach(
            (each, at) => (flags.places[at] += each.axis('x') + (each.pressed('confirm') ? 100 : 0)),
          );
          flags.joined = all.filter((each) => each.isJoined).length;
          if (input.pressed('cancel')) jump('duel');
        },
      };
    },
  });
const start = () => memoryGame({ screens: { title: race(4), duel: race(2) } }).start({ screen: 'title' });

test('each of four players moves alone, and only once they have joined', async () => {
  const game = await start();
  game.hold('right', 'left@2', 'right@3', 'confirm@4');
  await game.step(2);
  expect([...game.flags.places]).toEqual([2, 0, 0, 0]);
  for (const player of [2, 3, 4]) game.join(player);
  await game.step(3);
  game.hold('right@3');
  game.leave(2);
  await game.press('confirm@4');
  expect([...game.flags.places]).toEqual([5, -3, 4, 100]);
  expect(game.flags.joined).toBe(3);
});

test('a save replays every player', async () => {
  const game = await start();
  game.join(3);
  game.hold('left', 'right@3');
  await game.step(9);
  const hash = game.hash();
  await game.saveAndLoad();
  expect([game.hash(), game.setback, game.flags.places[2]]).toEqual([hash, undefined, 9]);
});

test('friends come along to the next screen, as far as it has room', async () => {
  const game = await start();
  for (const player of [2, 3]) game.join(player);
  await game.press('cancel');
  await game.step();
  expect([game.screen, game.flags.joined]).toEqual(['duel', 2]);
});

test('asking for a player that no screen has is an error', async () => {
  await expect(memoryGame({ screens: { title: race(2) } }).start()).rejects.toThrow('there is no player 3');
});

test("friends' keys avoid the game's own, and the author can choose them", () => {
  const { actions } = gatherActions({ id: 'a', title: 'A', actions: { map: ['KeyN'], 'up@2': ['Home'] } }, [
    { players: 2, playerActions: ['confirm'], main() {} },
  ]);
  expect(actions).toMatchObject({ 'confirm@2': ['KeyM'], 'up@2': ['Home'], 'left@2': ['KeyJ'] });
  expect(actions).not.toHaveProperty('cancel@2');
});

test('a game for one player has no more actions than it declares', () => {
  expect(Object.keys(gatherActions({ id: 'a', title: 'A' }, [{ main() {} }]).actions)).toHaveLength(7);
});
