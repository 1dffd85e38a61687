import { expect, test } from 'vitest';
import { inVisualOrder, levelsOf } from './bidi.ts';
import { runsRightToLeft } from './direction.ts';

/** As in the standard's own examples, capitals stand for letters that run from right to left. */
function fromLeftToRight(text: string, isRightToLeft: boolean): string {
  const levels = levelsOf([...text.replaceAll(/[A-Z]/g, 'א')], isRightToLeft);
  const order = inVisualOrder([...text].map((letter, at) => ({ letter, level: levels[at] })));
  return order
    .map(({ letter }) => letter)
    .join('')
    .replaceAll(/\p{Cf}/gu, '');
}

test.each([
  ['AB sea star CD!', true, '!DC sea star BA'],
  ['sea star AB.', true, '.BA sea star'],
  ['AB 10:30, CD 5%', true, '5% DC ,10:30 BA'],
  ['AB boat (old) CD', true, 'DC boat (old) BA'],
  ['she said AB 12 CD, and left', false, 'she said DC 12 BA, and left'],
  ['AB 🌊🐚 CD', true, 'DC 🐚🌊 BA'],
  ['AB \u2066c++\u2069 CD', true, 'DC c++ BA'],
  ['he said \u202bAB boat!\u202c twice', false, 'he said !boat BA twice'],
])('%s', (text, isRightToLeft, expected) => {
  expect(fromLeftToRight(text, isRightToLeft)).toBe(expected);
});

test.each([
  ['Mira חיכתה ליד הגשר', undefined, true],
  ['שלום means hello', undefined, false],
  ['Wilhelmina هنا', 'ar', true],
  ['Not translated yet', 'ar', false],
  ['…', 'ar', true],
])('the direction of %s', (text, language, expected) => {
  expect(runsRightToLeft(text, language)).toBe(expected);
});
