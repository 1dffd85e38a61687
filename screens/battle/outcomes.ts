// What a battle tells `gameflag solve`: it is won, fled or lost, and items may be used up first.

import type { Effect, Outcomes, Possibility, ScreenContext } from 'gameflag';
import { CONDITION_FLAGS, USE_ASSUMED, usingUp } from '../_shared/rpg/outcomes.ts';
import type { flags, tables } from './context.ts';
import type { Encounter } from './core/encounter.ts';

function dropping({ item, chance }: { item: string; chance: number }): Effect {
  const found = {
    if: chance > 0,
    text: chance < 1 ? `be lucky, and find ${item}` : undefined,
    do: [{ set: `items.${item}`, add: 1 }],
  };
  return { either: [{ if: chance < 1, do: [] }, found] };
}

export function outcomes(battle: ScreenContext<typeof flags, Encounter, typeof tables>): Outcomes {
  const { stage, stageName } = battle;
  const foes = stage.monsters.map((key) => battle.tables.monsters[key]);
  const ending = (verb: string, spoils: Effect[] = []): Possibility => ({
    text: `${verb} the battle ${stageName}`,
    do: [...spoils, { set: 'won', to: verb === 'win' }, { set: 'fled', to: verb === 'flee' }],
  });
  const money = foes.reduce((sum, foe) => sum + foe.money, 0);
  const win = ending('win', [
    { set: 'gold', add: money },
    ...foes.flatMap(({ drops }) => drops).map(dropping),
  ]);
  const flee = { ...ending('flee'), if: stage.canFlee && stage.fleeChance > 0 };
  return {
    assumes: ['Each battle can be won, and can be lost.', USE_ASSUMED],
    changes: CONDITION_FLAGS,
    play: [
      { repeat: usingUp(battle, ({ when }) => when !== 'field') },
      { either: [win, flee, ending('lose')] },
      { back: true },
    ],
  };
}
