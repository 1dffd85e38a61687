// Maps as people draw them: each object does what its author meant, or gets a message.

import fc from 'fast-check';
import type { MapObject } from 'gameflag';
import { play } from 'gameflag/testing';
import { describe, expect, test } from 'vitest';
import { placesOf } from '../screens/field/places.ts';
import { checkProject } from '../tools/check/check-project.ts';
import { loadProject } from '../tools/project/load-project.ts';
import { fieldProject, walk, type Yard } from './field-project.ts';

const ROWS = ['########', '#S.....#', '########'];
const square = (x: number, y: number, side = 32) => ({ x, y, width: side, height: side });
const yard = (mat: object, more: Partial<Yard> = {}): Yard => ({
  $flags: { steppedAt: { type: 'int', min: 0, max: 99 } },
  rows: ROWS,
  objects: [{ name: 'mat', ...mat }],
  events: { mat: { on: 'touch', do: [{ set: 'steppedAt', add: 'heroColumn' }] } },
  ...more,
});

async function faultsIn(root: string): Promise<string[]> {
  const faults = await checkProject(await loadProject(root));
  return faults
    .filter(({ file }) => file.startsWith('stages/'))
    .map(({ file, message, isWarning }) => `${file.slice(7)}: ${isWarning ? 'warning: ' : ''}${message}`);
}

test('a rectangle that is off the grid by under 40% of a tile, at any size or quarter turn, has the tiles meant', () => {
  const slip = fc.double({ min: -0.19, max: 0.19, noNaN: true });
  const tiles = fc.record({
    x: fc.integer({ min: -3, max: 90 }),
    y: fc.integer({ min: -3, max: 90 }),
    width: fc.integer({ min: 1, max: 6 }),
    height: fc.integer({ min: 1, max: 6 }),
  });
  const slips = fc.tuple(slip, slip, slip, slip);
  fc.assert(
    fc.property(
      fc.constantFrom(8, 16, 32, 48),
      tiles,
      slips,
      fc.nat(3),
      (size, meant, [a, b, c, d], turns) => {
        const [width, height] = [(meant.width + c) * size, (meant.height + d) * size];
        const x = (meant.x + a) * size + (turns === 1 || turns === 2 ? width : 0);
        const y = (meant.y + b) * size + (turns >= 2 ? height : 0);
        const sides = turns % 2 ? { width: height, height: width } : { width, height };
        const object = { name: 'mat', x, y, ...sides, rotation: turns * 90 } as MapObject;
        expect(placesOf({ objects: [object], tileWidth: size }).get('mat')).toMatchObject(meant);
      },
    ),
    { seed: 15 },
  );
});

describe('what is plainly meant for the fifth tile', () => {
  const yards = {
    'off-grid': yard(square(127.67, 31.67)),
    generous: yard(square(120, 22, 50)),
    tiny: yard(square(150, 36, 3)),
    point: yard({ x: 140, y: 50, point: true }),
    'point-on-corner': yard({ x: 127.8, y: 32, point: true }),
    ellipse: yard({ ...square(126, 33, 35), ellipse: true }),
    turned: yard({ ...square(160, 64), rotation: 180 }),
    diamond: yard({ ...square(144, 25), rotation: 45 }),
    tile: yard({ ...square(128, 64), gid: 1 }),
    'past-the-edge': yard({ x: 128, y: -64, width: 32, height: 300 }),
    spaced: yard({ ...square(128, 32), name: ' Mat ' }),
    small: yard(square(63.7, 16.2, 16), { size: 16 }),
    large: yard(square(190, 47, 48), { size: 48 }),
  };
  const root = fieldProject(yards);

  test.each(Object.keys(yards))('%s starts its event there, once', async (stage) => {
    const game = await play({ root, screen: 'field', stage });
    for (let step = 0; step < 5; step++) {
      await walk(game, 'right');
      await game.step(3);
    }
    expect(game.flags).toMatchObject({ steppedAt: 4, heroColumn: 6 });
  });

  test('gets no message', { tags: 'slow' }, async () => expect(await faultsIn(root)).toEqual([]));
});

describe('what is in doubt or wrong', () => {
  const patrol = (route: unknown) => ({ guard: { sprite: 'npc', patrol: { route } } });
  const root = fieldProject(
    {
      half: yard(square(112, 32)),
      outside: yard(square(-64, 32)),
      wall: yard(square(128, 0)),
      twice: yard({}, { objects: [64, 128].map((x) => ({ name: 'mat', ...square(x, 32) })) }),
      slanted: yard({ ...square(128, 0, 96), rotation: 30 }),
      landing: yard(square(128, 32), {
        start: 'rock',
        objects: [{ name: 'rock', ...square(96, 0) }],
        events: {},
      }),
      route: { rows: ['SA#B'], events: patrol(['A', 'B']) },
      typos: {
        rows: ['S'],
        objects: [{ name: 'gate', ...square(0, 0) }],
        events: { ...patrol(['S', 'gaet']), bell: { on: 'timer', do: [{ hide: 'gaurd' }] } },
      },
      doors: {
        $yarn: 'doors.yarn',
        rows: ['SD'],
        wake: { stage: 'half', at: 'matt' },
        events: { D: { on: 'touch', do: 'Door' } },
      },
    },
    {
      'stages/field/doors.yarn':
        'title: Door\n---\n<<quest hat lok>>\n<<equip hat ann>>\n<<transfer landing rokc>>\n===\n',
      'stages/_data/quests.json': { hat: { name: 'The Hat', steps: { look: { text: 'Find it.' } } } },
      'stages/title/title.json': { title: 'Yards', menu: [{ newGame: 'field/half', at: 'mta' }] },
    },
  );

  test('gets a message in its file', { tags: 'slow' }, async () => {
    expect(await faultsIn(root)).toMatchInlineSnapshot(`
      [
        "field/doors.json: the map of "half" has no place "matt"; did you mean "mat"?",
        "field/doors.yarn: the quest "hat" has no step "lok"; did you mean "look"?",
        "field/doors.yarn: "hat" has no "gear", so it cannot be worn",
        "field/doors.yarn: the map of "landing" has no place "rokc"; did you mean "rock"?",
        "field/half.json: warning: "mat" (object 2, at 112, 32) lies half across a tile, and counts as the tile 3, 1",
        "field/landing.json: warning: "rock" (object 2, at 96, 0) is in a wall, so the party stands on the nearest floor",
        "field/outside.json: warning: "mat" (object 2, at -64, 32) is off the map, so the hero cannot reach it",
        "field/route.json: warning: its stop at the tile 1, 0 cannot be reached from the one before",
        "field/slanted.json: warning: "mat" (object 2, at 128, 0) is no upright rectangle, so it counts as the tiles from 2, 0 to 6, 3",
        "field/twice.json: warning: the objects 2 and 3 are all called "mat"; only the last is used",
        "field/typos.json: no place on the map called "gaet"; did you mean "gate"?",
        "field/typos.json: a timer needs its "seconds"",
        "field/typos.json: no actor "gaurd"; did you mean "guard"?",
        "field/wall.json: warning: "mat" (object 2, at 128, 0) is in a wall, so the hero cannot reach it",
        "title/title.json: the map of "field/half" has no place "mta"; did you mean "mat"?",
      ]
    `);
  });

  test('a party that is sent into a wall stands on the nearest floor', async () => {
    const game = await play({ root, screen: 'field', stage: 'landing' });
    expect(game.flags).toMatchObject({ heroColumn: 3, heroRow: 1 });
  });
});
