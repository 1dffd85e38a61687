// Changes to a file's text that keep the way it is written.

export interface Splice {
  from: number;
  to: number;
  insert: string;
}

/** Positions are in the text as given, and splices do not overlap. */
export function spliced(text: string, splices: readonly Splice[]): string {
  let result = '';
  let at = 0;
  for (const { from, to, insert } of splices.toSorted((a, b) => a.from - b.from)) {
    result += text.slice(at, from) + insert;
    at = to;
  }
  return result + text.slice(at);
}

export function lineEndingOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

export function startOfLine(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !'\r\n'.includes(text[start - 1])) start--;
  return start;
}

/** The spaces and tabs that start the line which has this position. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(startOfLine(text, offset), offset))![0];
}

export function startsLine(text: string, offset: number): boolean {
  const start = startOfLine(text, offset);
  return start > 0 && start + indentAt(text, offset).length === offset;
}

/** The position of a line and column, which count from 1. */
export function offsetOf(text: string, line: number, column: number = 1): number {
  const endings = /\r\n?|\n/g;
  for (let passed = 1; passed < line; passed++) if (!endings.test(text)) return text.length;
  return endings.lastIndex + column - 1;
}

export function lineOf(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

export function withoutBom(text: string): string {
  return text.replace(/^\uFEFF/, '');
}

/** Parsers count from after a byte order mark. This hides it from `edit`, and puts it back. */
export function keepingBom(text: string, edit: (text: string) => string): string {
  const body = withoutBom(text);
  return text.slice(0, text.length - body.length) + edit(body);
}

/** The one splice that turns `before` into `after`. */
export function difference(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** Both changes to a file, if they are on different lines. Null is no file, and undefined is a conflict. */
export function merged(
  base: string | null,
  ours: string | null,
  theirs: string | null,
): string | null | undefined {
  if (theirs === base || theirs === ours) return ours;
  if (ours === base) return theirs;
  if (base === null || ours === null || theirs === null) return undefined;
  const [first, second] = [difference(base, ours), difference(base, theirs)].toSorted(
    (a, b) => a.from - b.from,
  );
  return /[\r\n]/.test(base.slice(first.to, second.from)) ? spliced(base, [first, second]) : undefined;
}
