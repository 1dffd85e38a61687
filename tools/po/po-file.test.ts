import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PO_BYTES, type PoEntry, readPo, writePo } from './po-file.ts';

const FILE = `# By the harbour master.
msgid ""
msgstr ""
"Language: es\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

# Informal.
#: stages/a.yarn:3
#, fuzzy
#| msgid "Hello"
msgctxt "a1"
msgid "Hello, \\"you\\"."
msgstr "¡Hola, «tú»!"

#~ msgid "Gone"
#~ msgstr "Ido"
`;

const read = (text: string | Uint8Array) => readPo('es.po', Buffer.from(text));
const entriesOf = (text: string | Uint8Array) =>
  read(text).entries.map((entry) => ({ ...entry, fault: undefined }));

test('an entry keeps its context, flags and comments', () => {
  expect(entriesOf(FILE)).toMatchObject([
    {
      context: 'a1',
      source: 'Hello, "you".',
      translation: '¡Hola, «tú»!',
      flags: ['fuzzy'],
      comment: 'Informal.',
    },
    { source: 'Gone', translation: 'Ido', isObsolete: true },
  ]);
  expect(String(writePo(read(FILE)))).toContain('# By the harbour master.');
});

test.each([
  ['a BOM', `\ufeff${FILE}`],
  ['CRLF', FILE.replaceAll('\n', '\r\n')],
  ['wrapped lines', FILE.replace('"¡Hola, ', '""\n"¡Hola, "\n"').replace('"Ido"', '""\n#~ "I"\n#~ "do"')],
  ['no empty lines', FILE.replaceAll('\n\n', '\n').trimEnd()],
])('a file with %s reads the same', (_, text) => expect(entriesOf(text)).toEqual(entriesOf(FILE)));

test.each([
  ['msgid "a"\nmsgstr "b', 'es.po:2:9: this text has no closing quote'],
  ['msgid "a"\nmsgstr "say "b""', 'es.po:2:13: write \\" for a quote'],
  ['msgid "a"\nmsgstr “b”', 'es.po:2:8: expected a text in straight double quotes'],
  ['msgid "a"\nmsgstr "\\[b"', 'es.po:2:9: write \\\\ for a backslash'],
  ['msgid "a"\nmsgid "b"\nmsgstr ""', 'es.po:2:1: expected msgstr'],
  ['msgid "a"\nmsgstr "b"\nmore words', 'es.po:3:1: expected msgctxt or msgid'],
  ['\nmsgid "a"', 'es.po:2:1: the file ends before'],
  ['msgid "a"\nmsgstr "b"\nmsgid "a"\nmsgstr "c"', 'es.po:4:1: this text already has an entry, at line 2'],
  ['msgid "a"\nmsgid_plural "as"', "es.po:2:1: gettext's plural entries are not used"],
  ['<<<<<<< HEAD\n', 'es.po:1:1: this is an unresolved merge conflict'],
  ['msgid "a"\n#~ msgstr "b"', 'es.po:2:4: only part of this entry'],
])('%j is refused at its line', (text, message) => expect(() => read(text)).toThrow(message));

test('a file in another encoding, or over the limit, is refused', () => {
  expect(() => read(Buffer.from(FILE, 'latin1'))).toThrow('save it as UTF-8');
  expect(() => readPo('es.po', new Uint8Array(MAX_PO_BYTES + 1))).toThrow('limit of 32 MB');
});

test('any texts come back as they were written, in their order', () => {
  const unit = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '\r',
    '\t',
    '"',
    '\\',
    'n',
    '#',
    '~',
    '海',
    '😀',
    '\u2028',
    '__proto__',
    '1',
  );
  const text = fc.string({ unit, minLength: 1 });
  const entry = fc.record({ context: fc.option(text, { nil: undefined }), source: text, translation: text });
  fc.assert(
    fc.property(
      fc.uniqueArray(entry, { selector: ({ source }) => source }),
      fc.boolean(),
      (all, isObsolete) => {
        const entries: PoEntry[] = all.map((each) => ({ ...each, flags: [], isObsolete }));
        expect(entriesOf(writePo({ headers: {}, entries, lineEnd: '\n' }))).toEqual(entries);
      },
    ),
    { seed: 1 },
  );
});

test('a mangled file is read, or gives a located fault', () => {
  const at = fc.nat(FILE.length);
  fc.assert(
    fc.property(
      at,
      fc.nat(12),
      fc.constantFrom('', '"', '\n', '#', '#~ ', '\\', 'msgid ', '\n#~\n'),
      (start, cut, added) => {
        let message = 'es.po:1:1: none';
        try {
          read(FILE.slice(0, start) + added + FILE.slice(start + cut));
        } catch (error) {
          message = (error as Error).message;
        }
        expect(message).toMatch(/^es\.po:\d+:\d+: /);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});
