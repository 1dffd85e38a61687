// The schemas of the steps that show text: `say` and `choose`.

import * as z from 'zod';
import { inspection } from '../../stages/inspection.ts';
import { ref } from '../../stages/references.ts';
import { inspectText, uncheckedText } from '../../stages/text-schema.ts';
import type { Text } from '../../text/localize.ts';
import type { ExpressionSchemas } from './expressions/schema.ts';
import { markFlag } from './flag-schemas.ts';

/** Checks that each `{name}` in the text under `key` is one of the `values` beside it, or a flag. */
function withPlaceholders(key: string, schema: z.ZodObject): z.ZodObject {
  return schema.check(
    inspection((line, report, inspector): void => {
      if (line[key] === undefined) return;
      const names = Object.keys(line.values ?? {});
      inspectText(line[key] as Text, names, (path, ...fault) => report([key, ...path], ...fault), inspector);
    }),
  );
}

export function lineSchemas({ expression, named }: ExpressionSchemas, block: z.ZodType): z.ZodObject[] {
  const who = named(ref.key('people')).optional().describe('Who speaks');
  const lineFields = {
    id: z.string().optional().describe('Names the line, so that saves find it however it is rewritten'),
    values: z.record(z.string(), expression).optional().describe('What each {name} in the text shows'),
    markup: z.boolean().optional().describe('Reads tags such as [b] in the text'),
    tags: z.array(z.string()).optional(),
  };
  const say = z.object({
    say: uncheckedText().describe('Shows a line, and waits. {gold} shows a flag.'),
    who,
    ...lineFields,
  });
  const option = z.object({
    text: uncheckedText(),
    if: expression.optional(),
    once: markFlag.optional(),
    ...lineFields,
    do: block,
  });
  const choose = z.object({
    choose: z.array(withPlaceholders('text', option)).min(1).describe('The answers'),
    ask: uncheckedText().optional(),
    who,
    ...lineFields,
    unavailable: z
      .enum(['hide', 'grey'])
      .optional()
      .describe('What becomes of an answer that cannot be given'),
    alwaysAsk: z
      .boolean()
      .optional()
      .describe('With no answer available, the question is still shown, as a line'),
  });
  return [withPlaceholders('say', say), withPlaceholders('ask', choose)];
}
