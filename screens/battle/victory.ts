import type { Steps, Text } from 'gameflag';
import { takeSpoils } from './core/spoils.ts';
import { report } from './log.ts';
import type { Scene } from './scene.ts';

export function* showVictory(scene: Scene): Steps {
  const { tables, localize, sound, music, frame } = scene.context;
  const { words } = tables;
  const { experience, money, items, levelsReached } = takeSpoils(scene.fight);
  const say = (text: Text, values: Record<string, Text | number>): Steps =>
    report(scene, () => localize(text, values));
  const sum = (): string => localize(words.money, { amount: money, currency: tables.rules.currency });

  music();
  sound('victory');
  yield* report(scene, () =>
    localize(money > 0 ? words.victory : words.victoryWithoutMoney, { experience, money: sum() }),
  );
  for (const item of items) {
    sound('confirm');
    yield* say(words.found, { what: tables.items[item].name });
  }
  for (const { member, level, learned } of levelsReached) {
    const { name } = tables.party[member];
    const over = scene.fight.allies.find(({ vitals }) => vitals.key === member);
    if (over) scene.marks.push({ over, since: frame(), sprite: 'levelMark' });
    sound('levelUp');
    yield* say(words.levelUp, { name, level });
    for (const skill of learned) yield* say(words.learns, { name, what: skill.name });
  }
}
