// The faults that no schema can see, because they lie between two tables. It is a screen's `check`.

import { evaluateFormula } from 'gameflag';
import { MOST_EXPERIENCE, NOTHING } from './flags.ts';
import type { Rpg } from './rpg.ts';
import { statFor } from './stats.ts';

interface TableCheck {
  tables: Rpg['tables'];
  report(path: (string | number)[], message: string, options: { table: string; isWarning?: boolean }): void;
}

function checkParty(check: TableCheck): void {
  const { party, items, rules } = check.tables;
  const report = (path: string[], message: string): void => check.report(path, message, { table: 'party' });
  const health = statFor(check, 'health')!;
  for (const [key, { stats, wears, level }] of Object.entries(party)) {
    if (!(stats[health] >= 1)) report([key, 'stats', health], `a member needs "${health}" of at least 1`);
    if (level > rules.highestLevel) report([key, 'level'], `the highest level is ${rules.highestLevel}`);
    for (const [slot, item] of Object.entries(wears)) {
      const { gear } = items[item];
      const path = [key, 'wears', slot];
      if (!gear) report(path, `"${item}" has no "gear", so it cannot be worn`);
      else if (gear.slot !== slot) report(path, `"${item}" goes in the slot "${gear.slot}"`);
      else if (gear.for?.includes(key) === false) report(path, `"${item}" is not "for" ${key}`);
    }
  }
}

function checkSkills(check: TableCheck): void {
  const { skills, rules } = check.tables;
  for (const [key, { cost, target, heal }] of Object.entries(skills)) {
    if (cost > 0 && !statFor(check, 'cost'))
      check.report([key, 'cost'], 'no stat has "role": "cost" to pay this with', { table: 'skills' });
    if (target === 'fallen' && !heal)
      check.report([key, 'target'], 'it needs "heal", or nobody gets up', { table: 'skills' });
  }
  if (rules.blow === undefined && !statFor(check, 'attack'))
    check.report([], 'every blow would deal 1: give a stat "role": "attack", or rules.json a "blow"', {
      table: 'stats',
    });
}

function checkCurve({ tables: { rules }, report }: TableCheck): void {
  const refuse = (message: string): void => report(['experience'], message, { table: 'rules' });
  let before = 0;
  for (let level = 2; level <= rules.highestLevel; level++) {
    let total: number;
    try {
      total = Math.round(
        Number(evaluateFormula(rules.experience, { flags: {}, random: () => 0 }, { level })),
      );
    } catch {
      return refuse('this can depend only on $level');
    }
    if (!(total > before))
      return refuse(`level ${level} begins at ${total}, which must be more than ${before}`);
    if (total > MOST_EXPERIENCE)
      return refuse(`level ${level} begins at ${total}, but a member holds at most ${MOST_EXPERIENCE}`);
    before = total;
  }
}

export function checkTables(check: TableCheck): void {
  checkParty(check);
  checkSkills(check);
  checkCurve(check);
  if (Object.hasOwn(check.tables.items, NOTHING))
    check.report([NOTHING], `"${NOTHING}" stands for an empty slot; give this item another key`, {
      table: 'items',
    });
}
