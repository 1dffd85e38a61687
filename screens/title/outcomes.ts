// What the title tells `gameflag solve`: where its rows lead.

import type { Effect, Outcomes } from 'gameflag';
import type { TitleRow, TitleStage } from './stage.ts';

function effectOf({ newGame, call, at }: TitleRow): Effect {
  const [screen, stage] = (newGame ?? call!).split('/');
  return newGame
    ? { newGame: screen, stage, setUp: at ? [{ set: 'arrival', to: at }] : [] }
    : { call: screen, stage };
}

export function outcomes({ stage }: { stage: TitleStage }): Outcomes {
  const either = stage.menu
    .filter(({ newGame, call }) => newGame ?? call)
    .map((row) => ({
      if: { all: [row.if ?? true, { not: row.unless ?? false }] },
      text: row.newGame ? `start a new game at ${row.newGame}` : `open ${row.call}`,
      do: [effectOf(row)],
    }));
  return { play: [{ either }] };
}
