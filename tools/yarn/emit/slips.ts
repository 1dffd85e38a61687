// Lines that are good Yarn, but would not show the player what their writer meant.

import type { Line, Span, YarnFile } from '../syntax/tree.ts';

export interface Slip extends Span {
  message: string;
}

/** Each is tried on the line as it is written, so a backslash before the mark silences it. */
const SHOWN_AS_TEXT: [RegExp, string][] = [
  [/^(?:- >|-->|[–—]>|→)/u, 'this line is shown as text; an option starts with "->"'],
  [/^<[a-z_]+(?: [^<>]*)?>>?$/, 'this line is shown as text; a command goes between "<<" and ">>"'],
];
/** A value in braces is matched too, so that the variables inside it are passed over. */
const VALUE_OR_VARIABLE = /\\.|\{[^{}]*\}|<<.*|\$[\p{L}_][\p{L}\p{N}_]*/gu;
/** `gameflag tag` puts its id between a text and its comment. */
const COMMENT_AFTER_SCHEME = /(?<=\b(?:https?|ftp)\\?:(?: #line:\w+)?)\/\/.*/y;

function cutAddress({ text }: YarnFile, { end }: Line): Slip | undefined {
  COMMENT_AFTER_SCHEME.lastIndex = end;
  const [comment] = COMMENT_AFTER_SCHEME.exec(text) ?? [];
  const message = '"//" starts a comment, so the rest of this line is not shown; write "\\//"';
  return comment === undefined ? undefined : { start: end, end: end + comment.length, message };
}

/** `variables` are the story's, without their `$`. Any other word after a `$` may be a price. */
export function slipIn(file: YarnFile, line: Line, variables: ReadonlySet<string>): Slip | undefined {
  const written = file.text.slice(line.start, line.tags[0]?.start ?? line.end).trimEnd();
  const at = ({ index, 0: found }: RegExpExecArray, message: string): Slip => ({
    start: line.start + index,
    end: line.start + index + found.length,
    message,
  });
  for (const [pattern, message] of SHOWN_AS_TEXT) {
    const found = pattern.exec(written);
    if (found) return at(found, message);
  }
  for (const found of written.matchAll(VALUE_OR_VARIABLE)) {
    const [word] = found;
    if (word[0] === '$' && variables.has(word.slice(1)))
      return at(found, `this shows the name ${word}; write {${word}} to show its value`);
  }
  return cutAddress(file, line);
}
