import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { memoryGame } from '../../../tests/memory-game.ts';
import { hashText } from '../../array/ids.ts';
import { createResources } from '../../assets/resources.ts';
import { createDialogue, createScripts, defineScreen, defineScripts, int } from '../../index.ts';
import { loadScreen } from '../../runner/load-screen.ts';

const shop = defineScreen({
  main: ({ input, back }) => ({ update: () => void (input.pressed('cancel') && back()) }),
});

/** A screen that calls the shop, with no label, on "confirm". Each of its own commands logs its step. */
function town(events: object, { schemas = {}, callsInMain = false, startsAtFrame = 0 } = {}) {
  const grammar = defineScripts({ commands: schemas });
  const log: unknown[] = [];
  const command = { run: (step: object) => void log.push(step), restore: () => void log.push('restored') };
  const screen = defineScreen({
    flags: { gold: int(), calls: int() },
    stage: z.object({ events: grammar.events }),
    main(context) {
      const { flags, input, call, checkpoint, frame } = context;
      const create = () =>
        createScripts(grammar, context, {
          events: context.stage.events,
          dialogue: createDialogue(context),
          commands: Object.fromEntries(Object.keys(schemas).map((name) => [name, command])),
        });
      let scripts = startsAtFrame === 0 ? create() : undefined;
      if (callsInMain && flags.calls++ === 0) call('shop' as never);
      return {
        update() {
          if (frame() === startsAtFrame) scripts ??= create();
          if (input.pressed('confirm')) call('shop' as never);
          if (input.pressed('down')) checkpoint();
          if (input.pressed('up')) context.jump('town' as never);
          scripts?.update();
        },
      };
    },
  });
  const files = { 'stages/town/square.json': JSON.stringify({ events }) };
  return { ...memoryGame({ screens: { town: screen, shop }, files }), log };
}

const onEntry = (...steps: object[]) => ({ intro: { on: 'entry', do: steps } });
const PAY = { set: 'gold', add: 1 };

describe('an entry event pays once for each arrival', () => {
  test.each([
    ['a call with no label', {}],
    ['scripts that were created after main', { startsAtFrame: 2 }],
  ])('with %s', async (_, options) => {
    const game = await town(onEntry(PAY), options).start();
    await game.step(5);
    await game.press('confirm');
    expect(game.screen).toBe('shop');
    await game.press('cancel');
    await game.step(5);
    expect([game.screen, game.flags.gold]).toEqual(['town', 1]);
    await game.press('up');
    await game.step(5);
    expect(game.flags.gold).toBe(2);
  });

  test('with a call made in main, before it could run', async () => {
    const game = await town(onEntry(PAY), { callsInMain: true }).start();
    expect([game.screen, game.flags.gold]).toEqual(['shop', 0]);
    await game.press('cancel');
    await game.step(5);
    expect([game.screen, game.flags.gold]).toEqual(['town', 1]);
  });

  test('with a load from a checkpoint with no label', async () => {
    const game = await town(onEntry(PAY)).start();
    await game.step(5);
    await game.press('down');
    await game.saveAndLoad();
    await game.step(5);
    expect(game.flags.gold).toBe(1);
  });
});

describe('label ids', () => {
  const labelled = (label: string) => ({ do: [{ label }] });

  test.each([
    ['the label "liquid"', 'the label "costarring"', { a: labelled('costarring'), b: labelled('liquid') }],
    ['the label "plzpha"', 'the event "lpuphj"', { lpuphj: labelled('plzpha') }],
    ['the event "mweffw"', 'the event "zjgaca"', { zjgaca: {}, mweffw: {} }],
    ['the label "e\u0301"', 'the label "\u00e9"', { a: labelled('\u00e9'), b: labelled('e\u0301') }],
    [
      'the label "outer/toisqc"',
      'the label "ogyhia"',
      { a: labelled('ogyhia'), b: labelled('toisqc'), c: { do: [{ run: 'b', label: 'outer' }] } },
    ],
  ])('%s clashes with %s', async (second, first, events) => {
    await expect(town(events).start()).rejects.toMatchObject({
      faults: [{ message: `${second} has the same id as ${first}; rename one of them` }],
    });
  });

  test('a label that hashes to 0 is not taken for no label', async () => {
    const label = 'fkqvha舖';
    expect(hashText(label)).toBe(0);
    const game = await town(onEntry(PAY, { call: 'shop', label }, { set: 'gold', add: 10 })).start();
    await game.step(5);
    await game.press('cancel');
    await game.step(5);
    expect(game.flags.gold).toBe(11);
  });
});

describe("a screen's command keeps its name", () => {
  const NAMES = 'say choose if set give take wait sound music fade run call label goto stop'.split(' ');

  test.each(NAMES)('beside the built-in step "%s"', async (name) => {
    const schemas = { [name]: z.object({ [name]: z.any(), loud: z.boolean().default(true) }) };
    const { start, log } = town(onEntry({ [name]: 'shop' }, { [name]: 3 }), { schemas });
    await (await start()).step(3);
    expect(log).toEqual([
      { [name]: 'shop', loud: true },
      { [name]: 3, loud: true },
    ]);
  });

  test('inside a branch, and when it is restored', async () => {
    const steps = [{ goto: [1, 2] }, { call: 'shop', label: 'back' }];
    const schemas = { goto: z.object({ goto: z.array(z.int()) }) };
    const { start, log } = town(onEntry({ if: 'gold', else: steps }), { schemas });
    const game = await start();
    await game.step(3);
    await game.press('cancel');
    await game.step(3);
    expect(log).toEqual([{ goto: [1, 2] }, 'restored']);
  });

  test('and still gets a step that fits only the built-in schema, with a warning', async () => {
    const schemas = { wait: z.object({ wait: z.string() }) };
    const { start, log, project, host } = town(onEntry({ wait: 5 }), { schemas });
    await (await start()).step(3);
    expect(log).toEqual([{ wait: 5 }]);
    await expect(
      loadScreen(project, host, createResources(host), { screen: 'town', stage: 'square' }, true),
    ).rejects.toMatchObject({
      faults: [{ isWarning: true, message: expect.stringContaining('own "wait" command') }],
    });
  });
});
