import { expect, test } from 'vitest';
import { equip } from '../../screens/_shared/rpg/equipment.ts';
import { memberOf } from '../../screens/_shared/rpg/party.ts';
import { inflict } from '../../screens/_shared/rpg/statuses.ts';
import { readRecord, snapshotOf, writeRecord } from '../../saves/record.ts';
import { hero, item, openRpg, rpgGame, tableFaults } from '../rpg-game.ts';

const party = { ann: hero({ stats: { health: 20, attack: 5 } }) };
const named = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, { name: key }]));

test('a party is all that a game must have', async () => {
  const rpg = await openRpg({ party: { ...party, bo: party.ann } });
  expect({ ...rpg.flags.inParty }).toEqual({ ann: true, bo: false });
  expect(memberOf(rpg, 'ann').stats).toEqual({
    health: 20,
    points: 0,
    attack: 5,
    defence: 0,
    speed: 0,
    luck: 0,
  });
});

test.each<[string, object, string]>([
  ['party', {}, 'party.json:1:1: the party needs at least one member'],
  ['party', { ann: hero({ stats: { helth: 1 } }) }, 'no stat "helth"; did you mean "health"?'],
  ['rules', { start: { party: ['anne'] } }, 'rules.json:4:7: no party "anne"; did you mean "ann"?'],
  ['rules', { start: { items: { rope: 1 } } }, 'no item "rope"'],
  ['rules', { start: { money: -1, items: 3, party: null } }, 'rules.json:3:14'],
  ['stats', { health: { name: 'HP' }, attack: { name: 'Hit' } }, 'one stat needs "role": "health"'],
  [
    'stats',
    { health: { name: 'HP', role: 'health' }, attack: { name: 'Hit', role: 'health' } },
    '"health" has this role already',
  ],
  [
    'skills',
    { cut: { name: 'Cut', target: 'foe', damage: '$user.atack * 2' } },
    'skills.json:5:15: no variable "$user.atack"; did you mean "$user.attack"?',
  ],
  ['statuses', { sleep: { name: 'Asleep', losesTurn: 60 } }, 'from 0 to 1, found 60; for 60%, write 0.6'],
  ['rules', { guard: 33.3 }, 'for 33.3%, write 0.333'],
  ['statuses', { burn: { name: 'Burn', damage: '$target.health / 2' } }, 'no variable "$target.health"'],
])('a fault in %s.json is told at its place: %j', async (table, rows, message) => {
  await expect(openRpg({ party, [table]: rows })).rejects.toThrow(message);
});

test('faults between two tables are found', async () => {
  const rpg = await openRpg({
    stats: { life: { name: 'Life', role: 'health' } },
    slots: named('hand', 'head', 'feet'),
    items: { none: item({}), hat: item({ gear: { slot: 'head', for: [] } }) },
    skills: { raise: { name: 'Raise', target: 'fallen', cost: 1 } },
    party: { ann: hero({ level: 9, stats: {}, wears: { hand: 'hat', head: 'hat', feet: 'none' } }) },
    rules: { highestLevel: 5, experience: 'min($level, 3) * 10' },
  });
  expect(tableFaults(rpg)).toEqual([
    'party ann.stats.life: a member needs "life" of at least 1',
    'party ann.level: the highest level is 5',
    'party ann.wears.hand: "hat" goes in the slot "head"',
    'party ann.wears.head: "hat" is not "for" ann',
    'party ann.wears.feet: "none" has no "gear", so it cannot be worn',
    'skills raise.cost: no stat has "role": "cost" to pay this with',
    'skills raise.target: it needs "heal", or nobody gets up',
    'stats : every blow would deal 1: give a stat "role": "attack", or rules.json a "blow"',
    'rules experience: level 4 begins at 30, which must be more than 30',
    'items none: "none" stands for an empty slot; give this item another key',
  ]);
});

test('a save outlives new and reordered members, items, slots, statuses and stats', async () => {
  const hat = item({ gear: { slot: 'head' } });
  const poison = { name: 'Poisoned', lasts: true };
  const before = rpgGame({
    party,
    items: { hat, rope: item({}) },
    slots: named('head', 'hand'),
    statuses: { poison },
    rules: { start: { items: { hat: 2 } } },
  });
  const { driver } = await before.start();
  equip(before.rpg, 'ann', 'head', 'hat');
  inflict(before.rpg, memberOf(before.rpg, 'ann'), 'poison');
  memberOf(before.rpg, 'ann').health = 7;
  const file = writeRecord(
    { ...before.project, build: 'earlier' },
    { gameflag: driver.gameflag },
    { place: '', playTime: 0, savedAt: 0 },
  );

  const after = rpgGame({
    party: { bo: hero({ stats: { health: 9 }, wears: { feet: 'boots' } }), ...party },
    items: { boots: item({ gear: { slot: 'feet' } }), rope: item({}), hat },
    slots: named('feet', 'hand', 'head'),
    statuses: { ...named('sleep'), poison },
    stats: { ...named('wits', 'attack'), health: { name: 'HP', role: 'health' } },
    rules: { start: { party: ['ann'] } },
  });
  const game = await after.start();
  await game.driver.load(snapshotOf(after.project, readRecord(after.project, 'save', Buffer.from(file))));
  expect(structuredClone(after.rpg.flags)).toMatchObject({
    items: { hat: 1, boots: 0 },
    inParty: { ann: true, bo: false },
    worn: { 'ann.head': 'hat', 'ann.feet': 'none', 'bo.feet': 'boots' },
  });
  const { health, statuses } = memberOf(after.rpg, 'ann');
  expect([health, statuses.poison > 0, statuses.sleep]).toEqual([7, true, 0]);
});
