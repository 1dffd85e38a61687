// How a report quotes the author's words.

import type { Named } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Text } from '../../../runtime/text/localize.ts';

const MOST_QUOTED = 70;

/** A text in several languages is quoted in its first. */
export function lineText(text: Text, who?: Named): string {
  const words = typeof text === 'string' ? text : String(Object.values(text)[0]);
  const letters = [...`${typeof who === 'string' ? `${who}: ` : ''}${words}`.replaceAll(/\s+/g, ' ')];
  return letters.length > MOST_QUOTED ? `${letters.slice(0, MOST_QUOTED - 1).join('')}…` : letters.join('');
}

export function inQuotes(text: string): string {
  return /^["\p{Pi}「]/u.test(text) ? text : `"${text}"`;
}
