import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryGame } from '../../tests/memory-game.ts';
import { startArray } from '../../tools/headless/start-array.ts';
import { int } from '../flags/declare.ts';
import { ACTIONS, createChannels, HELD } from '../input/channels.ts';
import { hashOf } from '../runner/hash.ts';
import { takeReplay } from '../runner/snapshot.ts';
import { defineScreen } from '../screen/define-screen.ts';
import type { Tape } from './catch-up.ts';
import { Driver } from './driver.ts';

function walkingGame(speed = 1) {
  const files: Record<string, string> = { 'screens/road/step.wav': '', 'screens/inn/door.wav': '' };
  const road = defineScreen({
    flags: { x: int() },
    assets: { step: './step.wav' },
    main: ({ flags, input, jump, sound, openMenu }) => ({
      update() {
        if (input.held('down')) throw new Error('a hole');
        if (input.held('up')) openMenu();
        if (!input.held('right')) return;
        sound('step');
        if ((flags.x += speed) >= 10) jump('inn');
      },
    }),
  });
  const inn = defineScreen({
    assets: { door: './door.wav' },
    main: ({ frame, checkpoint }) => ({ update: () => void (frame() === 1 && checkpoint()) }),
  });
  return { ...memoryGame({ screens: { road, inn }, files }), files };
}

async function started(game = walkingGame()) {
  const driver = new Driver(game.project, game.host);
  await driver.load({ gameflag: startArray(game.project, {}) });
  const actions = Object.keys(game.project.actions);
  const holding = (action?: string) => {
    const channels = createChannels(actions.length);
    if (action) channels[ACTIONS + actions.indexOf(action)] = HELD;
    return { next: () => channels };
  };
  return { ...game, driver, holding };
}

function tapeOf(driver: Driver): Tape {
  const { gameflag, replay } = takeReplay(driver);
  return { gameflag, recording: replay! };
}

test('subscribers hear of frames, jumps, entries and checkpoints in order, until they leave', async () => {
  const { driver, holding } = await started();
  await driver.play(holding('right'), 8);
  const heard: string[] = [];
  const undos = [
    driver.on('frame', (request) => heard.push(`frame in ${driver.visit!.screen} ${request?.type ?? ''}`)),
    driver.on('departure', ({ cause }) => heard.push(`departure by ${cause}`)),
    driver.on('entry', () => heard.push(`entry to ${driver.visit!.screen}`)),
    driver.on('checkpoint', () => heard.push('checkpoint')),
  ];
  await driver.play(holding('right'), 4);
  undos.forEach((undo) => undo());
  await driver.play(holding(), 3);
  expect(heard.map((line) => line.trim())).toEqual([
    'frame in road',
    'frame in road jump',
    'departure by jump',
    'entry to inn',
    'frame in inn',
    'checkpoint',
    'frame in inn',
  ]);
});

test('step stops at a request, and plays nothing while a screen loads', async () => {
  const { driver, holding } = await started();
  expect(driver.step(holding('up'), 6)).toBe(1);
  expect(driver.step(holding('right'), 50)).toBe(10);
  expect([driver.isLoading, driver.step(holding(), 6)]).toEqual([true, 0]);
});

test('a load waits for a subscriber, and for the load before it', async () => {
  const { driver, project } = await started();
  let fadeOut!: () => void;
  const undo = driver.on('departure', () => new Promise<void>((resolve) => (fadeOut = resolve)));
  const first = driver.load({ gameflag: startArray(project, { screen: 'inn' }) });
  const second = driver.load({ gameflag: startArray(project, { flags: { x: 3 } }) });
  await new Promise((resolve) => setTimeout(resolve));
  expect(driver.visit!.screen).toBe('road');
  undo();
  fadeOut();
  await Promise.all([first, second]);
  expect([driver.visit!.screen, driver.flags.x, driver.isLoading]).toEqual(['road', 3, false]);
});

test('an error is thrown unless a subscriber takes it, and Retry starts from the checkpoint', async () => {
  const { driver, holding } = await started();
  await driver.play(holding('right'), 3);
  await expect(driver.play(holding('down'), 1)).rejects.toThrow('a hole');
  await driver.retry();
  expect([driver.flags.x, driver.failure]).toEqual([0, undefined]);

  const failures: string[] = [];
  driver.on('failure', ({ error, during }) => failures.push(`${during}: ${error}`));
  await driver.play(holding('down'), 5);
  expect(failures).toEqual(['update: Error: a hole']);
  expect(driver.step(holding())).toBe(0);
});

test('a load catches up in silence, and a retry repeats a load that failed', async () => {
  const played = await started();
  await played.driver.play(played.holding('right'), 7);
  const { project, host, files } = walkingGame();
  const driver = new Driver(project, host);
  let frames = 0;
  driver.on('frame', () => frames++);
  delete files['screens/road/step.wav'];
  await expect(driver.load(takeReplay(played.driver))).rejects.toThrow('step.wav');
  files['screens/road/step.wav'] = '';
  expect(await driver.retry()).toMatchObject({ cause: 'load', isMidScreen: true });
  expect([hashOf(driver), host.sounds, frames]).toEqual([hashOf(played.driver), [], 0]);
});

test('any run of seeks ends where plain play was at that update', async () => {
  const steps = fc.array(fc.constantFrom('right', 'up', undefined), { minLength: 1, maxLength: 9 });
  await fc.assert(
    fc.asyncProperty(steps, fc.array(fc.nat()), async (actions, targets) => {
      const { driver, holding } = await started();
      const hashes = [hashOf(driver)];
      for (const action of actions) {
        await driver.play(holding(action), 1);
        hashes.push(hashOf(driver));
      }
      const tape = tapeOf(driver);
      for (const tick of targets.map((target) => target % hashes.length)) {
        await driver.seek(tape, tick);
        expect([driver.position?.tick, hashOf(driver)]).toEqual([tick, hashes[tick]]);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('after a swap the same tape plays on the new code, and stops short of leaving its screen', async () => {
  const { driver, holding } = await started();
  await driver.play(holding('right'), 8);
  const tape = tapeOf(driver);
  driver.swap(walkingGame(2).project, []);
  await driver.seek(tape, 8);
  expect([driver.visit!.screen, driver.flags.x, driver.position?.tick]).toEqual(['road', 8, 4]);
  await driver.seek({ ...tape, followsJumps: true }, 8);
  expect([driver.visit!.screen, driver.visit!.frame]).toEqual(['inn', 3]);
});
