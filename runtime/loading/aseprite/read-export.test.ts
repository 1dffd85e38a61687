import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOf, packSprites } from '../../drawing/sprites.ts';
import { parseJson } from '../../stages/json.ts';
import { readExport } from './read-export.ts';

const BLANK = -1;
const SIZE = { w: 16, h: 16 };

/** Frame `n` of the timeline is known by its place in the picture. */
function frame(filename: string, n: number, changes: object = {}) {
  const whole = { x: 0, y: 0, ...SIZE };
  return {
    filename,
    frame: { ...whole, x: n * 16 },
    spriteSourceSize: whole,
    sourceSize: SIZE,
    duration: 100,
    ...changes,
  };
}
const numbered = (...numbers: number[]) => numbers.map((n) => frame(`imp ${n}.aseprite`, n));
const tag = (name: string, from: number, to: number, more: object = {}) => ({ name, from, to, ...more });
const hashOf = (frames: { filename: string }[]) =>
  `{ ${frames.map(({ filename, ...rest }) => `${JSON.stringify(filename)}: ${JSON.stringify(rest)}`)} }`;

function read(frames: object[] | string, meta: object = {}) {
  const fullMeta = { app: 'https://www.aseprite.org/', version: '1.3.7-x64', image: 'imp.png', ...meta };
  const listed = typeof frames === 'string' ? frames : JSON.stringify(frames);
  const text = `\ufeff{ "meta": ${JSON.stringify(fullMeta)},\r\n"frames": ${listed} }`;
  const { sheet, warnings } = readExport(parseJson('imp.json', Buffer.from(text)));
  const picture = { width: 1024, height: 32 };
  const sprites = packSprites(new Map([['imp', { ...sheet, picture }]]), { width: 1, height: 1 });
  /** What shows in each of the first tenths of a second. */
  const shown = (name: string, count: number = sprites.get(name).frames.length): number[] =>
    Array.from({ length: count }, (_, i) => frameOf(sprites.get(name), undefined, 6 * i + 1)).map(
      ({ x, width }) => (width ? x / 16 : BLANK),
    );
  return { ...sheet, shown, warnings: warnings.map(({ message }) => message).join('\n') };
}

test('a hash named "00" to "11" plays in order', () => {
  const frames = Array.from({ length: 12 }, (_, n) => frame(String(n).padStart(2, '0'), n));
  const { shown, warnings } = read(hashOf(frames), { frameTags: [tag('walk', 0, 3)] });
  expect([shown('imp:walk'), warnings]).toEqual([[0, 1, 2, 3], '']);
});

test('Ignore Empty leaves a blank in a tag, and moves neither later tags nor frame numbers', () => {
  const { shown, warnings } = read(numbered(0, 2, 3, 4, 5), {
    frameTags: [tag('blink', 0, 2), tag('walk', 3, 4)],
  });
  expect(['imp:blink', 'imp:walk', 'imp'].map((name) => shown(name))).toEqual([
    [0, BLANK, 2],
    [3, 4],
    [0, 2, 3, 4, 5],
  ]);
  expect(warnings).toContain('export without Ignore Empty');
});

test('a version that renumbers its tags for empty frames is believed', () => {
  const { shown } = read(numbered(0, 2, 3, 4, 5), { version: '1.2.25-x64', frameTags: [tag('walk', 2, 3)] });
  expect(shown('imp:walk')).toEqual([3, 4]);
});

test('Inner Padding is not part of the picture', () => {
  const padded = { frame: { x: 0, y: 0, w: 12, h: 12 }, spriteSourceSize: { x: 4, y: 4, w: 8, h: 8 } };
  const { cuts, warnings } = read([frame('0', 0, padded)]);
  expect([cuts, warnings]).toMatchObject([[{ x: 2, y: 2, width: 8, height: 8, offsetX: 4, offsetY: 4 }], '']);
});

test.each([
  ['forward', '1', [0, 1, 2, 2, 2, 2, 2, 2]],
  ['forward', '2', [0, 1, 2, 0, 1, 2, 2, 2]],
  ['reverse', '1', [2, 1, 0, 0, 0, 0, 0, 0]],
  ['pingpong', '1', [0, 1, 2, 2, 2, 2, 2, 2]],
  ['pingpong', '2', [0, 1, 2, 1, 0, 0, 0, 0]],
  ['pingpong', '3', [0, 1, 2, 1, 0, 1, 2, 2]],
  ['pingpong_reverse', '2', [2, 1, 0, 1, 2, 2, 2, 2]],
  ['pingpong_reverse', undefined, [2, 1, 0, 1, 2, 1, 0, 1]],
  ['forward', '65535', [0, 1, 2, 0, 1, 2, 0, 1]],
])('a %s tag with Repeat %s', (direction, repeat, expected) => {
  const { shown } = read(numbered(0, 1, 2), { frameTags: [tag('fall', 0, 2, { direction, repeat })] });
  expect(shown('imp:fall', 8)).toEqual(expected);
});

test('a tag inside another plays by its own direction and count', () => {
  const frameTags = [
    tag('cast', 0, 4, { direction: 'pingpong', repeat: '2' }),
    tag('glow', 1, 3, { direction: 'pingpong', repeat: '3' }),
  ];
  expect(
    read(numbered(0, 1, 2, 3, 4), { frameTags })
      .shown('imp:cast')
      .join(''),
  ).toBe('01232123432123210');
});

test('an export of one tag has that tag, and none that it left out', () => {
  const frames = [0, 1].map((n) => frame(`imp #walk ${n}.aseprite`, n + 2));
  const { tags, shown } = read(frames, { frameTags: [tag('idle', 0, 1), tag('walk', 2, 3)] });
  expect([Object.keys(tags), shown('imp:walk')]).toEqual([['walk'], [2, 3]]);
});

test('Split Tags is followed even if no name gives its tag', () => {
  const frames = [0, 1, 0, 1, 2].map((n, i) => frame(`${n}`, [1, 2, 4, 5, 6][i]));
  const { shown } = read(frames, { frameTags: [tag('idle', 1, 2), tag('walk', 4, 6)] });
  expect([shown('imp:idle'), shown('imp:walk')]).toEqual([
    [1, 2],
    [4, 5, 6],
  ]);
});

test("each frame's pivot is its slice's, measured from the slice's corner", () => {
  const key = (at: number, x: number) => ({
    frame: at,
    bounds: { x, y: 2, w: 4, h: 14 },
    pivot: { x: 1, y: 14 },
  });
  const hand = { name: 'hand', keys: [key(0, 0)] };
  const slices = [
    { name: 'box', keys: [{ ...key(0, 0), pivot: undefined }] },
    { name: 'Pivot', keys: [key(0, 3), key(3, 6)] },
  ];
  for (const all of [slices, [hand, ...slices]])
    expect(
      read(numbered(0, 2, 3), { slices: all }).cuts.map(({ pivot }) => `${pivot!.x},${pivot!.y}`),
    ).toEqual(['4,16', '4,16', '7,16']);
  const unclear = read(numbered(0), { slices: [hand, { ...hand, name: 'foot' }] });
  expect([unclear.cuts[0].pivot, unclear.warnings]).toEqual([
    { x: 8, y: 8 },
    expect.stringContaining('name the one to use "pivot"'),
  ]);
});

test("Split Grid's cells are each a sprite's whole picture", () => {
  const cells = [0, 1].map((n) =>
    frame('imp.aseprite', n, { spriteSourceSize: { x: n * 16, y: 0, ...SIZE } }),
  );
  expect(read(cells).cuts.map(({ x, offsetX }) => [x, offsetX])).toEqual([
    [0, 0],
    [16, 0],
  ]);
  expect(() => read(hashOf(cells))).toThrow('export the JSON as an Array');
});

test.each([
  ['Split Layers', ['imp (body) 0.ase', 'imp (body) 1.ase', 'imp (cape) 0.ase', 'imp (cape) 1.ase'], {}],
  [
    'Split Layers',
    ['body-0', 'body-1', 'cape-0', 'cape-1'],
    { layers: [{ name: 'body' }, { name: 'cape' }] },
  ],
  ['Split Layers', ['0', '1', '0', '1'], { frameTags: [tag('walk', 0, 1)] }],
  ['a later tag is also named "a"', ['0', '1'], { frameTags: [tag('a', 0, 0), tag('a', 1, 1)] }],
  ['so it simply loops', ['0', '1'], { frameTags: [tag('a', 0, 1, { repeat: '9999' })] }],
])('a warning says: %s', (message, names, meta) => {
  expect(
    read(
      names.map((name, n) => frame(name, n)),
      meta,
    ).warnings,
  ).toContain(message);
});

test.each([
  ['tick Output File', { image: undefined }],
  ['export all frames, without Ignore Empty', { frameTags: [tag('boom', 1, 2)] }],
  ['frames 0 to 1000000000 are not among', { frameTags: [tag('imp', 0, 1e9)] }],
  ['expected a number of times', { frameTags: [tag('boom', 0, 1, { repeat: 'twice' })] }],
])('a fault says: %s', (message, meta) => {
  expect(() => read([frame('a 0.ase', 0), frame('a 1.ase', 1)], meta)).toThrow(message);
});

test('whatever the options, each tag shows its own frames or there is a message', () => {
  const span = fc.tuple(fc.nat(13), fc.nat(13)).map((ends) => ends.toSorted((a, b) => a - b));
  const options = fc.record({
    spans: fc.array(span, { minLength: 1, maxLength: 3 }),
    empties: fc.oneof(fc.constant<number[]>([]), fc.uniqueArray(fc.nat(13), { maxLength: 3 })),
    splitsTags: fc.boolean(),
    isSortedHash: fc.boolean(),
    title: fc.constantFrom('imp', 'imp 2', 'walk', '鬼'),
  });
  fc.assert(
    fc.property(options, ({ spans, empties, splitsTags, isSortedHash, title }) => {
      const frameTags = spans.map(([from, to], i) => tag(['walk', 'walk 2', 'hit'][i], from, to));
      const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
      const frames = (splitsTags ? frameTags : [tag('', 0, 13)]).flatMap(({ name, from, to }) =>
        range(from, to)
          .filter((n) => !empties.includes(n))
          .map((n) => frame(`${title}${name && ` #${name}`}${from < to ? ` ${n - from}` : ''}.aseprite`, n)),
      );
      fc.pre(new Set(frames.map(({ filename }) => filename)).size === frames.length);
      const listed = isSortedHash
        ? hashOf(frames.toSorted((a, b) => (a.filename < b.filename ? -1 : 1)))
        : frames;
      let result;
      try {
        result = read(listed, { frameTags });
      } catch (error) {
        return void expect([empties.length > 0, String(error)]).toEqual([
          true,
          expect.stringMatching(/Ignore Empty|no frames/),
        ]);
      }
      if (empties.length === 0)
        expect([result.warnings, result.shown('imp')]).toEqual(['', frames.map((each) => each.frame.x / 16)]);
      for (const { name, from, to } of frameTags) {
        const expected = range(from, to).map((n) => (empties.includes(n) ? BLANK : n));
        const isLeftOut = !(name in result.tags) && expected.every((n) => n === BLANK);
        if (!isLeftOut && !result.warnings) expect(result.shown(`imp:${name}`)).toEqual(expected);
      }
    }),
    { seed: 18, numRuns: 200 },
  );
});
