// The schemas of what writes to a flag: a `set` step, a `once` mark and a counter.

import * as z from 'zod';
import { inspection } from '../../stages/inspection.ts';
import { ref } from '../../stages/references.ts';
import { inspectValues, TYPE_WORDS, typeOf } from './expressions/inspect-types.ts';
import { type ExpressionSchemas, scalar } from './expressions/schema.ts';

function flagThatCounts(purpose: string): z.ZodString {
  return ref.flag().check(
    inspection((path, report, inspector): void => {
      if (typeOf(path, {}, inspector) === 'string')
        report([], `flag "${path}" holds text, so it cannot ${purpose}`);
    }),
  );
}

export const markFlag: z.ZodString = flagThatCounts('be a "once" mark').describe(
  'A flag that is set when this is played. While it is set, this is passed over.',
);

export const counterFlag: z.ZodString = flagThatCounts('count');

export function setSchema({ expression, functions }: ExpressionSchemas): z.ZodObject {
  return z
    .object({
      set: ref.flag().describe('Changes a flag'),
      to: scalar.optional(),
      add: expression.optional(),
      from: expression.optional().describe('Another flag, or any expression'),
    })
    .check(
      inspection(({ set, to, add, from }, report, inspector): void => {
        if ([to, add, from].filter((each) => each !== undefined).length !== 1)
          report([], 'a "set" needs one of "to", "add" and "from"');
        inspectValues(set, { to, add: typeof add === 'number' ? add : undefined }, report, inspector);
        const [held, added, copied] = [set, add, from].map((each) =>
          each === undefined ? undefined : typeOf(each, functions, inspector),
        );
        if (added && added !== 'number') report(['add'], `expected a number, found ${TYPE_WORDS[added]}`);
        else if (held && held !== 'number' && add !== undefined && typeof add !== 'number')
          report(['add'], `flag "${set}" holds ${TYPE_WORDS[held]}, not a number`);
        if (held && copied && held !== copied)
          report(['from'], `flag "${set}" holds ${TYPE_WORDS[held]}, not ${TYPE_WORDS[copied]}`);
        else if (typeof from === 'object' && 'text' in from)
          inspectValues(set, { from: from.text as string }, report, inspector);
      }),
    );
}
