import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { play } from 'gameflag/testing';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { isAsking, order } from '../../tests/battle-bot.ts';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, type TempProject, tempProject } from '../../tests/temp-project.ts';
import type { OptionValues } from '../cli/command.ts';
import { startArray } from '../headless/start-array.ts';
import { loadProject } from '../project/load-project.ts';
import { findBattle, openSimulator } from './open-simulator.ts';
import { readPartyChanges } from '../cli/party-options.ts';
import type { Report } from './report.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');
const read = (file: string): string => readFileSync(path.join(ROOT, file), 'utf8');

async function simulate(line: string, root = ROOT): Promise<Report> {
  const { code, out, err } = await gameflagIn(root, 'battle', ...line.split(' '), '--json');
  expect(code, err).toBe(0);
  return JSON.parse(out);
}

/** A game of our battle screen and our tables, with more monsters. */
function gameWith(monsters: object, files: Files): TempProject {
  const project = tempProject();
  for (const part of [
    'screens/battle',
    'screens/_shared',
    'stages/_data',
    'stages/battle/art',
    'stages/field/art',
  ])
    cpSync(path.join(ROOT, part), path.join(project.root, part), { recursive: true });
  const ours = parse(read('stages/_data/monsters.json'));
  project.write({ 'stages/_data/monsters.json': JSON.stringify({ ...ours, ...monsters }), ...files });
  return project;
}

const against = (...monsters: string[]): string =>
  JSON.stringify({ $assets: { cave: 'art/cave.png' }, backdrop: 'cave', intro: 'Look out!', monsters });

describe('gameflag battle', { tags: 'slow' }, () => {
  // Each party is the least that a player has by then: the shortest way, and nothing bought.
  test.each([
    'pier-crabs --items potion=5',
    'cellar-rats --party pip,mira --items potion=4',
    'grotto-guard --party pip,mira --level 3 --items potion=4',
    'moray --party pip,mira --level 4 --items potion=4,big-potion',
  ])('Attack alone loses, and sensible play wins: %s', async (line) => {
    const { attack, sensible } = (await simulate(`${line} --times 200`)).tactics;
    expect(attack.winRate).toBeLessThan(0.1);
    expect(sensible.winRate).toBeGreaterThan(line.startsWith('moray') ? 0.8 : 0.9);
  });

  test.each([
    ['attack', 'grotto-mixed', 3],
    ['sensible', 'cellar-rats', 1],
    ['sensible', 'moray', 4],
  ])('the real screen, given the orders of "%s" in %s, ends the same', async (tactics, stage, level) => {
    const line = `${stage} --party pip,mira --level ${level} --tactics ${tactics} --seed 7 --times 1 --log`;
    const { log, won, spent } = (await simulate(line)).tactics[tactics];
    const experience = 10 * level * (level - 1);
    const flags = { 'inParty.mira': true, experience: { pip: experience, mira: experience } };
    const game = await play({ screen: 'battle', stage, flags, seed: 7 });
    let told: string[] = [];
    const expectTold = (): void => {
      // The log on the screen holds the last few lines, all of which must be the command's.
      const shown = game.texts();
      expect(shown).toEqual(expect.arrayContaining(told.slice(-2)));
      told = [];
    };
    for (const entry of log!.filter((each) => !each.startsWith('Turn'))) {
      if (!entry.includes(' > ')) {
        told.push(entry.trim());
        continue;
      }
      const [member, command, ...rows] = entry.trim().split(' > ');
      await game.until(() => isAsking(game));
      expect(game.texts()).toContain(`What will ${member} do?`);
      expectTold();
      await order(game, command, ...rows);
    }
    await game.until(() => game.texts().includes(told.at(-1)!) && game.texts().includes(told.at(-2)!));
    const sum = (table: unknown): number =>
      Object.values(table as Record<string, number>).reduce((a, b) => a + b);
    expect([sum(game.flags.healthLost), sum(game.flags.pointsSpent)]).toEqual([spent.health, spent.points]);
    while (game.screen === 'battle') await game.press('confirm');
    expect(game.flags.won).toBe(won === 1);
  });

  test("it takes a save's party, and gear; a seed repeats, and another differs", async () => {
    const line =
      'moray --load tests/fixtures/saves/format-1/story-battle.save --level 6 --wear pip=oilskin --times 20';
    const report = await simulate(line);
    expect(report.party).toEqual([
      'pip: level 6, health 74/74, boat-hook, oilskin',
      'items: potion ×5, tonic ×1',
    ]);
    expect(await simulate(line)).toEqual(report);
    expect((await simulate(`${line} --seed 2`)).tactics).not.toEqual(report.tactics);
  });

  test('it explains a wrong name or number', async () => {
    expect(await gameflagIn(ROOT, 'battle', 'moray', '--tactics', 'sensibel')).toEqual({
      code: 1,
      out: '',
      err: 'no tactics "sensibel"; did you mean "sensible"?',
    });
    // The rest share one loading of the game.
    const loaded = await loadProject(ROOT);
    expect(() => findBattle(loaded, 'morey')).toThrow('no battle "morey"; did you mean "moray"?');
    const place = findBattle(loaded, 'moray');
    const simulator = await openSimulator(loaded, place, startArray(loaded.project, place));
    const slips: [OptionValues, string][] = [
      [{ party: ['pip,mria'] }, 'no member "mria"; did you mean "mira"?'],
      [{ items: ['potoin=2'] }, 'no item "potoin"; did you mean "potion"?'],
      [{ items: ['potion=two'] }, '--items takes a whole number after "potion=", not "two"'],
      [{ wear: ['pip=coral-wand'] }, 'pip=coral-wand: Pip cannot wear that.'],
      [{ level: '0' }, '"pip" can be of level 1 to 50, not 0'],
    ];
    for (const [options, message] of slips)
      expect(() => simulator.setParty(readPartyChanges(options, simulator))).toThrow(message);
  });

  test('a fight that cannot end is stopped, and said to be unfinished', async () => {
    const wall = { name: 'Wall', sprite: 'crab', stats: { health: 9999, defence: 999 }, moves: ['regrow'] };
    const { root } = gameWith({ wall }, { 'stages/battle/wall.json': against('wall') });
    const { out } = await gameflagIn(root, 'battle', 'stages/battle/wall.json');
    expect(out).toMatch(/Fights +20 +20\nWon +0.0% +0.0%\nUnfinished +100.0%.*stopped after 200 turns/s);
  });

  test('a monster in the older shape fights as it does in the newer', async () => {
    const common = { name: 'Eel', sprite: 'moray', experience: 1, moves: ['bite', 'bite', 'lunge'] };
    const stats = { health: 90, attack: 9, defence: 2, speed: 9 };
    const phase = { below: 0.5, message: 'Grr' };
    const { root } = gameWith(
      {
        older: { ...common, ...stats, gold: 3, steadfast: true, phases: [{ ...phase, attack: 15 }] },
        newer: {
          ...common,
          stats,
          money: 3,
          immune: ['stun'],
          phases: [{ ...phase, stats: { attack: 15 } }],
        },
      },
      { 'stages/battle/older.json': against('older'), 'stages/battle/newer.json': against('newer') },
    );
    const figures = async (stage: string) =>
      (await simulate(`${stage} --level 2 --times 30 --log`, root)).tactics;
    const newer = await figures('newer');
    expect(newer.sensible.log).toContain('    Grr');
    expect(await figures('older')).toEqual(newer);
  });

  test("check explains slips in a monster, and a sound of the same name replaces the screen's", async () => {
    const imp = { name: 'Imp', sprite: 'bat', stats: { attack: 3 }, moves: ['bite'] };
    const stage = {
      ...JSON.parse(against('imp')),
      $assets: { cave: 'art/cave.png', battle: '/screens/battle/sound/mend.wav' },
    };
    const { root, write } = gameWith({ imp }, { 'stages/battle/imp.json': JSON.stringify(stage) });
    expect((await gameflagIn(root, 'check')).out).toContain('its "stats" give it no "health"');
    expect((await play({ root, screen: 'battle' })).music).toMatch(/mend.wav$/);
    const moves = ['bitte', { skill: 'bite', if: '$trun > 1' }, { skill: 'bite', wieght: 2 }];
    const $assets = { bat: '../battle/art/bat.png' };
    write({ 'stages/_data/monsters.json': JSON.stringify({ $assets, imp: { ...imp, moves } }) });
    const { out } = await gameflagIn(root, 'check');
    for (const meant of ['bite', '$turn', 'weight']) expect(out).toContain(`did you mean "${meant}"?`);
  });

  test("the manual's example prints what the manual says", async () => {
    const page = read('docs/rpg-screens.md');
    const block = (file: string): string =>
      new RegExp(`^// In a game with our tables.*${file}\\n([^]*?)^\`\`\``, 'm').exec(page)![1];
    const { root } = gameWith(parse(block('monsters.json')), {
      'stages/battle/wrecker.json': block('wrecker.json'),
    });
    const [, line, printed] = /^\$ gameflag (battle .*?)\n(.*?)\n```/ms.exec(page)!;
    expect(await gameflagIn(root, ...line.replaceAll('"', '').split(' '))).toEqual({
      code: 0,
      out: printed,
      err: '',
    });
  });
});
