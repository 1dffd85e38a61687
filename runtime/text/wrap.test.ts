import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wrap } from './wrap.ts';

const lines = (text: string, width: number): string[] => wrap(text, width, (line) => [...line].length);

test.each([
  ['The tide is "turning", captain!', 12, ['The tide is ', '"turning", ', 'captain!']],
  ['Aaaaaaargh', 4, ['Aaaa', 'aaar', 'gh']],
  ['Oh bonjour\u00a0!', 11, ['Oh ', 'bonjour\u00a0!']],
  ['船長は「出発だ」と言った。', 6, ['船長は', '「出発だ」と', '言った。']],
  ['ありがとう。', 5, ['ありがと', 'う。']],
  ['e\u0301e\u0301', 1, ['e\u0301', 'e\u0301']],
  ['', 5, ['']],
])('%s at a width of %d', (text, width, expected) => {
  expect(lines(text, width)).toEqual(expected);
});

test('no Japanese line starts with a closing mark or a small kana, or ends with an opening one', () => {
  const text = '「ちょっと待って！」と、キャプテンは叫びました。コーヒーをありがとうございました（本当に）。';
  for (let width = 4; width < 30; width++) {
    expect(lines(text, width).filter((line) => /^[、。！」）ーょっャ]|[「（]$/.test(line))).toEqual([]);
  }
});

test('French marks stay with their words, and German quotation marks with theirs', () => {
  const text = 'Elle a dit : « Tu viens ce soir ? » Quelle question ! Bien sûr que oui ; allons-y !';
  for (let width = 12; width < 60; width++)
    expect(lines(text, width).filter((line) => /^[!?:;»]|« *$/.test(line))).toEqual([]);
  expect(lines('Sie rief »Hallo« herüber', 9)).toEqual(['Sie rief ', '»Hallo« ', 'herüber']);
});

test('every character is kept, and every line fits', () => {
  const unit = fc.constantFrom(...'ab -.「」。っ海はカ🐙');
  fc.assert(
    fc.property(fc.string({ unit, size: 'medium' }), fc.integer({ min: 1, max: 12 }), (text, width) => {
      const wrapped = lines(text, width);
      expect(wrapped.join('')).toBe(text);
      expect(wrapped.filter((line) => [...line.trimEnd()].length > width)).toEqual([]);
    }),
    { seed: 1 },
  );
});
