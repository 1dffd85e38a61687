// What the novel tells `gameflag solve`. List a command of your own here too.

import type { Outcomes } from 'gameflag';
import { stageFlags } from './on-stage.ts';

export function outcomes(): Outcomes {
  return {
    changes: [...Object.keys(stageFlags), 'player'],
    harmless: ['scene', 'show', 'move', 'hide', 'music', 'shake', 'ask_name'],
    commands: {
      ending: ({ ending }: { ending: string }) => [
        { ending },
        { set: `endings.${ending}`, to: true },
        { end: 'stop' },
      ],
    },
    play: [{ jump: 'title' }],
  };
}
