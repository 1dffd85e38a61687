// Reads JSON as people write it, with comments and trailing commas, and remembers where each value is.

import {
  createScanner,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type Fault, type FaultMaker, faultsIn, throwFaults } from '../faults/fault.ts';
import { MAX_DEPTH, MAX_FAULTS, MAX_FILE_BYTES } from './limits.ts';

export type Path = readonly PropertyKey[];

export interface JsonFile {
  file: string;
  text: string;
  value: unknown;
  /** Faults that leave the value usable, such as a key given twice. */
  faults: Fault[];
  /** Underlines the value at `path` or its key; if there is none, the nearest thing that encloses it. */
  faultAt(path: Path, message: string, part?: 'key' | 'value'): Fault;
}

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

function describeSyntax(text: string, { error, offset, length }: ParseError): string {
  const found = text.slice(offset, offset + Math.min(length, 30));
  const known = SYNTAX_MESSAGES[printParseErrorCode(error)];
  const word = text.slice(Math.max(0, offset - 1), offset + 2);
  if (/^0[\dx]|^.[+.]\d/is.test(word)) return 'write a number plainly, as in 7, -7 or 0.5';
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

export function decodeText(file: string, bytes: Uint8Array, limit: number = MAX_FILE_BYTES): string {
  const refuse = (message: string): void => throwFaults([{ file, line: 1, column: 1, message }]);
  if (bytes.length > limit) refuse(`the file is larger than the limit of ${limit / 1024 / 1024} MB`);
  // UTF-16 without a byte order mark can pass for UTF-8, but it starts with a zero byte or has one second.
  if (bytes[0] === 0 || bytes[1] === 0) refuse('the file is not UTF-8 text; save it as UTF-8');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('the file is not UTF-8 text; save it as UTF-8') as never;
  }
}

/** The parser recurses, so depth is measured first, by a loop. */
function refuseDeepNesting(text: string, fault: FaultMaker): void {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length;) {
    scanner.scan();
    const symbol = text[scanner.getTokenOffset()];
    if (symbol === '}' || symbol === ']') depth = Math.max(0, depth - 1);
    if ((symbol === '{' || symbol === '[') && ++depth > MAX_DEPTH) {
      throwFaults([
        fault(scanner.getTokenOffset(), 1, `nested deeper than the limit of ${MAX_DEPTH} levels`),
      ]);
    }
  }
}

function valueOf(node: Node, report: (node: Node, message: string) => void): unknown {
  if (node.type === 'array') return node.children!.map((child) => valueOf(child, report));
  if (node.type !== 'object') return node.value;
  const object: Record<string, unknown> = {};
  for (const property of node.children!) {
    const [key, value] = property.children!;
    if (key.value === '__proto__') report(key, 'the key "__proto__" is reserved');
    else if (Object.hasOwn(object, key.value)) report(key, `duplicate key ${JSON.stringify(key.value)}`);
    else object[key.value] = valueOf(value, report);
  }
  return object;
}

/** Throws the file's syntax errors, if it has any. */
export function parseJson(file: string, bytes: Uint8Array, limit?: number): JsonFile {
  const text = decodeText(file, bytes, limit);
  const fault = faultsIn(file, text);
  refuseDeepNesting(text, fault);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true })!;
  if (!tree && errors.length <= 1) throwFaults([fault(0, 1, 'the file is empty')]);
  // One slip sets off several errors, and only a line's first is to be believed.
  const slips = errors
    .slice(0, MAX_FAULTS)
    .map((error) => fault(error.offset, error.length, describeSyntax(text, error)));
  throwFaults(slips.filter((slip, i) => slip.line !== slips[i - 1]?.line));

  const faults: Fault[] = [];
  const value = valueOf(tree, (node, message): void => {
    if (faults.length < MAX_FAULTS) faults.push(fault(node.offset, node.length, message));
  });
  function faultAt(path: Path, message: string, part: 'key' | 'value' = 'value'): Fault {
    const found = findNodeAtLocation(tree, path as (string | number)[]);
    if (!found) return faultAt(path.slice(0, -1), message);
    const node = part === 'key' && found.parent?.type === 'property' ? found.parent.children![0] : found;
    return fault(node.offset, node.children ? 1 : node.length, message);
  }
  return { file, text, value, faults, faultAt };
}
