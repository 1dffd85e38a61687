// Works out what a `say` or a `choose` shows, for whoever shows it.

import { tidyNumber } from '../../math/numbers.ts';
import type { Text } from '../../text/localize.ts';
import { nameFrom } from './expressions/evaluate.ts';
import type { Named } from './expressions/expression.ts';
import { asText } from './expressions/format.ts';
import type { BuiltInSteps, LineFields } from './steps.ts';
import type { Story } from './story.ts';

export interface Line extends Omit<LineFields, 'values'> {
  text: Text;
  /** A key of `people`, or else a name to show. */
  who?: string;
  /** Numbers stay numbers, for markup that picks a plural. */
  values?: Record<string, string | number>;
}

export interface Question {
  ask?: Line;
  /** All of them, in the order written. */
  options: (Line & { available: boolean })[];
}

export function lineOf(story: Story, text: Text, fields: LineFields & { who?: Named }): Line {
  const { id, markup, tags } = fields;
  const who = fields.who === undefined ? undefined : nameFrom(fields.who, story);
  const values = Object.entries(fields.values ?? {}).map(([name, expression]) => {
    const value = story.evaluate(expression);
    return [name, typeof value === 'number' ? tidyNumber(value) : asText(value)];
  });
  return { text, who, id, values: fields.values && Object.fromEntries(values), markup, tags };
}

export function questionOf(story: Story, step: BuiltInSteps['choose']): Question {
  return {
    ask: step.ask === undefined ? undefined : lineOf(story, step.ask, step),
    options: step.choose.map((option) => ({
      available: story.isAvailable(option),
      ...lineOf(story, option.text, option),
    })),
  };
}
