import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { play, type TestGame } from 'gameflag/testing';
import { describe, expect, test } from 'vitest';
import { takeSnapshot } from '../runtime/runner/snapshot.ts';
import { readRecord, snapshotOf, writeRecord } from '../saves/record.ts';
import { loadProject } from '../tools/project/load-project.ts';
import { GUIDE, GUIDE_FILES, guidePictures, picture, writeFiles } from './novel-project.ts';
import { gameflagIn } from './run-cli.ts';
import { tempProject } from './temp-project.ts';

const SAMPLE = new URL('../templates/novel', import.meta.url);
const SCRIPT = 'stages/novel/story.yarn';
const ENDINGS = 'stages/_data/endings.json';
const PHONE = { width: 390, height: 664, touch: true };

async function newNovel(name = 'novel'): Promise<string> {
  const { root } = tempProject();
  expect((await gameflagIn(root, 'new', name, '--template', 'novel')).code).toBe(0);
  return path.join(root, name);
}

const lineOf = (game: TestGame) => game.driver.visit!.shownLine;
const shows = (game: TestGame, text: string) => game.texts().join(' ').includes(text);
const isOnStage = (game: TestGame, sprite: string) => game.sprites(sprite).length > 0;

/** Reads on until the condition holds. At each question, it gives the first of `answers` that is on offer. */
async function read(game: TestGame, answers: string[], isThere: () => boolean): Promise<void> {
  for (let presses = 0; presses < 3000; presses++) {
    await game.step(3);
    if (isThere()) return;
    const offered = lineOf(game)?.answers ?? [];
    if (offered.length > 0) {
      await game.step(240);
      const wanted = answers.map((answer) => offered.findIndex((each) => each.words().includes(answer)));
      for (let row = wanted.find((index) => index >= 0) ?? 0; row > 0; row--) await game.press('down');
    }
    if (shows(game, 'What is your name?')) await game.type('Åsa\n');
    else await game.press('confirm');
  }
  throw new Error(`stuck at: ${game.texts()}`);
}

const readTo = (game: TestGame, answers: string[], text: string) =>
  read(game, answers, () => lineOf(game)?.words().includes(text) === true);

describe('the sample', { tags: 'slow' }, () => {
  const KIND = ['Good evening', 'tea still warm', '"1 okta"', 'Show him the plum'];

  test('has three endings, which fill the gallery one by one', async () => {
    const game = await play({ root: SAMPLE });
    const routes = {
      'Rain Later': ['Both observers'],
      'Two Handwritings': [...KIND, 'a vacancy'],
      'Nought Oktas': [...KIND, 'write nought'],
    };
    const found: string[] = [];
    for (const [title, answers] of Object.entries(routes)) {
      await game.step();
      await game.press('confirm');
      await read(game, answers, () => shows(game, 'The end'));
      expect(game.texts()).toContain(title);
      expect(game.flags.player).toBe('Åsa');
      await read(game, [], () => game.screen === 'title');
      found.push(title);

      for (const action of ['left', 'left', 'confirm']) await game.press(action);
      expect(game.texts()).toContain(`${found.length} of 3 found`);
      expect(game.texts().filter((text) => text in routes)).toEqual(found);
      await game.press('cancel');
    }
  });

  test('a stranger is not heard, and cannot roll back from what they sign', async () => {
    const game = await play({ root: SAMPLE, screen: 'novel' });
    await readTo(game, ['form takes ten', 'Show him the plum', 'write nought'], 'You have been an auditor');
    await readTo(game, [], 'You have read the regulations');
    expect(await game.rollBack()).toBe(false);
  });

  test('a face changed inside a choice is right after a rollback, and after a load', async () => {
    const game = await play({ root: SAMPLE, screen: 'novel' });
    const faces = () =>
      ['cheerful', 'sly', 'worried'].filter((face) => isOnStage(game, `people/Tobbe/${face}`));
    await readTo(game, ['The view'], 'The station has two observers');
    expect(faces()).toEqual(['sly']);
    expect(await game.rollBack('choice')).toBe(true);
    await game.step(2);
    expect(faces()).toEqual(['cheerful']);

    await readTo(game, ['An audit'], 'The station has two observers');
    await game.saveAndLoad();
    await game.step(2);
    expect(lineOf(game)?.words()).toContain('The station has two observers');
    expect(faces()).toEqual(['worried']);
    expect(isOnStage(game, 'backgrounds/valley')).toBe(true);
    expect(game.music).toBe('stages/novel/music/valley.ogg');
  });

  test('on a phone, the gallery opens a found ending and only hints at another', async () => {
    const game = await play({
      root: SAMPLE,
      screen: 'gallery',
      device: PHONE,
      flags: { 'endings.vacancy': true },
    });
    async function tap(x: number, y: number): Promise<void> {
      await game.step(30);
      for (const isDown of [true, false]) {
        game.point(x, y, isDown);
        await game.step(2);
      }
    }
    await tap(180, 150);
    expect(game.texts()).toContain('Count slowly.');
    expect(isOnStage(game, 'endings/present')).toBe(false);
    await tap(180, 300);
    expect(game.texts()).toEqual(['Endings', 'Two Handwritings']);
    await tap(180, 300);
    await tap(180, 575);
    expect(game.screen).toBe('title');
  });
});

describe('a new novel', { tags: 'slow' }, () => {
  test('takes its name, and is clean under check and playtest', async () => {
    const root = await newNovel("星 Bob's (novel)");
    expect((await loadProject(root)).project.game.title).toBe("星 Bob's (novel)");
    for (const command of [['check'], ['playtest', '--frames', '1500']]) {
      const { code, out } = await gameflagIn(root, ...command);
      expect([code, out]).toEqual([0, expect.not.stringContaining('warning:')]);
    }
  });

  test('passes check at each step of the guide, and its story plays in the terminal', async () => {
    const root = await newNovel();
    writeFiles(root, guidePictures());
    for (const file of GUIDE_FILES) {
      writeFiles(root, [file]);
      const { code, out } = await gameflagIn(root, 'check');
      expect([code, out]).toEqual([0, expect.not.stringContaining('warning:')]);
    }
    expect((await gameflagIn(root, 'read', SCRIPT, '--choose', '1')).out).toContain('The pot is still warm');
  });

  test('a wrong name gets its line and a suggestion', async () => {
    const root = await newNovel();
    const [, story] = GUIDE_FILES[0];
    async function faultFor(right: string, wrong: string): Promise<string> {
      writeFiles(root, [[SCRIPT, story.replace(right, wrong)]]);
      const { code, out } = await gameflagIn(root, 'check');
      expect(code).toBe(1);
      return out;
    }
    expect(await faultFor('worried', 'woried')).toContain(/```text\n(.*?)\n```/s.exec(GUIDE)![1]);
    expect(await faultFor('scene valley', 'scene vally')).toMatch(/yarn:3:9: .*did you mean "valley"/);
    expect(await faultFor('music valley', 'music vally')).toMatch(/yarn:4:9: .*did you mean "valley"/);
    expect(await faultFor('show Tobbe', 'show Tobe')).toMatch(/yarn:6:8: .*did you mean "Tobbe"/);
    expect(await faultFor('worried', 'stern')).toMatch(/yarn:6:14: .*has no picture "stern"; it has calm, /);
  });

  test('may have a second file, a route that an ending opens, and pages of endings', async () => {
    const root = await newNovel();
    const start =
      '<<scene "rose garden" cut>>\n<<show Tobbe sly with=slide>>\n<<if $endings.d>>\n<<jump Two>>\n<<endif>>';
    writeFiles(root, [
      ['game.json', '\uFEFF{\r\n"title": "Roses"\r\n}\r\n'],
      ['stages/novel/backgrounds/rose garden.png', picture(8, 8, 'red')],
      [SCRIPT, `title: Start\n---\n${start}\n===\n`],
      ['stages/novel/chapter two.yarn', 'title: Two\n---\nAgain?\n===\n'],
      [ENDINGS, JSON.stringify(Object.fromEntries([...'abcd'].map((key) => [key, { title: `End ${key}` }])))],
    ]);
    const game = await play({ root, screen: 'gallery', flags: { 'endings.d': true } });
    for (const action of ['left', 'left', 'confirm']) await game.press(action);
    expect(game.texts()).toEqual(expect.arrayContaining(['End d', '2 / 2 ›']));
    for (const action of ['cancel', 'confirm']) await game.press(action);
    await readTo(game, [], 'Again?');
    expect(isOnStage(game, 'backgrounds/rose garden')).toBe(true);
  });

  test('may have no pictures, people or endings, and refuses two pictures of one name', async () => {
    const root = await newNovel();
    for (const folder of ['backgrounds', 'people', 'endings', 'music', 'sounds'])
      rmSync(path.join(root, 'stages/novel', folder), { recursive: true });
    writeFiles(root, [
      [SCRIPT, 'title: Start\n---\n<<scene>>\n<<music>>\nOnly words.\n===\n'],
      [ENDINGS, '{}'],
      ['stages/_data/people.json', '{}'],
    ]);
    const game = await play({ root, screen: 'novel' });
    await readTo(game, [], 'Only words.');

    for (const file of ['Café 2.PNG', 'Cafe\u0301 2.jpg'])
      writeFiles(root, [[`stages/novel/backgrounds/${file}`, picture(8, 8, 'red')]]);
    expect((await gameflagIn(root, 'check')).out).toContain('are both called "Café 2"');
  });

  test('a save keeps its line and its stage when lines, pictures and endings come and go', async () => {
    const [before, after] = [await newNovel(), await newNovel()];
    const old = await play({ root: before, screen: 'novel' });
    await readTo(old, ['The view'], 'The station has two observers');
    const summary = { place: '', playTime: 0, savedAt: 0 };
    const save = writeRecord(old.driver.project, takeSnapshot(old.driver), summary);

    const story = readFileSync(path.join(before, SCRIPT), 'utf8');
    rmSync(path.join(after, 'stages/novel/people/Tobbe/cheerful.webp'));
    writeFiles(after, [
      ['game.ts', readFileSync(path.join(before, 'game.ts'))],
      ['stages/novel/backgrounds/attic.png', picture(8, 8, 'red')],
      ['stages/novel/people/Tobbe/angry.png', picture(8, 8, 'red')],
      [
        ENDINGS,
        readFileSync(path.join(before, ENDINGS), 'utf8').replace('{', '{ "early": { "title": "Early" },'),
      ],
      [SCRIPT, story.replaceAll('Tobbe cheerful', 'Tobbe angry').replace('<<music', 'A new line.\n<<music')],
    ]);
    const game = await play({ root: after });
    await game.driver.load(
      snapshotOf(game.driver.project, readRecord(game.driver.project, 'save', Buffer.from(save))),
    );
    await game.step(2);
    expect(lineOf(game)?.words()).toContain('The station has two observers');
    expect(['backgrounds/valley', 'people/Tobbe/sly'].filter((name) => !isOnStage(game, name))).toEqual([]);
  });
});
