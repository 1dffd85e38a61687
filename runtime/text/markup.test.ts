import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMarkup } from './markup.ts';

const read = (source: string, value = '', language?: string) =>
  readMarkup(source, { fill: () => value, language });

test('tags may overlap, and [/] closes all', () => {
  expect(read('[b]a[color=#f80]b[/b]c[i]d[/]e[pause=250/]').runs).toEqual([
    { text: 'a', bold: true },
    { text: 'b', bold: true, color: 0xff8800 },
    { text: 'c', color: 0xff8800 },
    { text: 'd', color: 0xff8800, italic: true },
    { text: 'e' },
    { text: '', pause: 250 },
  ]);
});

test.each([
  [String.raw`\[b\] \\ {{x}}`, '', String.raw`[b] \ {x}`],
  ['[nomarkup][b]x[/b][/nomarkup]', '', '[b]x[/b]'],
  ['A [wave/] B', '', 'A B'],
  ['A [wave trimwhitespace=false/] B', '', 'A  B'],
  ['Hello, {name}', '[b]{x}', 'Hello, [b]{x}'],
  ['[select value={x} m="he" f="she" other="they"/] rows', 'f', 'she rows'],
  ['[plural value={x} one="an oar" other="% oars"/]', '3', '3 oars'],
  ['[ordinal value={x} one="%st" two="%nd" few="%rd" other="%th"/]', '22', '22nd'],
])('%s', (source, value, text) => {
  expect(read(source, value)).toMatchObject({ text, faults: [] });
});

test("a plural follows the language's rules, and its stand-in does not", () => {
  const source = '[plural value={x} one="łódź" few="łodzie" many="łodzi" other="łodzi"/]';
  expect(read(source, '22', 'pl').runs).toEqual([{ text: 'łodzie', standIn: 'łodzie' }]);
  expect(read(source, '22', 'en').runs).toEqual([{ text: 'łodzi', standIn: 'łodzie' }]);
});

test.each([
  ['Go [b]now', 3, 'never closed'],
  ['Go[/i]', 2, 'not open'],
  ['a [ b', 2, 'starts no tag'],
  ['[color=mauve]x[/color]', 0, 'not a colour'],
  ['x[pause=-1/]', 1, 'milliseconds'],
])('%s has a fault at %d', (source, offset, words) => {
  expect(read(source).faults).toMatchObject([{ offset, message: expect.stringContaining(words) }]);
});

test('any text can be read, and its faults lie inside it', () => {
  const unit = fc.constantFrom(
    ...'[]/="\\{} %a海',
    '[b]',
    '[/b]',
    '[nomarkup]',
    '[plural value=',
    '[ruby=',
    '{x}',
  );
  fc.assert(
    fc.property(fc.string({ unit, size: 'medium' }), (source) => {
      const { faults } = read(source, '1');
      expect(faults.filter(({ offset, length }) => offset + length > source.length)).toEqual([]);
    }),
    { seed: 1 },
  );
});
