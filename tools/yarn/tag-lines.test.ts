import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';
import { mangledScript, start } from '../../tests/yarn-scripts.ts';
import { parse } from './syntax/parse.ts';
import { linesIn } from './syntax/walk.ts';
import { idsIn, tagLines } from './tag-lines.ts';

const NEW_ID = / #line:[\da-f]{7}/g;
const read = (root: string, file: string) => readFileSync(path.join(root, file), 'utf8');
const linesOf = (text: string) => parse('a.yarn', text).nodes.flatMap(({ body }) => linesIn(body));

test('an id goes after the text and its hashtags, before a comment; the BOM and CRLF stay', async () => {
  const windows = (body: string) => `\uFEFF${start(body).replaceAll('\n', '\r\n')}`;
  const file = 'stages/my tale.yarn';
  const { root } = tempProject({
    [file]: windows('Hi.  // wave\n-> 海 <<if true>> #sad \n\t<<wait 1>>\nOld #line:old'),
  });
  expect(await gameflagIn(root, 'tag')).toMatchObject({ code: 0, out: `${file}: tagged 2 lines` });
  const tagged = read(root, file);
  expect(tagged.replaceAll(NEW_ID, ' ID')).toBe(
    windows('Hi. ID  // wave\n-> 海 <<if true>> #sad ID \n\t<<wait 1>>\nOld #line:old'),
  );
  expect((await gameflagIn(root, 'tag')).out).toBe(`${file}: every line has an id`);
  expect(read(root, file)).toBe(tagged);
});

test('an id that another file of the project holds is not given again', async () => {
  const { root, write } = tempProject({ 'stages/a/one.yarn': start('Hi.') });
  await gameflagIn(root, 'tag', 'stages/a/one.yarn');
  const moved = read(root, 'stages/a/one.yarn');
  write({ 'stages/b/two.yarn': moved, 'stages/a/one.yarn': start('Hi.') });
  await gameflagIn(root, 'tag', 'stages/a/one.yarn');
  expect(new Set(idsIn(moved + read(root, 'stages/a/one.yarn'))).size).toBe(2);
});

test('with a fault in any file, no file is changed', async () => {
  const { root } = tempProject({ 'a.yarn': start('Hi.'), 'b.yarn': start('<<if true>>') });
  const { code, err } = await gameflagIn(root, 'tag', 'a.yarn', 'b.yarn');
  expect([code, err]).toEqual([1, expect.stringMatching(/^b\.yarn:3:1: /)]);
  expect(read(root, 'a.yarn')).toBe(start('Hi.'));
});

test('tagging adds only ids, one to each line, and a second time adds nothing', () => {
  const wording = (text: string) =>
    linesOf(text).map(({ whole }) => whole.map((part) => (typeof part === 'string' ? part : part.kind)));
  const readable = mangledScript.filter(
    (text) => text[0] !== '\uFEFF' && parse('a.yarn', text).faults.length === 0,
  );
  fc.assert(
    fc.property(readable, (before) => {
      const { text, count } = tagLines(parse('a.yarn', before), new Set(idsIn(before)));
      const after = parse('a.yarn', text);
      expect(after.faults).toEqual([]);
      expect(text.replaceAll(NEW_ID, '')).toBe(before);
      expect(new Set(text.match(NEW_ID)).size).toBe(count);
      expect(wording(text)).toEqual(wording(before));
      expect(tagLines(after, new Set())).toEqual({ text, count: 0 });
    }),
    { seed: 14, numRuns: 60 },
  );
});
