// The interface's words. Each screen has its own usual ones, and `stages/_data/words.json` may replace any of them.

import { dataFile, defineWords, ref, type Text } from 'gameflag';
import * as z from 'zod';
import { refusalWords } from './rpg/refusals.ts';

const unread = z.unknown().optional().describe("That screen's own words");
const SECTIONS = { title: unread, field: unread, battle: unread, shop: unread, bag: unread };

const commonWords = {
  ...refusalWords,
  ...defineWords({
    back: 'Back',
    close: 'Close',
    level: 'Lv {level}',
    money: '{amount} {currency}',
    down: 'Down',
    whoWears: 'Who wears the {what}?',
    tapToWear: 'Tap again to wear',
    wears: '{name} equips the {what}.',
    strikesWith: '{element} attack',
    takes: '{element} hurts ×{rate}',
    immuneTo: 'Immune: {status}',
    loses: 'Loses: {trait}',
  }),
};

/** A screen's own words, and those that all screens have. */
export type Words<Own = unknown> = Record<keyof Own | keyof typeof commonWords, Text>;

/** A replacement may show any `{value}` that the usual words do. */
function replacementsFor(usual: Readonly<Record<string, Text>>): z.ZodType<Record<string, Text | undefined>> {
  const fields = Object.entries(usual).map(([key, text]) => {
    const source = typeof text === 'string' ? text : text.text;
    const values = [...source.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
    return [
      key,
      ref
        .text(...values)
        .optional()
        .describe(`In place of "${source}"`),
    ];
  });
  return z.object(Object.fromEntries(fields) as Record<string, z.ZodType<Text | undefined>>);
}

/** The schema of the file as one screen reads it. Each other section is checked by its own screen. */
export function wordsFile<Own extends Record<string, Text>>(
  section: keyof typeof SECTIONS,
  usual: Own,
): ReturnType<typeof dataFile<z.ZodType<Words<Own>>>> {
  const sections: Record<string, z.ZodType<Record<string, Text | undefined> | undefined>> = {
    ...(SECTIONS as object),
    common: replacementsFor(commonWords).optional().describe('Words of several screens'),
    [section]: replacementsFor(usual).optional(),
  };
  return dataFile(
    z
      .object(sections)
      .transform(
        (written) => ({ ...commonWords, ...written.common, ...usual, ...written[section] }) as Words<Own>,
      ),
  );
}
