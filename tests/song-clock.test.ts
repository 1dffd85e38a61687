import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { takeSnapshot } from '../runtime/runner/snapshot.ts';
import { keysFor, notesOf, SongRig } from './song-rig.ts';

const uneven = (index: number): number => ((index * 37) % 341) - 170;
const resultOf = ({ flags }: TestGame): unknown[] =>
  ['score', 'perfects', 'greats', 'goods', 'misses', 'bestCombo'].map((name) => flags[name]);

async function open(
  songDelay = 0,
  shift?: (index: number) => number,
): Promise<{ game: TestGame; rig: SongRig }> {
  const game = await play({
    screen: 'rhythm',
    stage: '03-tempest-jig',
    flags: { difficulty: 'hard', songDelay },
  });
  const rig = new SongRig(game);
  rig.keys = keysFor(notesOf(game), shift);
  return { game, rig };
}

test('uneven play has the same result at 30, 60 and 144 Hz, and at 8', async () => {
  const results = [];
  for (const hz of [30, 60, 144, 8]) {
    const { game, rig } = await open(0, uneven);
    rig.playTo(Infinity, hz);
    results.push(resultOf(game));
  }
  expect(results[0]).not.toContain(0);
  expect(results).toEqual(Array(4).fill(results[0]));
});

test.each([200, -60])(
  'a calibrated delay of %i ms and a 100 ms stall leave every tap Perfect',
  async (delay) => {
    const { game, rig } = await open(delay);
    rig.hiddenDelay = delay;
    rig.playTo(notesOf(game)[60].ms + delay - 40);
    rig.frame(100);
    rig.playTo(Infinity);
    expect(game.flags.score).toBe(1_000_000);
    expect(rig.counts).toEqual([]);
  },
);

test('the same delay, not calibrated, wins nothing', async () => {
  const { game, rig } = await open();
  rig.hiddenDelay = 200;
  rig.playTo(Infinity);
  expect(game.flags.won).toBe(false);
});

const interruptions: Record<string, (rig: SongRig) => void> = {
  'the audio is interrupted'(rig) {
    rig.audio.state = 'interrupted';
    rig.frame(16);
  },
  'the player pauses': (rig) => rig.pause(),
  'the tab is hidden'(rig) {
    rig.controls.releaseAll();
    rig.pause();
  },
  'the page freezes for two seconds': (rig) => rig.frame(2000),
};

test.each(Object.keys(interruptions))(
  '%s in a hold: the song goes on in step, after a count-in',
  async (name) => {
    const { game, rig } = await open();
    const hold = notesOf(game).find(({ ms, holdMs }) => ms > 5000 && holdMs)!;
    rig.playTo(hold.ms + 100);
    const position = game.songPosition;
    interruptions[name](rig);
    expect(rig.isPaused).toBe(true);
    rig.controls.releaseAll();
    rig.frame(20_000);
    rig.carryOn();
    expect(game.songPosition).toBe(position);
    // The player joins in with the count-in, and so takes the hold up again.
    rig.keys = keysFor(notesOf(game)).filter(({ ms }) => ms > position - 2000);
    rig.playTo(Infinity);
    expect(rig.counts).toEqual(['3', '2', '1']);
    expect(game.flags).toMatchObject({ score: 1_000_000, misses: 0 });
  },
);

test('a save from mid-song goes on in step, after a count-in', async () => {
  const saved = await open();
  saved.rig.playTo(20_000);
  const game = await play();
  expect((await game.driver.load(takeSnapshot(saved.game.driver)))!.setback).toBeUndefined();
  expect(game.songPosition).toBe(saved.game.songPosition);
  const rig = new SongRig(game);
  rig.keys = keysFor(notesOf(game)).filter(({ ms }) => ms > 18_000);
  rig.playTo(Infinity);
  expect(rig.counts).toEqual(['3', '2', '1']);
  expect(game.flags.score).toBe(1_000_000);
});

test('a replay gives the same score', async () => {
  const { game, rig } = await open(25, uneven);
  rig.playTo(Infinity, 144);
  const replayed = await play();
  expect((await replayed.driver.load(takeSnapshot(game.driver)))!.setback).toBeUndefined();
  expect(game.flags.score).toBeGreaterThan(0);
  expect(resultOf(replayed)).toEqual(resultOf(game));
});

test('one finger that taps two panels within a slow frame hits both', async () => {
  const { game, rig } = await open();
  const { controls } = rig;
  const notes = notesOf(game).slice(0, 2);
  rig.keys = [];
  rig.playTo(notes[0].ms - 50);
  for (const { ms, panel } of notes) {
    controls.movePointer(0, 190 + (panel % 4) * 86, 50 + (panel >> 2) * 86);
    controls.setPointerButton(0, true, rig.pageTimeOf(ms));
    controls.setPointerButton(0, false, rig.pageTimeOf(ms));
  }
  rig.frame(notes[1].ms - notes[0].ms + 100);
  rig.playTo(Infinity);
  expect(game.flags.perfects).toBe(2);
});

test('a pause on the summary ends without a count-in', async () => {
  const { game, rig } = await open();
  rig.playTo(Infinity);
  const { frame } = game;
  rig.pause();
  rig.frame(1000);
  rig.carryOn();
  rig.frame(50);
  expect(game.frame).toBeGreaterThan(frame);
  expect(rig.counts).toEqual([]);
});

test.each([200, 0, -45])('calibration finds a planted delay of %i ms, despite stray taps', async (delay) => {
  const game = await play({ screen: 'calibrate', flags: { songDelay: 77 } });
  const rig = new SongRig(game);
  rig.hiddenDelay = delay;
  rig.keys = Array.from(
    { length: 24 },
    (_, click) => 1000 + click * 600 + [0, 14, -14, 0, 130, -20][click % 6],
  ).flatMap((ms) => [
    { ms, action: 'confirm', isDown: true },
    { ms: ms + 50, action: 'confirm', isDown: false },
  ]);
  rig.playTo(Infinity);
  expect(game.flags.songDelay).toBe(delay);
});
