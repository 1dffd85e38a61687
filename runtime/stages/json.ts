// Reads JSON as people write it, with comments and trailing commas, and remembers where each value is.

import { createScanner, findNodeAtLocation, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { type Fault, type FaultMaker, faultsIn, throwFaults } from '../faults/fault.ts';
import { FULL_WORDING } from './full-wording.ts';
import { MAX_DEPTH, MAX_FAULTS, MAX_FILE_BYTES } from './limits.ts';
import type { Path, Wording } from './wording.ts';

export type { Path };

export interface JsonFile {
  file: string;
  text: string;
  value: unknown;
  /** How this file's faults are worded, here and in `validate`. */
  wording: Wording;
  /** Faults that leave the value usable, such as a key given twice. */
  faults: Fault[];
  /** The keys of the object at `path`, in file order. `value` has any whole-number keys first. */
  keysAt(path: Path): string[];
  /** Underlines the value at `path` or its key; if there is none, the nearest thing that encloses it. */
  faultAt(path: Path, message: string, part?: 'key' | 'value'): Fault;
}

export function decodeText(file: string, bytes: Uint8Array, limit: number = MAX_FILE_BYTES): string {
  const refuse = (message: string): void => throwFaults([{ file, line: 1, column: 1, message }]);
  if (bytes.length > limit) refuse(`the file is larger than the limit of ${limit / 1024 / 1024} MB`);
  // UTF-16 without a byte order mark can pass for UTF-8, but its first or second byte is zero.
  if (bytes[0] === 0 || bytes[1] === 0) refuse('the file is not UTF-8 text; save it as UTF-8');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('the file is not UTF-8 text; save it as UTF-8') as never;
  }
}

/** The parser is recursive and would overflow the stack, so a loop measures the depth first. */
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
export function readJson(file: string, bytes: Uint8Array, wording: Wording, limit?: number): JsonFile {
  const text = decodeText(file, bytes, limit);
  const fault = faultsIn(file, text);
  refuseDeepNesting(text, fault);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true })!;
  if (!tree && errors.length <= 1) throwFaults([fault(0, 1, 'the file is empty')]);
  // One mistake sets off several errors, so only the first on each line is reported.
  const syntaxFaults = errors
    .slice(0, MAX_FAULTS)
    .map((error) => fault(error.offset, error.length, wording.explainSyntax(text, error)));
  throwFaults(syntaxFaults.filter(({ line }, i) => line !== syntaxFaults[i - 1]?.line));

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
  function keysAt(path: Path): string[] {
    const object = findNodeAtLocation(tree, path as (string | number)[])!;
    return object.children!.map((property) => property.children![0].value);
  }
  return { file, text, value, wording, faults, keysAt, faultAt };
}

/** `readJson` with the full wording, for the tools. A page that calls it downloads that wording every time. */
export function parseJson(file: string, bytes: Uint8Array, limit?: number): JsonFile {
  return readJson(file, bytes, FULL_WORDING, limit);
}
