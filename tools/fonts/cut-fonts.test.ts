import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtFiles } from '../../tests/built-files.ts';
import type { Files } from '../../tests/temp-project.ts';
import { node, yarnGame } from '../../tests/yarn-game.ts';
import { codePointsIn } from './characters.ts';
import {
  addressesOf,
  formatRanges,
  isInRanges,
  type Range,
  rangesOf,
  rangesWithout,
  takeFaces,
} from './font-faces.ts';

const require = createRequire(import.meta.url);
const fontFile = (part: string): Buffer =>
  readFileSync(require.resolve(`@fontsource/dotgothic16/files/dotgothic16-${part}-400-normal.woff2`));
const LATIN = fontFile('latin');

const FACE =
  "@font-face { font-family: Dots; src: url('./my font.woff2') format('woff2'); font-weight: 400 }";
const PAGE = `<!doctype html><meta charset="utf-8"><head><link rel="stylesheet" href="./style.css"></head>
<main></main><script type="module">
import { mount } from 'gameflag/browser';
import project from 'virtual:gameflag';
mount(document.querySelector('main'), project);
</script>`;

async function build(files: Files) {
  const built = await builtFiles({
    'index.html': '<link rel="stylesheet" href="./style.css">',
    'style.css': FACE,
    'my font.woff2': LATIN,
    ...files,
  });
  const page = String(built.site.get('index.html'));
  const sheets = Array.from(page.matchAll(/href="\.\/([^"]*\.css)"/g), ([, file]) => file);
  const faces = sheets.flatMap((sheet) => takeFaces(String(built.site.get(sheet))).faces);
  const fonts = faces.map((face) => built.site.get(`assets/${decodeURI(addressesOf(face)[0].slice(2))}`)!);
  return { ...built, page, sheets, faces, fonts };
}

/** The characters of `text` for which a browser would fetch this face. */
const coveredBy = (face: string, text: string): string =>
  [...text].filter((each) => isInRanges(each.codePointAt(0)!, rangesOf(face))).join('');

test(
  'text in stages, Yarn, translations, code and the menu needs only the cut',
  { tags: 'slow' },
  async () => {
    const whole = fontFile('japanese');
    const { faces, fonts, warnings } = await build({
      ...yarnGame(node('Start', '鯨')),
      'game.ts': "export default { id: 'a', title: '鮫', languages: ['en', 'ja'] }; // 鰻",
      'index.html': PAGE,
      'my font.woff2': whole,
      'stages/_data/fish.json': '{ "a": "鯛", "b": "\\u9BAA" }',
      'translations/ja.po': 'msgid "Salmon"\nmsgstr "鮭"\n',
    });
    expect(coveredBy(faces[1], 'Az鯨鮫鯛鮪鮭設定日本語ゑヴ鰻鰯')).toBe('鰻鰯');
    expect(fonts[0].length).toBeLessThan(whole.length / 10);
    expect(fonts[1].equals(whole)).toBe(true);
    for (const face of faces) expect(face).toContain('font-weight:400');
    expect(warnings.filter((warning) => warning.includes('font'))).toEqual([]);
  },
);

test('a file of the build has a new name whenever new text changes it', async () => {
  const [before, after] = [await build({}), await build({ 'stages/_data/a.json': '{ "a": "é" }' })];
  expect([before, after].map(({ faces }) => coveredBy(faces[1], 'éÉü'))).toEqual(['éÉü', 'ü']);
  for (const [file, bytes] of after.site)
    if (file.startsWith('assets/') && before.site.has(file))
      expect(before.site.get(file), file).toEqual(bytes);
});

test('a style sheet with a BOM, CRLF and its descriptors reordered gives the same cut', async () => {
  const css = '\uFEFF@font-face {\r\n  SRC: url("my%20font.woff2");\r\n  font-family: Dots;\r\n}\r\n';
  expect((await build({ 'style.css': css })).fonts).toEqual((await build({})).fonts);
});

test('a page that preloads the font, or has the rule itself, gets the cut', async () => {
  const preload = '<link rel="preload" as="font" crossorigin href="./my font.woff2">';
  const { page, site } = await build({ 'index.html': `${preload}<style>${FACE}</style>` });
  const [cut] = addressesOf(takeFaces(page).faces[0]);
  expect(site.get(decodeURI(cut.slice(2)))!.length).toBeLessThan(LATIN.length);
  expect(page).toContain(`href="${cut}"`);
});

async function forbiddingSubsets(): Promise<Buffer> {
  const font: Buffer = await require('fontverter').convert(LATIN, 'sfnt');
  font.writeUInt16BE(0x100, font.readUInt32BE(font.indexOf('OS/2') + 8) + 8);
  return font;
}

test.each<[string, () => Promise<Files>, string[]]>([
  [
    'is named in shipAsIs',
    async () => ({ 'game.ts': "export default { id: 'a', title: 'A', shipAsIs: ['my font.woff2'] };" }),
    [],
  ],
  [
    'forbids it',
    async () => ({ 'my font.woff2': await forbiddingSubsets() }),
    ['its maker has marked it "no subsetting"'],
  ],
  ['is no font', async () => ({ 'my font.woff2': 'Oops' }), ['Unrecognized font signature: Oops']],
])('a font that %s is not cut', async (_, files, causes) => {
  const { site, faces, warnings } = await build(await files());
  expect(faces).toHaveLength(1);
  expect([...site.keys()].filter((file) => file.endsWith('.woff2'))).toHaveLength(1);
  expect(warnings).toEqual(causes.map((cause) => `my font.woff2 is shipped whole: ${cause}`));
});

test('only rules at the top of a sheet are taken', () => {
  const rest = 'a{content:"@font-face{}"}/*@font-face{}*/@media print{@font-face{src:url(b)}}';
  const face = '@font-face{font-family:"}";src:local(A),url("a;(1).ttf"),url(b.otf)}';
  expect(takeFaces(rest + face)).toEqual({ faces: [face], rest });
  expect(addressesOf(face)).toEqual(['a;(1).ttf', 'b.otf']);
  expect(rangesOf('{unicode-range:U+4??,u+20}')).toEqual([
    [0x400, 0x4ff],
    [32, 32],
  ]);
});

test('each character of a range is left to the whole font unless the cut has it', () => {
  const point = fc.nat(40);
  const ranges = fc.array(fc.tuple(point, point).map((ends) => ends.toSorted((a, b) => a - b) as Range));
  fc.assert(
    fc.property(ranges, fc.uniqueArray(point), point, (all, used, probe) => {
      const others = rangesWithout(
        all,
        used.toSorted((a, b) => a - b),
      );
      expect(isInRanges(probe, others)).toBe(isInRanges(probe, all) && !used.includes(probe));
      if (others.length > 0) expect(rangesOf(`{unicode-range:${formatRanges(others)}}`)).toEqual(others);
    }),
    { seed: 18 },
  );
});

test('an alphabet whose letters join is kept whole, and an escape counts as its character', () => {
  const kept = String.fromCodePoint(...codePointsIn(['ب', '"\\ud842\\udfb7"', 'e\u0301 か\u3099'], ['ko']));
  for (const character of 'يل\u200d𠮷が한') expect(kept).toContain(character);
  expect(kept).not.toContain('ก');
});
