import type { Steps } from 'gameflag';
import { report } from './banner.ts';
import { type Battle, isStanding } from './battle.ts';
import { words } from './words.ts';

export function* shareSpoils(battle: Battle): Steps {
  const { flags, tables, random, sound, music } = battle.context;
  const total = (prize: 'experience' | 'gold'): number =>
    battle.foes.reduce((sum, { row }) => sum + row[prize], 0);
  const before = battle.allies.map((ally) => ({
    ally,
    level: ally.vitals.level,
    wasDown: !isStanding(ally),
  }));

  flags.gold += total('gold');
  // Those who have yet to join gain it too, so that nobody arrives too weak to help.
  for (const key of Object.keys(tables.party)) flags.experience[key] += total('experience');
  for (const { ally, wasDown } of before) if (wasDown) ally.vitals.health = 1;
  music();
  sound('victory');
  yield* report(battle, words.victory, { experience: total('experience'), gold: total('gold') });

  for (const { item, chance } of battle.foes.flatMap(({ row }) => row.drops)) {
    if (random() >= chance) continue;
    flags.items[item]++;
    sound('confirm');
    yield* report(battle, words.found, { what: tables.items[item].name });
  }

  for (const { ally, level } of before) {
    const { name, vitals } = ally;
    if (vitals.level === level) continue;
    vitals.health = vitals.stats.health;
    vitals.points = vitals.stats.points;
    sound('levelUp');
    battle.marks.push({ over: ally, since: battle.context.frame(), sprite: 'levelMark' });
    yield* report(battle, words.levelUp, { name, level: vitals.level });
    for (const learned of vitals.row.skills) {
      if (learned.level <= level || learned.level > vitals.level) continue;
      yield* report(battle, words.learns, { name, what: tables.skills[learned.skill].name });
    }
  }
}
