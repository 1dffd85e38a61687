// A line of dialogue: its text, then its condition and hashtags.

import {
  type Cursor,
  expected,
  isAtEnd,
  match,
  need,
  offsetOf,
  refuse,
  skipSpaces,
  spanFrom,
  take,
  takeWord,
} from './cursor.ts';
import { readExpression, readTest } from './expression.ts';
import type { Condition, Expression, Line, Name, Parts } from './tree.ts';

/** Up to a hashtag, a command, a comment, an expression or an escape. */
const PLAIN = /(?:[^#{\\</]|<(?!<)|\/(?!\/))+/y;
/** The `#` of `[color=#f80]` starts no hashtag. */
const COLOR_IN_MARKUP = /(?<=="?)#[\da-f]{3,8}(?="?(?:\s+\w+=[^\s\]]+)*\s*\/?\])/iy;
const HASHTAG = /(?:[^\s#$</]|\/(?!\/))+/y;
const ESCAPES_OF_MARKUP = '[]:\\';
const ESCAPES_OF_YARN = '<>{}#/';

export function append(parts: Parts, part: string | Expression): void {
  const last = parts.at(-1);
  if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
  else parts.push(part);
}

export function trimmed(parts: Parts): Parts {
  return parts
    .map((part, index) => (typeof part === 'string' && index === 0 ? part.trimStart() : part))
    .map((part, index) => (typeof part === 'string' && index === parts.length - 1 ? part.trimEnd() : part))
    .filter((part) => part !== '');
}

/** Reads `{expression}` if it comes next. Spaces before it are text, so they are not skipped. */
export function takeBraces(cursor: Cursor): Expression | undefined {
  if (!match(cursor, /\{/y)) return undefined;
  const expression = readExpression(cursor);
  need(cursor, '}');
  return expression;
}

function takeEscape(cursor: Cursor): string | undefined {
  const start = offsetOf(cursor);
  const escape = match(cursor, /\\.?/suy);
  if (!escape) return undefined;
  if (escape[1] && ESCAPES_OF_MARKUP.includes(escape[1])) return escape;
  if (escape[1] && ESCAPES_OF_YARN.includes(escape[1])) return escape[1];
  return refuse(spanFrom(start, cursor), `${escape} is not an escape; write \\\\ to show a backslash`);
}

function readText(cursor: Cursor): Parts {
  const parts: Parts = [];
  for (;;) {
    const part =
      match(cursor, PLAIN) ?? takeEscape(cursor) ?? takeBraces(cursor) ?? match(cursor, COLOR_IN_MARKUP);
    if (part === undefined) return trimmed(parts);
    append(parts, part);
  }
}

/** Splits at the first colon that is not escaped, and that no markup encloses. */
function splitSpeaker(whole: Parts): Pick<Line, 'speaker' | 'text'> | undefined {
  let isInMarker = false;
  let openMarkers = 0;
  for (const [index, part] of whole.entries()) {
    if (typeof part !== 'string') continue;
    for (const { 0: mark, index: at } of part.matchAll(/\\.|\[\/\]|\[\/?|\/?\]|:/g)) {
      if (mark === ':' && !isInMarker && openMarkers <= 0) {
        const speaker = trimmed([...whole.slice(0, index), part.slice(0, at)]);
        const text = trimmed([part.slice(at + 1), ...whole.slice(index + 1)]);
        return speaker.length > 0 && text.length > 0 ? { speaker, text } : undefined;
      }
      if (mark === '[/]') openMarkers = 0;
      else if (mark === '[') openMarkers++;
      else if (mark === '[/' || mark === '/]') openMarkers--;
      if (mark[0] !== '\\' && mark !== ':') isInMarker = !mark.endsWith(']');
    }
  }
  return undefined;
}

export function takeHashtag(cursor: Cursor): Name | undefined {
  const start = skipSpaces(cursor);
  if (!take(cursor, '#')) return undefined;
  skipSpaces(cursor);
  const name = match(cursor, HASHTAG) ?? expected(cursor, "a hashtag's name", 'write \\# to show a #');
  return { name, ...spanFrom(start, cursor) };
}

/** What follows the word `once`. */
export function takeIfTest(cursor: Cursor): Expression | undefined {
  return takeWord(cursor, 'if') ? readTest(cursor) : undefined;
}

function takeCondition(cursor: Cursor): Condition | undefined {
  const start = skipSpaces(cursor);
  if (!take(cursor, '<<')) return undefined;
  const once = takeWord(cursor, 'once') || undefined;
  const test = takeIfTest(cursor);
  if (!once && !test) expected(cursor, '"if" or "once" after text', 'any other command goes on its own line');
  need(cursor, '>>');
  return { once, test, ...spanFrom(start, cursor) };
}

function addHashtag(line: Line, tag: Name): void {
  line.tags.push(tag);
  const [, key, id] = /^(line|shadow):(.*)/.exec(tag.name) ?? [];
  if (!key) return;
  if (!id) refuse(tag, `#${key}: needs an id straight after its colon`);
  if (line.id ?? line.shadowOf) refuse(tag, 'a line may have only one #line: or #shadow: hashtag');
  line[key === 'line' ? 'id' : 'shadowOf'] = id;
}

/** Reads to the end of the line. The span leaves out a comment, and the spaces before it. */
export function readLine(cursor: Cursor, mayHaveSpeaker: boolean): Line {
  const start = skipSpaces(cursor);
  const whole = readText(cursor);
  if (whole.length === 0)
    expected(
      cursor,
      'some text',
      cursor.line[cursor.at] === '#' ? 'a comment starts with //, and \\# shows a #' : '',
    );
  const end = cursor.base + cursor.line.slice(0, cursor.at).trimEnd().length;
  const line: Line = { kind: 'line', text: whole, whole, tags: [], start, end };
  if (mayHaveSpeaker) Object.assign(line, splitSpeaker(whole));
  while (!isAtEnd(cursor)) {
    const tag = takeHashtag(cursor);
    if (tag) addHashtag(line, tag);
    else {
      const condition = line.condition ? undefined : takeCondition(cursor);
      const advice = line.condition
        ? 'text goes before the condition, and a line has only one'
        : 'write \\# to show a #';
      line.condition = condition ?? expected(cursor, 'a hashtag or the end of the line', advice);
    }
    line.end = offsetOf(cursor);
  }
  return line;
}
