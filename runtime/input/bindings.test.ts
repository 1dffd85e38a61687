import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gatherActions } from '../../tools/project/gather-actions.ts';
import { play } from '../../tools/testing/index.ts';
import { type Actions, type BindingRules, mendBindings, remap } from './bindings.ts';

const ours = async () => (await play()).driver.project;
const isPad = (code: string) => code.startsWith('Pad');
const game = { id: 'a', title: 'A' };
const main = () => {};

function after(rules: BindingRules, action: string, code: string, bindings = rules.actions): Actions {
  const outcome = remap(rules, bindings, action, code);
  return 'changes' in outcome ? { ...bindings, ...outcome.changes } : bindings;
}

/** `screens` lists every action of each screen. A pair that the author put on one key is no fault. */
function faultsIn(usual: Actions, screens: string[][], bindings: Actions): string[] {
  const faults = [];
  for (const pad of [false, true]) {
    const keys = (from: Actions, action: string) => from[action].filter((code) => isPad(code) === pad);
    const share = (from: Actions, a: string, b: string) =>
      keys(from, a).some((code) => from[b].includes(code));
    for (const a of Object.keys(usual))
      if (keys(usual, a).length > 0 && keys(bindings, a).length === 0) faults.push(`${a} has none`);
    for (const screen of screens)
      for (const a of screen)
        for (const b of screen)
          if (a < b && share(bindings, a, b) && !share(usual, a, b)) faults.push(`${a} and ${b} share`);
  }
  return faults;
}

describe('in our game', () => {
  test('Panel 15 to its own key changes nothing', async () => {
    const project = await ours();
    expect(after(project, 'panel15', 'KeyC')).toEqual(project.actions);
  });

  test('Calibrate to V leaves the panels alone, since they are on another screen', async () => {
    const project = await ours();
    expect(after(project, 'calibrate', 'KeyV')).toEqual({ ...project.actions, calibrate: ['KeyV', 'Pad2'] });
  });

  test('Left to H moves High scores to the letter that Left had', async () => {
    expect(after(await ours(), 'left', 'KeyH')).toMatchObject({
      left: ['KeyH', 'Pad14'],
      highScores: ['KeyA', 'Pad3'],
    });
  });

  test('a swap that would put two panels on one key is refused', async () => {
    expect(remap(await ours(), (await ours()).actions, 'cancel', 'KeyQ')).toEqual({ usedFor: 'panel5' });
  });

  test('what the release stored keeps its keys, and an action that it left with none gets one', async () => {
    const project = await ours();
    expect(mendBindings(project, { confirm: ['KeyY', 'Pad4'], removed: ['KeyZ'] })).not.toHaveProperty(
      'confirm',
    );
    expect(mendBindings(project, { panel15: ['KeyC', 'Pad0'], calibrate: ['Pad2'] })).toEqual({
      calibrate: ['KeyC', 'Pad2'],
    });
  });
});

test('a player who steers with the keys that an update gives to a friend keeps them', () => {
  const rules = gatherActions(game, [{ players: 2, main }]);
  const stored = { up: ['KeyI', 'Pad12'], confirm: ['KeyP', 'Pad0'] };
  expect(mendBindings(rules, stored)).toEqual({ 'up@2': ['KeyW'], 'join@2': ['Enter'] });
});

test('an action that a screen reads but another declares counts as its own too', () => {
  const screens = [
    { actions: { dash: ['KeyF'] }, main },
    { actions: { map: ['KeyM'] }, main },
  ];
  expect(after(gatherActions(game, screens), 'map', 'KeyF').dash).toEqual(['KeyF']);
  const rules = gatherActions(game, screens, () => `input.held('dash')`);
  expect(after(rules, 'map', 'KeyF').dash).toEqual(['KeyM']);
});

describe('in any game', () => {
  const code = fc.constantFrom(
    ...[...'WASDZXIJNPQE'].map((letter) => `Key${letter}`),
    ...'Space ArrowUp Pad0 Pad1 Pad2 Pad3 Pad9 Pad12'.split(' '),
  );
  const actions = (...names: string[]) =>
    fc.dictionary(fc.constantFrom(...names), fc.uniqueArray(code, { minLength: 1, maxLength: 3 }));
  const screen = fc.record({
    actions: actions('a', 'b', 'c', 'd', 'e'),
    players: fc.constantFrom(1, 1, 2, 4),
  });
  const games = fc.record({
    own: actions('f', 'g'),
    screens: fc.array(screen, { minLength: 1, maxLength: 3 }),
  });
  const remappings = fc.array(fc.tuple(fc.nat(), code), { maxLength: 25, size: 'max' });

  function build({ own, screens }: { own: Actions; screens: { actions: Actions; players: number }[] }) {
    const rules = gatherActions(
      { ...game, actions: own },
      screens.map((each) => ({ ...each, main })),
    );
    const names = Object.keys(rules.actions);
    const everywhere = ['up', 'down', 'left', 'right', 'confirm', 'cancel', 'menu', ...Object.keys(own)];
    const lists = screens.map((each) => [
      ...everywhere,
      ...Object.keys(each.actions),
      ...(each.players > 1 ? ['join'] : []),
      ...names.filter((name) => Number(name.split('@')[1]) <= each.players),
    ]);
    return { rules, names, lists };
  }

  test('no remappings make two actions of a screen share a key, or leave one without', () => {
    fc.assert(
      fc.property(games, remappings, (made, steps) => {
        const { rules, names, lists } = build(made);
        let bindings = rules.actions;
        for (const [index, key] of steps) {
          const action = names[index % names.length];
          const before = bindings;
          bindings = after(rules, action, key, bindings);
          if (bindings !== before) expect(bindings[action][0]).toBe(key);
          expect(faultsIn(rules.actions, lists, bindings)).toEqual([]);
        }
        expect(bindings.menu).toContain('Escape');
        expect(mendBindings(rules, bindings)).toEqual({});
      }),
      { seed: 13, numRuns: 150 },
    );
  });

  test('any one stored key is kept, and the rest make room for it once and for all', () => {
    fc.assert(
      fc.property(games, fc.nat(), code, (made, index, key) => {
        const { rules, names, lists } = build(made);
        const action = names[index % names.length];
        const stored = { [action]: [key] };
        const mended = { ...stored, ...mendBindings(rules, stored) };
        expect(mended[action]).toContain(key);
        expect(faultsIn(rules.actions, lists, { ...rules.actions, ...mended })).toEqual([]);
        expect(mendBindings(rules, mended)).toEqual({});
      }),
      { seed: 13, numRuns: 200 },
    );
  });
});
