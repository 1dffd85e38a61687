// What the shooter tells `gameflag solve`, for a story that calls it.

import type { Outcomes, Possibility } from 'gameflag';
import { flags } from './flags.ts';

export function outcomes({ stageName }: { stageName: string }): Outcomes {
  const ending = (medal: string): Possibility => ({
    text: medal === 'none' ? `give up ${stageName}` : `clear ${stageName} with ${medal}`,
    do: [{ set: 'won', to: medal !== 'none' }, { set: 'medal', to: medal }, { back: true }],
  });
  const tryAgain = { do: [{ set: 'won', to: false }, { set: 'medal', to: 'none' }, { jump: 'anchor' }] };
  return {
    assumes: ['Each shooter stage can be cleared with any medal.'],
    changes: Object.keys(flags).filter((name) => name !== 'won' && name !== 'medal'),
    play: [{ either: [...['bronze', 'silver', 'gold', 'none'].map(ending), tryAgain] }],
  };
}
