// The built-in steps that only change flags.

import type { Command } from './commands.ts';
import type { BuiltInSteps } from './steps.ts';
import type { Story } from './story.ts';

type FlagCommands = { [Name in 'set' | 'give' | 'take' | 'evaluate']: Command<BuiltInSteps[Name]> };

export function flagCommands(story: Story, inventory: string): FlagCommands {
  const addTo = (flag: string, amount: number): void => story.write(flag, Number(story.read(flag)) + amount);
  return {
    set: {
      run({ set, to, add = 0, from }): void {
        if (from !== undefined) story.write(set, story.evaluate(from));
        else if (to !== undefined) story.write(set, to);
        else addTo(set, Number(story.evaluate(add)));
      },
    },
    give: { run: ({ give, count }) => addTo(`${inventory}.${give}`, count) },
    take: { run: ({ take, count }) => addTo(`${inventory}.${take}`, -count) },
    evaluate: { run: (step) => void story.evaluate(step.evaluate) },
  };
}
