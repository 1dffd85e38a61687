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

/** Places faults in a text by offset. */
export function faultsIn(file: string, text: string): FaultMaker {
  let starts: number[] | undefined;
  return (offset, length, message): Fault => {
    starts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
    let line = 0;
    for (let stride = 2 ** 30; stride >= 1; stride /= 2) if (starts[line + stride] <= offset) line += stride;
    const source = text.slice(starts[line], starts[line + 1]);
    return { file, line: line + 1, column: offset - starts[line] + 1, message, source, length };
  };
}

const EXCERPT_REACH = 70;
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

/** Control characters from a file must not reach a terminal, where they are commands. */
function printable(text: string): string {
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
