// Turns the JSON parser's error codes into advice, going by the text at the error.

import { type ParseError, printParseErrorCode } from 'jsonc-parser';

const SYNTAX_MESSAGES: Record<string, string> = {
  CommaExpected: 'expected a comma before this',
  ColonExpected: 'expected a colon before this',
  ValueExpected: 'expected a value',
  PropertyNameExpected: 'expected a key in double quotes',
  CloseBraceExpected: 'a "}" is missing: is the file cut off?',
  CloseBracketExpected: 'a "]" is missing: is the file cut off?',
  EndOfFileExpected: 'there is more text after the end of the data',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfNumber: 'this number is unfinished',
  InvalidEscapeCharacter: 'a backslash in text must be doubled; in a path, use "/"',
  InvalidUnicode: '\\u must be followed by four hex digits',
  InvalidCharacter: 'a tab or line break in text must be written as \\t or \\n',
};

export function explainSyntax(text: string, { error, offset, length }: ParseError): string {
  const found = text.slice(offset, offset + Math.min(length, 30));
  const known = SYNTAX_MESSAGES[printParseErrorCode(error)];
  const around = text.slice(Math.max(0, offset - 1), offset + 2);
  if (/^0[\dx]|^.[+.]\d/is.test(around)) return 'write a number plainly, as in 7, -7 or 0.5';
  if (known === SYNTAX_MESSAGES.CommaExpected && /^[\]}]/.test(found))
    return `expected "${found === '}' ? ']' : '}'}" before this`;
  if (known) return known;
  if (/^(true|false|null)$/i.test(found)) return `write ${found.toLowerCase()} in lower case`;
  if (found.startsWith('```')) return 'this is a Markdown code fence; delete the line';
  if (/^[;#=]/.test(found)) return `unexpected "${found[0]}"`;
  if (/^['‘’“”]/.test(found)) return 'text needs straight double quotes (")';
  const code = found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  if (/^[\s\p{C}]/u.test(found))
    return `unexpected invisible character U+${code}; delete it, and save the file as UTF-8`;
  if (/^[\uff00-\uffef、]/.test(found))
    return `"${found[0]}" is a full-width character; JSON needs the plain one`;
  return `unexpected ${found}; keys and text need double quotes`;
}
