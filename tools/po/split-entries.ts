// Cuts a .po file into its entries, and checks their shape. gettext-parser says nothing of where an entry is, and
// skips much that it cannot read, so a rewrite of a damaged file would lose the translator's work.

import { type Fault, type FaultMaker, throwFaults } from '../../runtime/faults/fault.ts';

export interface EntryText {
  text: string;
  /** Makes a fault at the entry's `msgstr`. */
  fault(message: string): Fault;
}

/** What may follow each keyword. An entry starts after `msgstr`. */
const FOLLOWERS: Record<string, string[]> = {
  msgstr: ['msgctxt', 'msgid'],
  msgctxt: ['msgid'],
  msgid: ['msgstr'],
};

/** What is wrong with a quoted string, and at which offset. */
function flawIn(quoted: string): [offset: number, message: string] | undefined {
  if (quoted[0] !== '"') return [0, 'expected a text in straight double quotes'];
  for (let at = 1; at < quoted.length; at++) {
    if (quoted[at] === '"')
      return at === quoted.length - 1 ? undefined : [at, 'write \\" for a quote inside a text'];
    if (quoted[at] === '\\' && !'"\\ntr'.includes(quoted[++at]))
      return [at - 1, 'write \\\\ for a backslash inside a text'];
  }
  return [quoted.length - 1, 'this text has no closing quote'];
}

/** Throws the first fault. */
export function splitEntries(text: string, faultAt: FaultMaker): EntryText[] {
  const entries: EntryText[] = [];
  let lines: string[] = [];
  let last = { keyword: 'msgstr', offset: 0 };
  /** The lines so far are a whole entry, though its `msgstr` may go on. */
  let isWhole = false;
  let canContinue = false;
  let isObsolete = false;
  const refuse = (offset: number, message: string): void => throwFaults([faultAt(offset, 1, message)]);

  function endEntry(): void {
    if (!isWhole) return;
    const { offset } = last;
    entries.push({ text: lines.join('\n'), fault: (message) => faultAt(offset, 'msgstr'.length, message) });
    lines = [];
    isWhole = canContinue = false;
  }

  function readKeyword(keyword: string, offset: number): void {
    if (/^msg(id_plural|str\[)/.test(keyword))
      refuse(offset, "gettext's plural entries are not used; write [plural …] in the text");
    const expected = FOLLOWERS[last.keyword];
    if (!expected.includes(keyword)) refuse(offset, `expected ${expected.join(' or ')} here`);
    endEntry();
    last = { keyword, offset };
    isWhole = keyword === 'msgstr';
    canContinue = true;
  }

  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const [{ length: start }, mark] = /^\s*(#~(?!\|)\s*)?/.exec(line)!;
    const content = line.slice(start).trimEnd();
    if (!content) continue;
    if (/^(<{7}|={7}|>{7})/.test(content)) refuse(index, 'this is an unresolved merge conflict');
    if (content[0] === '#') endEntry();
    else {
      const [lead, keyword] = /^([^\s"]*)\s*/.exec(content)!;
      const isFirst = !!keyword && last.keyword === 'msgstr';
      if (keyword || !canContinue) readKeyword(keyword, index + start);
      if (isFirst) isObsolete = !!mark;
      if (isObsolete !== !!mark) refuse(index + start, 'only part of this entry starts with #~');
      const flaw = flawIn(content.slice(lead.length));
      if (flaw) refuse(index + start + lead.length + flaw[0], flaw[1]);
    }
    lines.push(line.trim());
  }
  if (last.keyword !== 'msgstr') refuse(last.offset, 'the file ends before this entry has its msgstr');
  endEntry();
  return entries;
}
