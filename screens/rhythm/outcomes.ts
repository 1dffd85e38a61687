// What the rhythm game tells `gameflag solve`, for a story that calls it.

import type { Outcomes } from 'gameflag';
import { bestFlags } from '../_shared/festival.ts';
import { MEDALS } from '../_shared/flags.ts';

export function outcomes({ stageName }: { stageName: string }): Outcomes {
  const either = MEDALS.map((medal) => ({
    text: medal === 'none' ? `fail ${stageName}` : `play ${stageName} for ${medal}`,
    do: [
      { set: 'won', to: medal !== 'none' },
      { set: 'medal', to: medal },
    ],
  }));
  return {
    assumes: ['Each song can be played for any medal.'],
    changes: ['score', 'perfects', 'greats', 'goods', 'misses', 'bestCombo', ...Object.keys(bestFlags)],
    play: [{ either }, { back: true }],
  };
}
