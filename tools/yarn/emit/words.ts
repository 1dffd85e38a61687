// Splits a command into words, as a shell would: at spaces, except inside quotes or `{expressions}`.

import type { Parts, Span, StatementOf } from '../syntax/tree.ts';

export interface Word extends Span {
  /** What stands before the `=` of `key=value`. */
  key?: string;
  /** Without the key and the quotes. */
  parts: Parts;
  isQuoted: boolean;
}

/** A word's text, unless it holds an expression. */
export function plainText({ parts }: Pick<Word, 'parts'>): string | undefined {
  return parts.every((part) => typeof part === 'string') ? parts.join('') : undefined;
}

const KEY = /^[\p{L}_$][\p{L}\p{N}_$-]*$/u;
/** What each character stands for after a backslash, inside quotes. */
const ESCAPES = new Map(Object.entries({ '"': '"', '\\': '\\', n: '\n' }));

/** `unclosed` is the word whose quote has no end. */
export function wordsOf(
  command: StatementOf<'command'>,
  fileText: string,
): { words: Word[]; unclosed?: Word } {
  const words: Word[] = [];
  let word: Word | undefined;
  let isInQuotes = false;
  let offset = command.start;

  function extendTo(start: number, end: number): Word {
    if (!word) words.push((word = { start, end, parts: [], isQuoted: false }));
    word.end = end;
    return word;
  }

  function readText(text: string): void {
    for (let i = 0; i < text.length; i++) {
      const isEscape = isInQuotes && text[i] === '\\' && ESCAPES.has(text[i + 1]);
      const letter = isEscape ? ESCAPES.get(text[++i])! : text[i];
      if (!isInQuotes && /\s/.test(letter)) {
        word = undefined;
        continue;
      }
      const current = extendTo(offset + i, offset + i + 1);
      const { parts } = current;
      const mayEndKey = letter === '=' && !current.isQuoted && current.key === undefined;
      if (letter === '"' && !isEscape) {
        isInQuotes = !isInQuotes;
        current.isQuoted = true;
      } else if (mayEndKey && KEY.test(plainText(current) ?? '')) current.key = parts.pop() as string;
      else if (typeof parts.at(-1) === 'string') parts[parts.length - 1] += letter;
      else parts.push(letter);
    }
  }

  for (const part of command.text) {
    if (typeof part === 'string') {
      // Text has no span of its own, but a command's is just as it was written.
      offset = Math.max(offset, fileText.indexOf(part, offset));
      readText(part);
      offset += part.length;
    } else {
      offset = fileText.indexOf('}', part.end) + 1;
      extendTo(fileText.lastIndexOf('{', part.start), offset).parts.push(part);
    }
  }
  return { words, unclosed: isInQuotes ? word : undefined };
}
