// One small game with stats of its own, and the arithmetic of each rule written out.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyDeed, plainAttack, whyNotUse } from '../../screens/_shared/rpg/deeds.ts';
import { countOwned, equip, gearFor, wornBy } from '../../screens/_shared/rpg/equipment.ts';
import { createFighter } from '../../screens/_shared/rpg/fighter.ts';
import {
  frontLine,
  gainExperience,
  join,
  leave,
  memberOf,
  partyOf,
  restoreParty,
  setBenched,
  statsWith,
} from '../../screens/_shared/rpg/party.ts';
import { endBattle, endTurn, inflict, startTurn, statusesOf } from '../../screens/_shared/rpg/statuses.ts';
import type { Traits } from '../../screens/_shared/rpg/tables.ts';
import { whyNotBuy, whyNotSell } from '../../screens/_shared/rpg/trade.ts';
import { hero, item, openRpg, tableFaults } from '../rpg-game.ts';

const skill = (fields: object) => ({ name: 'Skill', target: 'foe', ...fields });

const TABLES = {
  rules: {
    currency: 'shells',
    fighters: 2,
    experience: '50 * ($level - 1)',
    start: { party: ['ann', 'bo'], money: 30, items: { axe: 1, cloak: 1, amulet: 1, herb: 2 } },
  },
  stats: {
    life: { name: 'Life', role: 'health' },
    mana: { name: 'Mana', role: 'cost' },
    might: { name: 'Might', role: 'attack' },
    armour: { name: 'Armour', role: 'defence' },
    'sixth-sense': { name: 'Sense', role: 'critical' },
    wits: { name: 'Wits' },
  },
  slots: { hand: { name: 'Hand' }, back: { name: 'Back' } },
  elements: { fire: { name: 'Fire' }, ice: { name: 'Ice' } },
  statuses: {
    poison: { name: 'Poisoned', damage: '$user.max.life / 8', lasts: true },
    sleep: { name: 'Asleep', turns: 2, losesTurn: 1, endsOnHit: 1 },
    bold: { name: 'Bold', turns: 2, times: { might: 1.5 } },
    oiled: { name: 'Oiled', turns: 3, elements: { fire: 1.5 } },
    blind: { name: 'Blind', hits: 0.5 },
    giant: { name: 'Giant', turns: 1, times: { life: 2 }, heal: 3 },
  },
  items: {
    stick: item({ gear: { slot: 'hand', stats: { might: 2 } } }),
    axe: item({
      price: 40,
      gear: { slot: 'hand', for: ['ann'], stats: { might: 7, armour: -1 }, element: 'fire' },
    }),
    cloak: item({ gear: { slot: 'back', elements: { fire: 0.5 }, immune: ['poison'] } }),
    amulet: item({ gear: { slot: 'back', stats: { life: 20, 'sixth-sense': 10 } } }),
    herb: item({ name: 'Herb', price: 5, use: { target: 'ally', heal: 15 } }),
    banner: item({ carried: { armour: 2 } }),
  },
  skills: {
    cleave: skill({ damage: '$user.might * 2 - $target.armour' }),
    'cleave-json': skill({ damage: { '-': [{ '*': ['user.might', 2] }, 'target.armour'] } }),
    flame: skill({ damage: '10 + $user.wits + $user.level', element: 'fire', cost: 4 }),
    halve: skill({ damage: 'floor($target.life / 2) + $gold / 10 + $user.sixth_sense' }),
    ambush: skill({ damage: '5 + 20 * number($target.has.sleep)' }),
    gamble: skill({ damage: 20, varies: true }),
    endless: skill({ damage: '1 / ($user.level - 1)' }),
    sting: skill({ inflicts: { poison: 0.6 } }),
    net: skill({ stun: 1 }),
    mend: skill({ target: 'ally', heal: '$user.wits * 3', cost: 6 }),
    purge: skill({ target: 'ally', cures: ['poison'] }),
    raise: skill({ target: 'fallen', heal: '$target.max.life / 4' }),
    roar: skill({ target: 'self', inflicts: { bold: 1 } }),
    grow: skill({ target: 'ally', inflicts: { giant: 1 } }),
  },
  party: {
    ann: hero({
      name: 'Ann',
      stats: { life: 40, mana: 10, might: 10, armour: 3, wits: 4 },
      growth: { life: 5, might: 1.5 },
      wears: { hand: 'stick' },
      skills: [{ skill: 'cleave' }, { skill: 'flame', level: 3 }],
    }),
    bo: hero({ name: 'Bo', stats: { life: 24, mana: 5, might: 4, wits: 6 } }),
    cy: hero({ level: 4, stats: { life: 10 }, growth: { life: 2 } }),
  },
};

async function open(traits: Traits = {}, rules: object = {}) {
  const rpg = await openRpg({ ...TABLES, rules: { ...TABLES.rules, ...rules } });
  const [ann, bo] = partyOf(rpg);
  const ogre = createFighter(rpg, () => ({ stats: { life: 200, might: 9, armour: 4 }, ...traits }));
  const use = (key: string, target = ogre, user: typeof ogre = ann) =>
    applyDeed(rpg, rpg.tables.skills[key], user, target);
  const attack = (user: typeof ogre = ann, target = ogre, isGuarding = false) =>
    applyDeed(rpg, plainAttack(rpg, user), user, target, { isGuarding });
  return { rpg, ann, bo, ogre, use, attack };
}

test('a new game has what rules.json and party.json say', async () => {
  const { rpg } = await open();
  expect(structuredClone(rpg.flags)).toMatchObject({
    gold: 30,
    items: { herb: 2, stick: 0 },
    inParty: { ann: true, bo: true, cy: false },
    worn: { 'ann.hand': 'stick', 'ann.back': 'none' },
  });
  expect(tableFaults(rpg)).toEqual([]);
});

describe('damage', () => {
  test('a plain attack is might less armour, give or take 12%', async () => {
    const { rpg, attack } = await open();
    expect(attack().damage).toBe(8); // (10 + 2 for the stick) − 4
    rpg.rolls = [0.5, 0];
    expect(attack().damage).toBe(7); // 12 × 0.88 − 4 = 6.56
    rpg.rolls = [0.5, 0.999];
    expect(attack().damage).toBe(9); // 12 × 1.12 − 4 = 9.44
  });

  test('a critical hit comes 6% of the time, plus its stat, and only to members', async () => {
    const { rpg, ann, ogre, attack } = await open();
    rpg.rolls = [0.059];
    expect(attack()).toMatchObject({ damage: 17, isCritical: true }); // 12 × 1.75 − 4
    rpg.rolls = [0.15];
    expect(attack().isCritical).toBe(false);
    equip(rpg, 'ann', 'back', 'amulet');
    rpg.rolls = [0.15];
    expect(attack().isCritical).toBe(true); // 15 < 6 + 10
    rpg.rolls = [0];
    expect(attack(ogre, ann)).toMatchObject({ damage: 5, isCritical: false }); // 9 × 0.88 − 3 = 4.92
  });

  test('a guard lets 35% through, and a blow always deals at least 1', async () => {
    const { ann, bo, ogre, attack } = await open();
    expect(attack(ogre, ann, true).damage).toBe(2); // (9 − 3) × 0.35 = 2.1
    expect(attack(bo).damage).toBe(1); // 4 − 4
  });

  test.each([
    ['cleave', 20], // 12 × 2 − 4
    ['cleave-json', 20],
    ['flame', 15], // 10 + 4 + 1
    ['halve', 103], // 200 ÷ 2 + 30 ÷ 10 + 0
    ['ambush', 5],
    ['endless', 999_999], // 1 ÷ 0
  ])('the formula of %s deals %i, with no roll', async (key, damage) => {
    const { rpg, ogre, use } = await open();
    rpg.rolls = [0];
    expect([use(key).damage, ogre.health, rpg.rolls]).toEqual([damage, Math.max(0, 200 - damage), [0]]);
  });

  test('a formula that "varies" rolls like a blow', async () => {
    const { rpg, use } = await open();
    rpg.rolls = [0, 0];
    expect(use('gamble').damage).toBe(31); // 20 × 0.88 × 1.75 = 30.8
  });

  test('"blow" replaces the standard formula', async () => {
    const { attack } = await open({}, { blow: '$power * $user.might * 10 / (1 + $target.armour)' });
    expect(attack().damage).toBe(24); // 1 × 12 × 10 ÷ 5
  });
});

describe('elements', () => {
  test.each([
    [2, 30, 70], // 15 × 2
    [0.5, 8, 92], // 7.5
    [0, 0, 100],
    [-1, 0, 115],
  ])('at a rate of %d, a flame of 15 deals %i and leaves %i of 100', async (fire, damage, health) => {
    const { ogre, use } = await open({ elements: { fire, ice: 3 } });
    ogre.health = 100;
    expect([use('flame').damage, ogre.health]).toEqual([damage, health]);
  });

  test('the rates of gear and statuses multiply', async () => {
    const { rpg, bo, use } = await open();
    equip(rpg, 'bo', 'back', 'cloak');
    inflict(rpg, bo, 'oiled');
    expect(use('flame', bo)).toMatchObject({ rate: 0.75, damage: 11 }); // 15 × 0.5 × 1.5 = 11.25
  });

  test('a weapon gives its element to the plain attack', async () => {
    const { rpg, attack } = await open({ elements: { fire: 2 } });
    equip(rpg, 'ann', 'hand', 'axe');
    expect(attack().damage).toBe(26); // (10 + 7 − 4) × 2
  });
});

describe('statuses', () => {
  test('poison takes an eighth each turn, outlasts the battle, and is cured', async () => {
    const { rpg, ann, use } = await open();
    rpg.rolls = [0.6, 0.59];
    expect([use('sting', ann).inflicted, use('sting', ann).inflicted]).toEqual([[], ['poison']]);
    inflict(rpg, ann, 'bold');
    expect(endTurn(rpg, ann).ticks).toEqual([{ status: 'poison', damage: 5, healed: 0 }]); // 40 ÷ 8
    endBattle(rpg);
    expect([ann.health, statusesOf(rpg, memberOf(rpg, 'ann'))]).toEqual([35, ['poison']]);
    expect([use('purge', ann).cured, statusesOf(rpg, ann)]).toEqual([['poison'], []]);
  });

  test('gear can make its wearer immune, and so does a guard', async () => {
    const { rpg, ann, bo, ogre, use } = await open();
    equip(rpg, 'ann', 'back', 'cloak');
    expect(use('sting', ann)).toMatchObject({ inflicted: [], resisted: ['poison'] });
    expect(applyDeed(rpg, rpg.tables.skills.net, ogre, bo, { isGuarding: true }).inflicted).toEqual([]);
  });

  test.each([
    ['sleep', ['sleep', 'sleep', undefined]],
    ['stun', ['stun', undefined, undefined]],
  ])('%s costs these turns: %o', async (status, expected) => {
    const { rpg, ogre, use } = await open();
    if (status === 'stun') use('net');
    else inflict(rpg, ogre, status);
    const turns = expected.map(() => [startTurn(rpg, ogre).lostTo, endTurn(rpg, ogre)][0]);
    expect(turns).toEqual(expected);
  });

  test('a blow sees the sleep that it ends', async () => {
    const { rpg, ogre, use } = await open();
    inflict(rpg, ogre, 'sleep');
    expect(use('ambush')).toMatchObject({ damage: 25, cured: ['sleep'] }); // 5 + 20 × 1
  });

  test('a buff of two turns on oneself is good for two blows', async () => {
    const { rpg, ann, use, attack } = await open();
    use('roar', ann);
    const blows = [1, 2, 3].map(() => (endTurn(rpg, ann), attack().damage));
    expect(blows).toEqual([14, 14, 8]); // 12 × 1.5 − 4
  });

  test('blindness halves the chance to hit a foe, but not to heal a friend', async () => {
    const { rpg, ann, bo, use, attack } = await open();
    inflict(rpg, ann, 'blind');
    bo.health = 1;
    rpg.rolls = [0.5, 0.49];
    expect([attack().isMissed, attack().isMissed]).toEqual([true, false]);
    expect(use('mend', bo).healed).toBe(12); // 4 × 3
  });

  test('one who falls loses them all, and only a skill for the fallen helps', async () => {
    const { rpg, bo, use } = await open();
    inflict(rpg, bo, 'poison');
    bo.health = 3;
    endTurn(rpg, bo);
    expect([bo.health, statusesOf(rpg, bo), use('mend', bo).healed]).toEqual([0, [], 0]);
    expect(use('raise', bo).healed).toBe(6); // 24 ÷ 4
  });
});

describe('equipment', () => {
  test('the preview is what wearing gives, and the old piece goes into the bag', async () => {
    const { rpg, ann } = await open();
    const preview = statsWith(rpg, 'ann', 'hand', 'axe');
    expect(preview).toMatchObject({ might: 17, armour: 2 }); // 10 + 7, and 3 − 1
    expect(equip(rpg, 'ann', 'hand', 'axe')).toBeUndefined();
    expect([ann.stats, rpg.flags.items.axe, rpg.flags.items.stick]).toEqual([preview, 0, 1]);
  });

  test('it is refused to the wrong member, in the wrong slot, or with no room for the old piece', async () => {
    const { rpg } = await open();
    expect(gearFor(rpg, 'bo', 'hand')).toEqual([]);
    expect(equip(rpg, 'bo', 'hand', 'axe')).toEqual({ reason: 'cannotWear', values: { name: 'Bo' } });
    expect(equip(rpg, 'ann', 'back', 'axe')?.reason).toBe('cannotWear');
    expect(equip(rpg, 'bo', 'hand', 'stick')?.reason).toBe('noneLeft');
    rpg.flags.items.stick = 99;
    expect(equip(rpg, 'ann', 'hand', 'axe')?.reason).toBe('bagFull');
  });

  test('gear that adds life neither heals, fells nor revives', async () => {
    const { rpg, bo } = await open();
    for (const health of [5, 0]) {
      bo.health = health;
      equip(rpg, 'bo', 'back', 'amulet');
      expect([bo.health, bo.stats.life]).toEqual([health, 44]);
      equip(rpg, 'bo', 'back', undefined);
      expect(bo.health).toBe(health);
    }
  });

  test('what is "carried" counts for everyone, and once', async () => {
    const { rpg, ann, bo } = await open();
    rpg.flags.items.banner = 2;
    expect([ann.stats.armour, bo.stats.armour]).toEqual([5, 2]);
  });
});

describe('the party', () => {
  test('a level brings growth, skills and full health', async () => {
    const { rpg, ann } = await open();
    ann.health = 1;
    expect(gainExperience(rpg, 'ann', 49)).toBeUndefined();
    expect(gainExperience(rpg, 'ann', 101)).toMatchObject({ level: 4, learned: [{ key: 'flame' }] }); // 50 × 3
    expect([ann.health, ann.stats.might]).toEqual([55, 16]); // 40 + 5 × 3, and 10 + 4.5 rounded down + 2
  });

  test('a latecomer starts at the level in their row', async () => {
    const { rpg } = await open();
    expect(memberOf(rpg, 'cy')).toMatchObject({ level: 4, health: 16 });
    expect(gainExperience(rpg, 'cy', 50)?.level).toBe(5);
  });

  test.each([
    [false, undefined, 1],
    [true, 'stick', 0],
  ])('one who leaves keeps their level, and their gear if told to: %s', async (keepsGear, worn, inBag) => {
    const { rpg, ann } = await open();
    gainExperience(rpg, 'ann', 50);
    leave(rpg, 'ann', keepsGear);
    expect(leave(rpg, 'bo')?.reason).toBe('lastMember');
    join(rpg, 'ann');
    expect([ann.level, wornBy(rpg, 'ann', 'hand'), rpg.flags.items.stick]).toEqual([2, worn, inBag]);
  });

  test('two fight at once, and the bench steps in if both are down', async () => {
    const { rpg, bo } = await open();
    const fighting = () => frontLine(rpg).map(({ key }) => key);
    join(rpg, 'cy');
    expect(fighting()).toEqual(['ann', 'bo']);
    setBenched(rpg, 'ann', true);
    expect(fighting()).toEqual(['bo', 'cy']);
    setBenched(rpg, 'cy', true);
    expect(setBenched(rpg, 'bo', true)?.reason).toBe('lastFighter');
    bo.health = 0;
    expect(fighting()).toEqual(['ann', 'cy']);
  });
});

test('each refusal has its reason', async () => {
  const { rpg, ann, bo } = await open();
  const why = (key: string, user = ann) => {
    const row = rpg.tables.skills[key];
    return whyNotUse(rpg, row, { user, cost: row.cost, targets: [ann, bo], inBattle: false });
  };
  expect(why('mend', bo)).toEqual({ reason: 'notEnough', values: { what: 'Mana' } });
  expect(['mend', 'raise', 'purge', 'cleave', 'roar'].map((key) => why(key)?.reason)).toEqual([
    'nobodyHurt',
    'nobodyDown',
    'noUse',
    'onlyInBattle',
    'onlyInBattle',
  ]);
  bo.health--;
  expect(why('mend')).toBeUndefined();
  ann.health = 0;
  expect(why('mend')).toEqual({ reason: 'isDown', values: { name: 'Ann' } });
  expect(whyNotBuy(rpg, 'herb', 6)).toBeUndefined();
  expect(whyNotBuy(rpg, 'herb', 7)).toEqual({ reason: 'notEnough', values: { what: 'shells' } });
  expect([whyNotBuy(rpg, 'herb', 98)?.reason, whyNotSell(rpg, 'cloak')?.reason]).toEqual([
    'bagFull',
    'notForSale',
  ]);
});

test('whatever is done, no gear is lost or made, and health stays in range', async () => {
  const { rpg, ann, bo, ogre, use } = await open();
  const gear = ['stick', 'axe', 'cloak', 'amulet'];
  const member = fc.constantFrom(ann, bo);
  const anyone = fc.constantFrom(ann, bo, ogre);
  const action = fc.oneof(
    fc.tuple(member, fc.constantFrom('hand', 'back'), fc.constantFrom(undefined, 'herb', ...gear)).map(
      ([{ key }, slot, piece]) =>
        () =>
          equip(rpg, key, slot, piece),
    ),
    fc
      .tuple(fc.constantFrom(...Object.keys(TABLES.skills)), anyone, anyone)
      .map((args) => () => use(...args)),
    anyone.map((fighter) => () => endTurn(rpg, fighter)),
    member.map(
      ({ key }) =>
        () =>
          leave(rpg, key),
    ),
  );
  const property = fc.property(fc.array(action, { minLength: 20, maxLength: 40 }), (actions) => {
    restoreParty(rpg);
    ogre.health = 200;
    for (const act of actions) {
      for (const { key } of [ann, bo]) join(rpg, key);
      act();
      expect(gear.map((key) => countOwned(rpg, key))).toEqual([1, 1, 1, 1]);
      for (const { health, stats } of [ann, bo, ogre])
        expect(Number.isInteger(health) && health >= 0 && health <= stats.life).toBe(true);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 40 });
});
