import fc from 'fast-check';
import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { mostHealth } from '../../_shared/rpg/stats.ts';
import type { FightEvent, Order } from './events.ts';
import { attackChoice, itemChoices, reachesAll, skillChoices } from './choices.ts';
import { type Ally, createFight, type Fight, type FightContext } from './fight.ts';
import type { Monster, Move } from './monster.ts';
import { takeSpoils } from './spoils.ts';
import { TACTICS } from './tactics.ts';
import { playFight } from './turns.ts';
import { createRandom } from '../../../runtime/math/random.ts';

const move = (skill: string, rest: Partial<Move> = {}): Move => ({
  skill,
  weight: 1,
  aim: 'random',
  ...rest,
});

/** Our game's tables, with monsters that are harmless and hard to beat unless the test says otherwise. */
async function fightWith(monsters: Partial<Monster>[], flags = {}, rules = {}): Promise<Fight> {
  const game = await play({ screen: 'battle', stage: 'cave-bats', flags });
  const { stage, tables } = game.driver.visit!.data as unknown as FightContext;
  const dummy = { ...tables.monsters.crab, stats: { health: 999 }, elements: {}, moves: [move('pinch')] };
  return createFight({
    flags: game.flags as FightContext['flags'],
    random: createRandom(game.gameflag),
    stage: { ...stage, monsters: monsters.map((_, at) => String(at)) },
    tables: {
      ...tables,
      rules: { ...tables.rules, ...rules },
      monsters: Object.fromEntries(monsters.map((row, at) => [at, { ...dummy, ...row }])),
    },
  });
}

function run(fight: Fight, turns: number, decide: (fight: Fight, ally: Ally) => Order = () => 'guard') {
  const told: FightEvent[] = [];
  const events = playFight(fight);
  let step = events.next();
  while (!step.done && fight.turn <= turns) {
    told.push(step.value);
    step = events.next(step.value.type === 'asks' ? decide(fight, step.value.who) : undefined);
  }
  const moves = told.flatMap((event) => {
    if (!('who' in event) || event.who.side === 'party') return [];
    return event.type === 'acts' ? event.action.skill!.key : event.type === 'lands' ? [] : event.type;
  });
  return { told, moves, ending: step.done ? step.value : undefined };
}

test('a move waits for its turn number, its flag, or the fall of its allies', async () => {
  const moves = [
    move('pinch'),
    move('bite', { if: { '==': ['turn', 2] }, first: true }),
    move('cutlass', { if: 'won', first: true }),
    move('lunge', { if: { '==': ['allies', 0] }, first: true }),
  ];
  const pair = [{ moves }, { moves: [move('pinch', { if: false })] }];
  const firstsOf = (fight: Fight) => run(fight, 3).moves.filter((each) => each !== 'waits');
  expect(firstsOf(await fightWith(pair))).toEqual(['pinch', 'bite', 'pinch']);
  expect(firstsOf(await fightWith(pair, { won: true }))).toEqual(['cutlass', 'bite', 'cutlass']);
  expect(firstsOf(await fightWith([{ moves }]))).toEqual(['lunge', 'bite', 'lunge']);
});

test('a monster heals only when hurt, and a move marked once is made once', async () => {
  const moves = [move('pinch'), move('regrow', { first: true, once: true })];
  expect(run(await fightWith([{ moves }]), 2).moves).toEqual(['pinch', 'pinch']);
  expect(run(await fightWith([{ moves }]), 3, TACTICS.attack).moves).toEqual(['regrow', 'pinch', 'pinch']);
});

test('weights set how often each move comes', async () => {
  const fight = await fightWith([{ moves: [move('glow', { weight: 3 }), move('bubbles')] }], {
    'experience.pip': 30_000,
  });
  const { moves } = run(fight, 400);
  expect(moves.filter((each) => each === 'glow').length / 400).toBeCloseTo(0.75, 1);
});

test('moves in order pass over one whose condition fails, and "weakest" aims at the least health', async () => {
  const moves = [move('pinch'), move('bite', { if: false }), move('lunge')].map((each) => ({
    ...each,
    aim: 'weakest' as const,
  }));
  const fight = await fightWith([{ moves, inOrder: true }], { 'inParty.mira': true });
  expect(run(fight, 4).moves).toEqual(['pinch', 'lunge', 'pinch', 'lunge']);
  expect(fight.context.flags.healthLost).toMatchObject({ pip: 0, mira: 4 });
});

test('a phase begins once, and changes only what it names', async () => {
  const phases = [{ if: { '>': ['turn', 1] }, message: 'Grr', stats: { attack: 7 }, moves: [move('bite')] }];
  const fight = await fightWith([{ phases }]);
  expect(run(fight, 3).moves).toEqual(['pinch', 'changes', 'bite', 'bite']);
  expect(fight.foes[0].vitals.stats).toMatchObject({ health: 999, attack: 7 });
});

test('a stun cancels a move that was warned of', async () => {
  const fight = await fightWith([{ moves: [move('keelhaul')] }]);
  const stun = { deed: { target: 'foe', power: 0, inflicts: { stun: 1 } }, targets: fight.foes } as Order;
  const { moves } = run(fight, 4, ({ turn }) => (turn === 2 ? stun : 'guard'));
  expect(moves).toEqual(['warns', 'losesTurn', 'recovers', 'warns', 'keelhaul']);
});

test('poison can fell a monster, which wins the fight', async () => {
  const fight = await fightWith([{ stats: { health: 3 } }]);
  fight.foes[0].vitals.statuses.poison = 9;
  expect([run(fight, 9).ending, fight.turn]).toEqual(['won', 3]);
});

test('a member in reserve steps in when all who fight are down, and shares the spoils', async () => {
  const flags = { 'inParty.mira': true, 'healthLost.pip': 33 };
  const fight = await fightWith(
    [{ stats: { health: 5, speed: 99 }, drops: [{ item: 'bomb', chance: 1 }] }],
    flags,
    { fighters: 1 },
  );
  const { told, ending } = run(fight, 9, TACTICS.attack);
  expect(told.filter(({ type }) => type === 'stepsIn')).toHaveLength(1);
  expect([ending, fight.allies.map(({ vitals }) => vitals.key)]).toEqual(['won', ['mira']]);
  takeSpoils(fight);
  expect(fight.context.flags).toMatchObject({
    items: { bomb: 1 },
    healthLost: { pip: 33 },
    experience: { pip: 5, mira: 5 },
  });
});

test('only monsters that share a name get letters', async () => {
  const { foes } = await fightWith([{}, { name: 'Other' }, {}]);
  expect(foes.map(({ letter }) => letter)).toEqual(['A', '', 'B']);
});

test('whatever is ordered, the fallen never act, and the ending is true', async () => {
  const { tables } = (await fightWith([{}])).context;
  const rows = Object.values(
    ((await play({ screen: 'battle' })).driver.visit!.data!.tables as typeof tables).monsters,
  );
  const group = fc.array(fc.constantFrom(...rows), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(group, fc.infiniteStream(fc.nat()), async (monsters, picks) => {
    const items = { potion: 2, bomb: 2, 'smelling-salts': 2, antidote: 2 };
    const fight = await fightWith(monsters, {
      'inParty.mira': true,
      experience: { pip: 300, mira: 300 },
      items,
    });
    const pick = <Item>(all: Item[]): Item => all[picks.next().value % all.length];
    const events = playFight(fight);
    let step = events.next();
    while (!step.done) {
      const event = step.value;
      if (['asks', 'acts', 'warns'].includes(event.type) && 'who' in event)
        expect(event.who.vitals.health).toBeGreaterThan(0);
      let order: Order | undefined;
      if (event.type === 'asks') {
        const all = [
          attackChoice(fight, event.who),
          ...skillChoices(fight, event.who),
          ...itemChoices(fight, event.who),
        ];
        const { means, targets } = pick(all.filter(({ refusal }) => !refusal));
        order = { ...means, targets: reachesAll(means.deed) ? targets : [pick(targets)] };
      }
      step = events.next(order);
    }
    const [beaten, winners] = step.value === 'won' ? [fight.foes, fight.allies] : [fight.allies, fight.foes];
    expect(beaten.map(({ vitals }) => vitals.health).filter(Boolean)).toEqual([]);
    expect(
      winners.some(({ vitals }) => vitals.health > 0 && vitals.health <= mostHealth(fight.context, vitals)),
    ).toBe(true);
  });
  await fc.assert(property, { seed: 15, numRuns: 25 });
});
