// The page's files against the server's real reading and writing, with random edits to randomly written JSON.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { findNodeAtLocation, visit } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { parseJson } from '../../../runtime/stages/json.ts';
import { tempProject } from '../../../tests/temp-project.ts';
import { createAnswers } from '../server/editor-requests.ts';
import { editJson, type JsonEdit } from '../shared/json-edits.ts';
import { treeOf } from '../shared/json-layout.ts';
import { allValues, valueAt } from '../shared/schema.ts';
import { withoutBom } from '../shared/text.ts';
import { Files } from './files.ts';

const [A, B] = ['stages/a/one.json', 'stages/a/二 つ.json'];

function openFiles(initial: Record<string, string | Uint8Array> = {}) {
  const { root, write } = tempProject(initial);
  const answers = createAnswers(root, {
    current: () => Promise.reject(new Error('no project')),
    onWritten() {},
  });
  const complaints: string[] = [];
  const open = () =>
    new Files(
      (name, asked) => answers[name](asked as never) as never,
      (message) => complaints.push(message),
    );
  return { write, open, complaints, disk: (file: string) => readFileSync(path.join(root, file), 'utf8') };
}

const key = fc.constantFrom('a', 'b', 'x y', '名', '"', '//', 'k,');
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, -2.5, true, null, '', '// no comment', '😀,]', 'long '.repeat(12)),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

/** Writes a value with whatever spaces, comments and trailing commas the choices say. */
function writeOddly(value: unknown, ending: string, choices: Iterator<number>): string {
  let comments = 0;
  const pick = <Item>(...items: Item[]) => items[choices.next().value % items.length];
  const gap = () =>
    pick(
      '',
      '',
      ' ',
      '\t',
      `${ending}  `,
      `${ending}  `,
      ending + ending,
      ` /* ${comments++}, */ `,
      ` // ${comments++}]${ending}\t`,
      `${ending} // ${comments++}${ending} `,
    );
  function write(inner: unknown): string {
    if (typeof inner !== 'object' || !inner)
      return inner === 1 ? pick('1', '1.0', '1e0') : JSON.stringify(inner);
    const isList = Array.isArray(inner);
    const members = Object.entries(inner).map(
      ([name, each]) =>
        gap() +
        (isList ? '' : `${JSON.stringify(name)}${pick('', gap())}:${gap()}`) +
        write(each) +
        pick('', '', gap()),
    );
    return `${isList ? '[' : '{'}${members.join(',')}${members.length > 0 ? pick('', ',') : ''}${gap()}${isList ? ']' : '}'}`;
  }
  return pick('', '\uFEFF') + gap() + write(value) + gap();
}

/** A valid edit, and the value that it should give. */
function randomEdit(before: unknown, fresh: unknown, choices: Iterator<number>): [JsonEdit, unknown] {
  const pick = <Item>(items: Item[]) => items[choices.next().value % items.length];
  const after = structuredClone(before);
  const { path: at, value: holder } = pick(
    allValues({}, after).filter(({ value }) => typeof value === 'object' && value),
  );
  const entries = Object.entries(holder as object);
  const isList = Array.isArray(holder);
  const [from, to] = [0, 0].map(() => pick([...entries.keys()]));
  const own = [...at, isList ? from : entries[from]?.[0]];
  const newKey = `new ${choices.next().value} ${entries.map(([name]) => name).join().length}`;
  const position = isList ? pick([...entries.keys(), entries.length]) : entries.length;
  const kind =
    entries.length === 0 ? 'add' : pick(['add', 'set', 'remove', 'move', isList ? 'set' : 'rename']);
  const edits = {
    add: () => (
      entries.splice(position, 0, [newKey, fresh]),
      isList ? { insert: [...at, position], value: fresh } : { set: [...at, newKey], to: fresh }
    ),
    set: () => ((entries[from][1] = fresh), { set: own, to: fresh }),
    remove: () => (entries.splice(from, 1), { remove: own }),
    move: () => (entries.splice(to, 0, ...entries.splice(from, 1)), { move: own, to }),
    rename: () => ((entries[from][0] = newKey), { rename: own, to: newKey }),
  };
  const edit = edits[kind as 'add']();
  const changed = isList ? entries.map(([, each]) => each) : Object.fromEntries(entries);
  if (at.length > 0) Object(valueAt(after, at.slice(0, -1)))[at.at(-1)!] = changed;
  return [edit, at.length > 0 ? after : changed];
}

function isSubsequence(short: string, long: string): boolean {
  let at = 0;
  for (let i = 0; i < long.length; i++) if (long[i] === short[at]) at++;
  return at === short.length;
}

function commentsIn(text: string): string[] {
  const found: string[] = [];
  visit(
    withoutBom(text),
    { onComment: (at, length) => void found.push(withoutBom(text).slice(at, at + length)) },
    { allowTrailingComma: true },
  );
  return found;
}

function expectNothingElseChanged(whole: string, edited: string, edit: JsonEdit): void {
  expect(edited.startsWith('\uFEFF')).toBe(whole.startsWith('\uFEFF'));
  const [before, after] = [whole, edited].map(withoutBom);
  if (before.includes('\r\n')) expect(after).not.toMatch(/(?<!\r)\n|\r(?!\n)/);
  const node = findNodeAtLocation(treeOf(before)!, Object.values(edit)[0]);
  if ('move' in edit) return expect([...after].toSorted()).toEqual([...before].toSorted());
  if ('insert' in edit || !node) {
    expect(isSubsequence(before, after)).toBe(true);
    return expect(commentsIn(after)).toEqual(commentsIn(before));
  }
  const member = node.parent?.type === 'property' ? node.parent : node;
  const { offset, length } = 'rename' in edit ? member.children![0] : 'remove' in edit ? member : node;
  const [head, tail] = [before.slice(0, offset), before.slice(offset + length)];
  if (!('remove' in edit))
    return expect([after.slice(0, offset), after.slice(after.length - tail.length)]).toEqual([head, tail]);
  // Only its own comma and the space around it go with it.
  expect(isSubsequence(after, head + tail)).toBe(true);
  expect(after.replaceAll(/[\s,]/g, '')).toBe((head + tail).replaceAll(/[\s,]/g, ''));
  expect(after.split(/\n/).length).toBeGreaterThanOrEqual(
    head.trimEnd().split(/\n/).length + tail.replace(/^[\s,]*/, '').split(/\n/).length - 1,
  );
}

test('random edits change nothing else in a file, and Undo restores every byte', async () => {
  const { write, open, disk, complaints } = openFiles();
  const object = fc.dictionary(key, anyValue, { maxKeys: 5, noNullPrototype: true });
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(object, object),
      fc.constantFrom('\n', '\r\n'),
      fc.array(anyValue, { minLength: 1, maxLength: 8 }),
      fc.infiniteStream(fc.noBias(fc.nat())),
      async (values, ending, fresh, choices) => {
        const originals = values.map((value) => writeOddly(value, ending, choices));
        write({ [A]: originals[0], [B]: originals[1] });
        const files = open();
        for (const each of fresh) {
          const which = choices.next().value % 2;
          const file = [A, B][which];
          const before = (await files.read(file))!;
          const [edit, expected] = randomEdit(values[which], each, choices);
          files.edit(file, 'Edit', [edit]);
          await files.save();
          expect(JSON.stringify(parseJson(file, Buffer.from(disk(file))).value)).toBe(
            JSON.stringify(expected),
          );
          expectNothingElseChanged(before, disk(file), edit);
          values = values.with(which, expected as never) as typeof values;
        }
        const edited = [A, B].map(disk);
        while (files.undo());
        await files.save();
        expect([A, B].map(disk)).toEqual(originals);
        while (files.redo());
        await files.save();
        expect([[A, B].map(disk), complaints]).toEqual([edited, []]);
      },
    ),
    { seed: 16, numRuns: Number(process.env.RUNS ?? 200) },
  );
});

const LIST = '[\n  // First\n  1, // one\n  2, // two\n  3 // three\n]\n';

test.each<[JsonEdit, string]>([
  [{ move: [0], to: 2 }, '[\n  2, // two\n  3, // three\n  // First\n  1 // one\n]\n'],
  [
    { insert: [3], value: { a: [4] } },
    '[\n  // First\n  1, // one\n  2, // two\n  3, // three\n  { "a": [4] }\n]\n',
  ],
  [{ insert: [0], value: 0 }, '[\n  0,\n  // First\n  1, // one\n  2, // two\n  3 // three\n]\n'],
])('%j keeps each comment with its item', (edit, expected) => expect(editJson(LIST, [edit])).toBe(expected));

test('what another program has written is never written over', async () => {
  const { write, open, disk, complaints } = openFiles({ [A]: '{\n"a": 1,\n"b": 1\n}' });
  const files = open();
  await files.read(A);
  write({ [A]: '{\n"a": 1,\n"b": 2\n}' });
  files.edit(A, 'Change a', [{ set: ['a'], to: 5 }]);
  await files.save();
  expect([disk(A), complaints]).toEqual(['{\n"a": 5,\n"b": 2\n}', []]);

  write({ [A]: '{\n"a": 7,\n"b": 2\n}' });
  files.undo();
  await files.save();
  expect([disk(A), files.text(A).value]).toEqual(Array(2).fill('{\n"a": 7,\n"b": 2\n}'));
  expect(complaints).toEqual([`Another program changed the same lines of ${A}, so its version stands.`]);
});

test('a run of typing is one step, and a file that is not UTF-8 is refused by name', async () => {
  const { open, disk } = openFiles({ [A]: '{ "a": "" }', [B]: Buffer.from('\uFEFF{}', 'utf16le') });
  const files = open();
  await files.read(A);
  for (const to of ['h', 'hi'])
    files.edit(A, 'Type', [{ set: ['a'], to }], { gesture: files, isTyping: true });
  expect([disk(A), files.state.value, files.done.value.length]).toEqual(['{ "a": "" }', 'saving', 1]);
  await files.save();
  expect([disk(A), files.state.value]).toEqual(['{ "a": "hi" }', 'saved']);
  await expect(files.read(B)).rejects.toThrow(`${B} is not UTF-8 text; save it as UTF-8`);
});
