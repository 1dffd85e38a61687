import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { createPool } from '../screen/create-pool.ts';
import { memoryGame, type MemoryGameOptions, png } from '../../tests/memory-game.ts';
import { HOST, MAX_CALL_DEPTH, STACK_DEPTH } from '../array/cells.ts';
import { screenId } from '../array/ids.ts';
import { int } from '../flags/declare.ts';
import { defineScreen, type ScreenContext } from '../screen/define-screen.ts';
import { MAX_REPLAY_TICKS, takeSnapshot } from './snapshot.ts';

const flags = { gold: int({ default: 10 }), best: int({ keep: true }) };
type Context = ScreenContext<typeof flags>;

/** A game whose screens do nothing but what `play` tells them to, in their next update. */
async function puppets(settings?: MemoryGameOptions['game']) {
  let order: ((context: Context) => void) | undefined;
  const puppet = defineScreen({ flags, main: (context) => ({ update: () => order?.(context) }) });
  const made = memoryGame({
    screens: { title: puppet, field: puppet, battle: puppet },
    files: { 'stages/field/town.json': '{}', 'stages/field/cave.json': '{}', 'stages/battle/bat.json': '{}' },
    game: settings,
  });
  const game = await made.start();
  async function play<Result>(act: (context: Context) => Result): Promise<Result> {
    let result!: Result;
    order = (context): void => void (result = act(context));
    await game.step().finally(() => (order = undefined));
    return result;
  }
  return { game, play, where: () => `${game.screen}/${game.stage}@${game.frame}` };
}

describe('jump', () => {
  test('opens the first stage, or the one named', async () => {
    const { play, where } = await puppets();
    await play(({ jump }) => jump('field'));
    expect(where()).toBe('field/town@0');
    await play(({ jump }) => jump('field', 'cave'));
    expect(where()).toBe('field/cave@0');
  });

  test('in its long form goes where cells 0 and 1 point', async () => {
    const { play, where } = await puppets();
    await play(({ gameflag, jump }) => (gameflag.set([screenId('field'), screenId('cave')]), jump()));
    expect(where()).toBe('field/cave@0');
    await play(({ gameflag, jump }) => ((gameflag[0] = screenId('battle')), jump()));
    expect(where()).toBe('battle/bat@0');
  });

  test('only reserves: the first request wins, and the rest of the frame still counts', async () => {
    const { game, play, where } = await puppets();
    await play((screen) => {
      screen.jump('field');
      screen.jump('battle');
      screen.call('battle');
      screen.back();
      screen.newGame();
      screen.openMenu();
      screen.gameflag[0] = screenId('battle');
      screen.flags.gold = 99;
    });
    expect([where(), game.flags.gold, game.gameflag[STACK_DEPTH]]).toEqual(['field/town@0', 99, 0]);
    expect(game.requests).toEqual([]);
  });

  test('to the same screen starts the same stage from frame 0', async () => {
    const { game, play, where } = await puppets();
    await play(({ jump }) => jump('field', 'cave'));
    await game.step(5);
    await play(({ checkpoint }) => checkpoint('door'));
    await play(({ jump }) => jump('field'));
    expect(where()).toBe('field/cave@0');
    expect(await play(({ frame, resumedAt }) => [frame(), resumedAt()])).toEqual([0, false]);
  });

  test('to nowhere says what was meant', async () => {
    const { play } = await puppets();
    await expect(play(({ jump }) => jump('feild'))).rejects.toThrow(
      'no screen "feild"; did you mean "field"?',
    );
    await expect(play(({ jump }) => jump('field', 'cav'))).rejects.toThrow(
      'screen "field" has no stage "cav"; did you mean "cave"?',
    );
    await expect(play(({ gameflag, jump }) => ((gameflag[0] = 7), jump()))).rejects.toThrow(
      "gameflag[0] is 7, which is no screen's id",
    );
  });

  test('in main passes the player on without a frame, unless that never ends', async () => {
    const to = (next: string) => defineScreen({ main: ({ jump }) => jump(next) });
    const made = memoryGame({
      screens: { boot: to('title'), title: defineScreen({ main() {} }), loop: to('loop') },
    });
    const game = await made.start();
    expect([game.screen, game.frame]).toEqual(['title', 0]);
    await expect(made.start({ screen: 'loop' })).rejects.toThrow(
      'screen "loop" is part of an endless loop of jumps in main',
    );
  });
});

describe('call and back', () => {
  test('return to the same stage, with the label, and the frame count carries on', async () => {
    const { game, play, where } = await puppets();
    await play(({ jump }) => jump('field', 'cave'));
    await game.step(9);
    await play(({ call }) => call('battle', 'bat', { label: 'ambush' }));
    expect(await play(({ frame, resumedAt }) => [frame(), resumedAt()])).toEqual([0, false]);
    await play(({ back }) => back());
    expect(where()).toBe('field/cave@10');
    expect(await play(({ resumedAt }) => [resumedAt('ambush'), resumedAt('inn')])).toEqual([true, false]);
  });

  test('nest up to a limit, unwind in order, and end at the first screen', async () => {
    const { game, play, where } = await puppets();
    await play(({ jump }) => jump('battle'));
    const callers: string[] = [];
    for (let depth = 0; depth < MAX_CALL_DEPTH; depth++) {
      await game.step(depth);
      callers.push(`${game.screen}/${game.stage}@${depth + 1}`);
      await play(({ call }) => call('field', depth % 2 ? 'town' : 'cave'));
    }
    await expect(play(({ call }) => call('battle'))).rejects.toThrow('calls are nested over 8 deep');
    for (const caller of [...callers.toReversed(), 'title/@0']) {
      await play(({ back }) => back());
      expect(where()).toBe(caller);
    }
  });

  test.each([
    [false, 'field'],
    [true, 'title'],
  ])('after a jump with clearStack %s, back goes to %s', async (clearStack, screen) => {
    const { game, play } = await puppets();
    await play(({ jump }) => jump('field'));
    await play(({ call }) => call('battle'));
    await play(({ jump }) => jump('battle', 'bat', { clearStack }));
    await play(({ back }) => back());
    expect(game.screen).toBe(screen);
  });
});

test("a new game resets all but the player's own flags", async () => {
  const { game, play, where } = await puppets();
  game.driver.write(HOST, 1);
  await play(({ call }) => call('battle'));
  await play((screen) => {
    screen.flags.gold = screen.flags.best = screen.gameflag[2] = 500;
    screen.newGame('field');
  });
  expect({ ...game.flags }).toEqual({ gold: 10, best: 500 });
  expect([where(), game.gameflag[2], game.gameflag[STACK_DEPTH]]).toEqual(['field/town@0', 0, 0]);
  expect(await play(({ hasSave }) => hasSave())).toBe(true);
});

test('the menu and Continue are handed to the host, and the screen stays', async () => {
  const { game, play, where } = await puppets();
  await play(({ openMenu }) => openMenu('load'));
  await play(({ continueGame }) => continueGame());
  expect([game.requests, where()]).toEqual([['menu:load', 'continue'], 'title/@2']);
});

describe('redirects', () => {
  test.each<[Record<string, string>, string, string | undefined, string]>([
    [{ map: 'field' }, 'map', 'cave', 'field/cave@0'],
    [{ map: 'battle' }, 'map', 'cave', 'battle/bat@0'],
    [{ map: 'world', world: 'field' }, 'map', 'cave', 'field/cave@0'],
    [{ 'field/pit': 'field/cave' }, 'field', 'pit', 'field/cave@0'],
    [{ 'field/pit': 'battle' }, 'field', 'pit', 'battle/bat@0'],
    [{ map: 'field', 'field/pit': 'field/cave' }, 'map', 'pit', 'field/cave@0'],
    [{ map: 'field/cave' }, 'map', undefined, 'field/cave@0'],
  ])('%j sends %s/%s to %s', async (redirects, screen, stage, end) => {
    const { game, play, where } = await puppets({ redirects });
    await play(({ jump }) => jump(screen, stage));
    expect(where()).toBe(end);

    const saved = game.gameflag.slice();
    saved.set([screenId(screen), stage ? screenId(stage) : 0]);
    await game.driver.load({ gameflag: saved });
    expect(where()).toBe(end);
  });

  test('in a circle are an error', async () => {
    const { play } = await puppets({ redirects: { a: 'b', b: 'a' } });
    await expect(play(({ jump }) => jump('a'))).rejects.toThrow(
      'the redirects in game.ts go round in a circle',
    );
  });
});

test('a checkpoint is copied at the end of its frame, and resumes at its label', async () => {
  const { game, play, where } = await puppets();
  await play(({ jump }) => jump('field', 'cave'));
  await play((screen) => (screen.checkpoint('inn'), (screen.flags.gold = 20)));
  await play((screen) => (screen.flags.gold = 30));
  const snapshot = takeSnapshot(game.driver);
  expect(snapshot.replay).toBeUndefined();
  await game.driver.load(snapshot);
  expect([where(), game.flags.gold]).toEqual(['field/cave@1', 20]);
  expect(await play(({ resumedAt }) => resumedAt('inn'))).toBe(true);
});

describe('files', () => {
  const level = defineScreen({
    stage: z.object({}),
    assets: { ship: 'ship.png', theme: 'theme.ogg' },
    main({ input, jump, music }) {
      music('theme');
      return {
        update() {
          if (input.pressed('confirm')) jump('level');
          if (input.pressed('cancel')) jump('title');
        },
      };
    },
  });
  const title = defineScreen({
    main: ({ input, jump }) => ({ update: () => void (input.pressed('confirm') && jump('level')) }),
  });
  const allFiles = (): NonNullable<MemoryGameOptions['files']> => ({
    'screens/level/ship.png': png(8, 8),
    'screens/level/theme.ogg': '',
    'stages/level/one.json': '{}',
  });

  test('are kept across a retry, and let go on leaving', async () => {
    const { start, host } = memoryGame({ screens: { level, title }, files: allFiles() });
    const game = await start();
    await game.press('confirm');
    await game.press('confirm');
    expect([host.reads.length, game.music]).toEqual([3, 'screens/level/theme.ogg']);
    await game.press('cancel');
    expect(game.music).toBeUndefined();
    await game.press('confirm');
    expect(host.reads).toHaveLength(6);
  });

  test('that failed to load can be tried again', async () => {
    const files = allFiles();
    delete files['screens/level/ship.png'];
    const game = await memoryGame({ screens: { title, level }, files }).start();
    await expect(game.press('confirm')).rejects.toThrow('no file screens/level/ship.png');
    Object.assign(files, allFiles());
    await game.driver.retry();
    expect(game.screen).toBe('level');
  });
});

describe('a snapshot in mid-fight', () => {
  const fight = defineScreen({
    flags,
    stage: z.object({ speed: z.number() }),
    main({ flags: own, stage, input, random, pools }) {
      const shots = createPool(pools, 'shots', 16);
      own.gold--;
      return {
        update() {
          if (input.pressed('confirm')) shots.vx[shots.spawn(random(), own.best)] = stage.speed;
          own.gold += input.axis('x') * random.int(1, 6);
          shots.move({ x: 0, y: 0, width: 40, height: 100 });
        },
      };
    },
  });
  const start = (stage = '{ "speed": 2 }') =>
    memoryGame({ screens: { fight }, files: { 'stages/fight/one.json': stage } }).start();

  test('resumes to the same hash, and can be taken again from there', async () => {
    const move = fc.tuple(fc.subarray(['left', 'right', 'confirm']), fc.nat(9), fc.nat(1));
    await fc.assert(
      fc.asyncProperty(fc.array(move), async (moves) => {
        let game = await start();
        for (const [held, frames, hasSave] of moves) {
          game.hold(...held);
          await game.step(frames + 1);
          game.driver.write(HOST, hasSave);
          const loaded = await start();
          expect((await loaded.driver.load(takeSnapshot(game.driver)))!.setback).toBeUndefined();
          expect(loaded.hash()).toBe(game.hash());
          game = loaded;
        }
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test.each([
    ['{ "speed": 2, /* brisk */ }', undefined, 1],
    ['{ "speed": 3 }', 'updated', 0],
  ])('on the stage %s has the setback %s', async (stage, setback, frame) => {
    const game = await start();
    await game.press('confirm');
    const loaded = await start(stage);
    expect((await loaded.driver.load(takeSnapshot(game.driver), new Map([[HOST, 1]])))!.setback).toBe(
      setback,
    );
    expect([loaded.frame, loaded.flags.gold, loaded.gameflag[HOST]]).toEqual([frame, 9, 1]);
  });

  test('drops a replay of over thirty minutes', async () => {
    const game = await start();
    await game.step(MAX_REPLAY_TICKS + 1);
    expect(takeSnapshot(game.driver)).toEqual({ gameflag: game.driver.checkpoint, setback: 'too-long' });
  });
});
