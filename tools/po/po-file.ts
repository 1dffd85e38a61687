// Reads and writes gettext's .po format, as a list of entries in the file's order.

import { type GetTextTranslation, po } from 'gettext-parser';
import { type Fault, faultsIn, throwFaults } from '../../runtime/faults/fault.ts';
import { decodeText } from '../../runtime/stages/json.ts';
import { catalogKey } from '../../runtime/text/catalog.ts';
import { splitEntries } from './split-entries.ts';

export const MAX_PO_BYTES: number = 32 * 1024 * 1024;

/** The flag of a translation that needs another look. A game does not show it. */
export const FUZZY = 'fuzzy';

export interface PoEntry {
  context?: string;
  source: string;
  translation: string;
  flags: string[];
  /** The translator's own. */
  comment?: string;
  /** For the translator, one to a line. */
  notes?: string;
  /** `file:line`, one to a line. */
  places?: string;
  /** The source that a fuzzy translation was written for, as `msgid "…"`. */
  previous?: string;
  /** The game no longer has this text. */
  isObsolete?: boolean;
  /** Present on an entry that was read from a file. */
  fault?(message: string): Fault;
}

export interface PoFile {
  headers: Record<string, string>;
  /** The entry that holds the headers, for its comments. */
  head?: GetTextTranslation;
  entries: PoEntry[];
  lineEnd: string;
}

export function keyOfEntry({ source, context }: Pick<PoEntry, 'source' | 'context'>): string {
  return catalogKey(source, context);
}

export function isUsable({ translation, flags, isObsolete }: PoEntry): boolean {
  return translation.trim() !== '' && !flags.includes(FUZZY) && !isObsolete;
}

/** Throws the file's first fault. */
export function readPo(file: string, bytes: Uint8Array): PoFile {
  const text = decodeText(file, bytes, MAX_PO_BYTES);
  const result: PoFile = { headers: {}, entries: [], lineEnd: text.includes('\r\n') ? '\r\n' : '\n' };
  const lines = new Map<string, () => number>();
  for (const { text: written, fault } of splitEntries(text, faultsIn(file, text))) {
    const { headers, translations, obsolete } = po.parse(written);
    const [parsed] = Object.values(Object.values(obsolete ?? translations)[0]);
    const { msgctxt: context, msgid: source, msgstr, comments = {} } = parsed;
    const key = catalogKey(source, context);
    if (!obsolete && lines.has(key))
      throwFaults([
        fault(`this text already has an entry, at line ${lines.get(key)!()}; remove one of them`),
      ]);
    if (!obsolete) lines.set(key, () => fault('').line);
    if (headers) Object.assign(result, { headers, head: parsed });
    else
      result.entries.push({
        context,
        source,
        translation: msgstr[0],
        flags: comments.flag?.split(/[\s,]+/).filter(Boolean) ?? [],
        comment: comments.translator,
        notes: comments.extracted,
        places: comments.reference,
        previous: comments.previous,
        isObsolete: !!obsolete,
        fault,
      });
  }
  return result;
}

function blockOf(entry: PoEntry): GetTextTranslation {
  return {
    msgctxt: entry.context,
    msgid: entry.source,
    msgstr: [entry.translation],
    comments: {
      translator: entry.comment,
      extracted: entry.notes,
      reference: entry.places,
      flag: entry.flags.join(', '),
      previous: entry.previous,
    },
  };
}

export function writePo({ headers, head, entries, lineEnd }: PoFile): Buffer {
  // The library takes entries by context and text. Numbers in place of both keep them in our order.
  const section = (isObsolete: boolean): Record<string, GetTextTranslation> =>
    Object.fromEntries(
      entries
        .filter((each) => !!each.isObsolete === isObsolete)
        .map(blockOf)
        .entries(),
    );
  return po.compile(
    {
      charset: 'utf-8',
      headers: { ...headers, 'Content-Type': 'text/plain; charset=UTF-8' },
      translations: { '': head ? { '': head } : {}, entries: section(false) },
      obsolete: { entries: section(true) },
    },
    { eol: lineEnd, foldLength: 0 },
  );
}
