/** Something wrong at a place in one of the author's files. Lines and columns count from 1. */
export interface Fault {
  file: string;
  line: number;
  column: number;
  message: string;
  /** The line's text, and how many of its characters to underline. */
  source?: string;
  length?: number;
  /** Worth knowing, but no reason to stop. */
  isWarning?: boolean;
}

export type FaultMaker = (offset: number, length: number, message: string) => Fault;

/** The position of the last start that is at or before `offset`, by binary search. */
function lineAt(starts: number[], offset: number): number {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (starts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Gives a function that makes a fault from an offset into `text`, finding its line and column. */
export function faultsIn(file: string, text: string): FaultMaker {
  let starts: number[] | undefined;
  return (offset, length, message): Fault => {
    starts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
    const line = lineAt(starts, offset);
    const source = text.slice(starts[line], starts[line + 1]);
    return { file, line: line + 1, column: offset - starts[line] + 1, message, source, length };
  };
}

/** Characters quoted on each side of a fault, in a very long line. */
const EXCERPT_REACH = 70;
/** Characters that take two columns in a terminal. */
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

/** Control characters from a file must not reach a terminal, where they are commands. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replaceAll(/\p{Cc}/gu, '\ufffd');
}

export function formatFault({ file, line, column, message, source, length = 1, isWarning }: Fault): string {
  const heading = printable(`${file}:${line}:${column}: ${isWarning ? 'warning: ' : ''}${message}`);
  if (source === undefined) return heading;
  const from = Math.max(0, column - 1 - EXCERPT_REACH);
  const excerpt = printable(source.slice(from, column + EXCERPT_REACH).trimEnd());
  const columnsOf = (start: number, end: number): number =>
    excerpt.slice(start, end).replace(WIDE, '  ').length;
  const start = column - 1 - from;
  const underline =
    ' '.repeat(columnsOf(0, start)) + '^'.repeat(Math.max(1, columnsOf(start, start + length)));
  const gutter = String(line).padStart(5);
  return `${heading}\n${gutter} | ${excerpt}\n${' '.repeat(gutter.length)} | ${underline}`;
}

export type FaultError = Error & { faults: Fault[] };

export function throwFaults(faults: Fault[]): void {
  if (faults.length > 0) throw Object.assign(new Error(faults.map(formatFault).join('\n')), { faults });
}

/** The faults that an error carries, or the error itself as a fault at `fallback`. */
export function faultsOf(error: unknown, fallback: (message: string) => Fault): Fault[] {
  return (
    (error as Partial<FaultError>)?.faults ?? [
      fallback(error instanceof Error ? error.message : String(error)),
    ]
  );
}
