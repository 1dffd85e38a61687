import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { layoutOf } from '../screens/rhythm/layout.ts';
import { centreOf } from '../screens/rhythm/panels.ts';
import { type KeyChange, keysFor, notesOf, SongRig } from './song-rig.ts';
import { storyBot } from './story-bot.ts';

const SONGS = ['01-lantern-waltz', '02-herring-reel', '03-tempest-jig'];
const UPRIGHT = { width: 390, height: 664, touch: true };
const isJudged = (game: TestGame): boolean => game.driver.visit!.song!.isFinished === true;

async function perform(game: TestGame, keys: KeyChange[]): Promise<void> {
  const held = new Set<string>();
  for (const { ms, action, isDown } of keys) {
    await game.until(() => game.songPosition >= ms - 16, 10_000);
    held[isDown ? 'add' : 'delete'](action);
    game.at(ms).hold(...held);
    await game.step();
  }
  await game.until(() => isJudged(game), 10_000);
}

async function pressUntil(game: TestGame, screen: string): Promise<void> {
  for (let presses = 0; game.screen !== screen && presses < 200; presses++) await game.press('confirm');
  expect(game.screen).toBe(screen);
}

test.each(SONGS.flatMap((stage) => ['easy', 'normal', 'hard'].map((difficulty) => [stage, difficulty])))(
  'exact input scores 1,000,000 on %s, %s',
  async (stage, difficulty) => {
    const game = await play({ screen: 'rhythm', stage, flags: { difficulty } });
    await perform(game, keysFor(notesOf(game)));
    expect(game.flags).toMatchObject({ score: 1_000_000, won: true, medal: 'gold', misses: 0 });
    expect(game.texts()).toContain('SS');
  },
);

test.each(SONGS.flatMap((stage) => ['easy', 'normal', 'hard'].map((difficulty) => [stage, difficulty])))(
  'so do the eight buttons of a gamepad on %s, %s',
  async (stage, difficulty) => {
    const game = await play({ screen: 'rhythm', stage, flags: { difficulty } });
    const rig = new SongRig(game);
    const { bindings } = rig.controls;
    rig.controls.rebind(
      Object.fromEntries(
        Object.entries(bindings).map(([action, codes]) => [
          action,
          codes.filter((code) => code.startsWith('Pad')),
        ]),
      ),
    );
    rig.keys = keysFor(notesOf(game));
    rig.playTo(Infinity);
    expect(game.flags.score).toBe(1_000_000);
  },
);

test.each(
  [
    { off: 40, count: 'perfects', weight: 1 },
    { off: 41, count: 'greats', weight: 0.7 },
    { off: 80, count: 'greats', weight: 0.7 },
    { off: 81, count: 'goods', weight: 0.4 },
    { off: 160, count: 'goods', weight: 0.4 },
    { off: 161, count: 'misses', weight: 0 },
  ].flatMap((row) => [row, { ...row, off: -row.off }]),
)('presses $off ms off are $count', async ({ off, count, weight }) => {
  const game = await play({ screen: 'rhythm' });
  const notes = notesOf(game);
  await perform(
    game,
    keysFor(notes, () => off),
  );
  // A hold let go late was still held to its end.
  const holds = notes.filter((note) => note.holdMs).length;
  const kept = off > 40 && weight > 0 ? holds : 0;
  const total = notes.length + holds;
  expect(game.flags[count]).toBe(total - kept);
  const points = (900_000 * (kept + (total - kept) * weight)) / total;
  expect(Math.abs((game.flags.score as number) - points - (weight > 0 ? 100_000 : 0))).toBeLessThan(1);
});

test('a hold let go halfway is a miss, which breaks the combo; a last miss drains the gauge', async () => {
  const game = await play({ screen: 'rhythm' });
  const notes = notesOf(game);
  const hold = notes.find((note) => note.holdMs)!;
  const played = notes
    .slice(0, -1)
    .map((note) => (note === hold ? { ...note, holdMs: note.holdMs! / 2 } : note));
  await perform(game, keysFor(played));
  const { perfects, misses, bestCombo, score } = game.flags as Record<string, number>;
  expect(misses).toBe(notes.at(-1)!.holdMs ? 3 : 2);
  expect(bestCombo).toBeLessThan(perfects);
  expect(score).toBeLessThan((900_000 * perfects) / (perfects + misses) + 95_000);
});

test('a headless song ends, and goes back', async () => {
  const game = await play({ screen: 'rhythm', flags: { score: 5, won: true } });
  await game.until(() => isJudged(game), 10_000);
  expect(game.flags).toMatchObject({ score: 0, won: false, medal: 'none', perfects: 0 });
  await pressUntil(game, 'title');
});

test('a song leads through the result and the high scores, and its best score is kept', async () => {
  const game = await play({ screen: 'songs' });
  await game.press('right');
  await game.press('down');
  await game.press('confirm');
  expect([game.screen, game.stage, game.flags.difficulty]).toEqual(['rhythm', SONGS[1], 'normal']);
  await perform(game, keysFor(notesOf(game)));
  for (const screen of ['result', 'scores', 'songs']) await pressUntil(game, screen);
  expect(game.flags.festivalScores).toEqual([1_000_000, 0, 0, 0, 0]);
  expect(game.texts()).toEqual(expect.arrayContaining(['1,000,000', 'SS']));

  await game.press('confirm');
  await game.press('giveUp');
  expect([game.screen, game.flags.won]).toEqual(['result', false]);
  await pressUntil(game, 'songs');
  expect(game.flags.bestNormal).toMatchObject({ [SONGS[0]]: 0, [SONGS[1]]: 1_000_000 });
});

test('the song select has each song’s own jacket, and none of their audio', async () => {
  const { data } = (await play({ screen: 'songs' })).driver.visit!;
  const jackets = data!.stageLists.rhythm.map(
    (song) => data!.assets.sheets.get((song as never)['jacket'])!.picture,
  );
  expect(new Set(jackets).size).toBe(SONGS.length);
  expect([...data!.assets.sounds.values()].filter(({ file }) => file.startsWith('stages/'))).toEqual([]);
});

test('calibration without taps keeps the delay, which can then be nudged', async () => {
  const game = await play({ screen: 'songs', flags: { songDelay: -30 } });
  await game.press('calibrate');
  await game.until(() => game.texts().includes('Try again'));
  await game.press('left');
  await pressUntil(game, 'songs');
  expect(game.flags.songDelay).toBe(-35);
});

test('calibration shows the stored delay, and says that it stays only while it does', async () => {
  const game = await play({ screen: 'calibrate', flags: { songDelay: -30 } });
  const said = (): string => game.texts().join(' ');
  await game.step();
  expect(said()).toContain('Your delay now: −30 ms');
  await game.until(() => game.texts().includes('Try again'));
  expect(said()).toContain('stays as it was');
  await game.press('right');
  expect(said()).not.toContain('stays as it was');
  expect(game.texts()).toEqual(expect.arrayContaining(['−25 ms', 'It was −30 ms']));
  await game.press('left');
  expect(said()).toContain('stays as it was');
});

test('a swipe that starts on the jacket turns to the next song, and does not play it', async () => {
  const game = await play({ screen: 'songs', device: UPRIGHT });
  await game.step(30);
  for (const [x, isDown] of [
    [220, true],
    [170, true],
    [120, false],
  ] as const) {
    game.point(x, 200, isDown);
    await game.step(2);
  }
  expect([game.screen, game.flags.chosenSong]).toEqual(['songs', SONGS[1]]);
});

test('a hold lasts through a turn of the phone, though the board moves from under the finger', async () => {
  const game = await play({ screen: 'rhythm', device: UPRIGHT });
  const { ms, holdMs, panel } = notesOf(game).find((note) => note.holdMs)!;
  const { x, y } = centreOf(layoutOf(game.driver.visit!.viewport).board, panel);
  await game.until(() => game.songPosition >= ms - 16, 10_000);
  game.point(x, y, true);
  await game.step(3);
  game.setDevice({ width: 667, height: 375, touch: true });
  await game.until(() => game.songPosition >= ms + holdMs!);
  await game.press('giveUp');
  expect(game.flags.perfects).toBe(2);
});

test('a tap on an arrow turns to the next song, and one on the jacket plays it', async () => {
  const game = await play({ screen: 'songs' });
  for (const x of [398, 320]) {
    game.point(x, 130, true);
    await game.step();
    game.point(x, 130, false);
    await game.step();
  }
  expect([game.screen, game.stage]).toEqual(['rhythm', SONGS[1]]);
});

test('the drummer in the story calls a song, and pays for it once', async () => {
  const game = await play({ screen: 'field', stage: 'town' });
  for (let rehearsals = 0; rehearsals < 2; rehearsals++) {
    const bot = storyBot(game, { until: () => game.screen === 'rhythm' });
    await bot.settle();
    const before = game.flags.gold as number;
    await bot.visit('drummer');
    await perform(game, keysFor(notesOf(game)));
    await pressUntil(game, 'field');
    await game.step(90);
    expect(game.texts()).toContain("1000000 points! You're a natural.");
    await storyBot(game).settle();
    expect(game.flags.gold).toBe(before + (rehearsals === 0 ? 50 : 0));
  }
});
