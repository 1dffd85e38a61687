// Players keep replays, and a save in mid-fight is one. So a change to pools, collision, movers or
// patterns must leave these hashes as they are: if one moves, the change has altered play.

import { expect, test } from 'vitest';
import * as z from 'zod';
import { collision, createFactory, createPool, defineKinds, defineScreen, int } from '../runtime/index.ts';
import { memoryGame } from './memory-game.ts';

const FIELD = { x: -50, y: -50, width: 740, height: 460 };
const forever = (...steps: object[]) => [{ repeat: 'forever', do: steps }];

const STAGE = {
  kinds: {
    bolt: { pool: 'bolts', radius: 3, speed: 5 },
    pellet: { pool: 'shots', radius: 1.5, speed: 1.7 },
    curler: {
      pool: 'shots',
      radius: 6,
      speed: 1,
      pattern: [
        { turn: 130, frames: 25 },
        { accelerate: 0, frames: 20 },
        { turn: 'target', frames: 7 },
        { accelerate: 3.3, frames: 30 },
        { fire: 'pellet', ways: 3 },
        { vanish: true },
      ],
    },
    weaver: { radius: 9, speed: 1.2, angle: 180, life: 2, mover: { type: 'wave', period: 77 } },
    hunter: {
      radius: 4,
      mover: { type: 'chase' },
      pattern: [{ wait: 150 }, { mover: { type: 'drift', vy: 2 } }],
    },
    whale: {
      radius: 110,
      life: 400,
      mover: { type: 'hover', x: 480, height: 60 },
      pattern: [{ spawn: 'claw' }, { run: 'spiral' }],
    },
    claw: {
      radius: 14,
      life: 30,
      attached: true,
      mover: { type: 'orbit', radius: 150 },
      pattern: [{ spawn: 'arm' }],
    },
    arm: { radius: 5, life: 9, mover: { type: 'chain', links: 9, taper: 0.5 } },
  },
  patterns: {
    spiral: forever(
      { fire: 'pellet', ring: 9, spin: 7 },
      { fire: 'curler', aimed: true, ways: 2 },
      { wait: 4 },
    ),
    waves: forever(
      { spawn: 'whale', x: 660, y: 180 },
      {
        repeat: 6,
        do: [
          { spawn: 'weaver', x: 650, y: 40, count: 8, dy: 40, scatter: 9 },
          { spawn: 'hunter', x: 320, count: 5, dx: 11 },
          { wait: 70 },
        ],
      },
    ),
  },
};

const kit = defineKinds({ pools: ['foes', 'shots', 'bolts'], fields: { life: z.int().default(1) } });

const fight = defineScreen({
  flags: { trail: int() },
  stage: z.strictObject({
    kinds: z.record(z.string(), kit.kind),
    patterns: z.record(z.string(), kit.pattern),
  }),
  main({ pools, stage, flags, input, random, frame }) {
    const foes = createPool(pools, 'foes', 150, ['life']);
    const shots = createPool(pools, 'shots', 900);
    const bolts = createPool(pools, 'bolts', 60);
    const ship = { x: 90, y: 180, radius: 12 };
    const factory = createFactory(kit, { ...stage, pools: { foes, shots, bolts }, target: ship, random });
    // Folds in every hit, so that their order shows in the hash.
    const note = (i: number, j: number) => void (flags.trail = (flags.trail * 31 + i * 1009 + j) % 1_000_003);
    const checks = [
      collision(bolts, foes, (bolt, foe) => {
        note(bolt, foe);
        bolts.remove(bolt);
        if (--foes.life[foe] > 0) return;
        foes.remove(foe);
        factory.spawn('curler', foes.x[foe], foes.y[foe]);
      }),
      collision(shots, bolts, (shot, bolt) => {
        note(shot, bolt);
        if (random() < 0.5) shots.remove(shot);
      }),
      collision(foes, shots, note),
      collision(shots, shots, note),
    ];
    factory.play('waves');
    return {
      update() {
        ship.y += input.axis('y') * 2.5;
        if (input.held('confirm') && frame() % 2 === 0)
          factory.spawn('bolt', ship.x, ship.y + random.between(-30, 30));
        factory.update();
        for (const pool of [foes, shots, bolts]) pool.move(FIELD);
        for (const check of checks) check();
        shots.touching(ship, (shot) => shots.remove(shot));
      },
    };
  },
});

const RECORDING: [frames: number, ...held: string[]][] = [
  [60, 'up'],
  [120, 'down', 'confirm'],
  [200, 'confirm'],
  [90, 'up', 'confirm'],
  [130],
  [600, 'confirm'],
];

async function hashesOf(seed: number): Promise<string> {
  const files = { 'stages/fight/sea.json': JSON.stringify(STAGE) };
  const game = await memoryGame({ screens: { fight }, files }).start({ seed });
  const hashes: string[] = [];
  for (const [frames, ...held] of RECORDING) {
    game.hold(...held);
    await game.step(frames);
    hashes.push(game.hash());
  }
  expect(game.flags.trail).not.toBe(0);
  expect(game.pool('shots').count).toBeGreaterThan(200);
  return hashes.join(' ');
}

test('recorded runs give the hashes that they always have', async () => {
  expect([await hashesOf(1), await hashesOf(2)]).toMatchInlineSnapshot(`
    [
      "0ec34051 ec6d45b7 23192e5d 30fb3b14 a62dcf9a 0514b555",
      "b4e7a24f 0e7c5047 31fe518a 9e2cd316 1cda00c3 b4d4bb6c",
    ]
  `);
});
