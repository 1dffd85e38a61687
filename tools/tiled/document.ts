// Opens a map, tileset, template or project. Any of them can be XML or JSON under any name, so the content decides.

import { faultsIn, throwFaults } from '../../runtime/faults/fault.ts';
import { decodeText, type JsonFile, parseJson } from '../../runtime/stages/json.ts';
import { Entry, isFields } from './entry.ts';
import { readXml } from './xml.ts';

function decode(file: string, bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 100)).toString('latin1');
  if (start.startsWith('\xff\xfe')) return new TextDecoder('utf-16le').decode(bytes);
  if (start.startsWith('\xfe\xff')) return new TextDecoder('utf-16be').decode(bytes);
  const declared = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start)?.[1];
  return declared ? new TextDecoder(declared).decode(bytes) : decodeText(file, bytes, Infinity);
}

function readJson(file: string, text: string): Entry {
  // The parser that knows positions is far slower on a million cells, so it runs only when there is a fault
  // to place.
  let placed: JsonFile | undefined;
  const withPlaces = (): JsonFile => (placed ??= parseJson(file, Buffer.from(text), Infinity));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = withPlaces().value;
  }
  if (!isFields(value))
    return throwFaults([faultsIn(file, text)(0, 1, 'this is not a file from Tiled')]) as never;
  return new Entry(value, {
    file,
    place: (_, route, key, message) => withPlaces().faultAt(key ? [...route, key] : route, message),
  });
}

export function openDocument(
  file: string,
  bytes: Uint8Array,
  kind: 'map' | 'tileset' | 'template' | 'project',
): Entry {
  const text = decode(file, bytes);
  const root = /^\s*</.test(text) ? readXml(file, text) : readJson(file, text);
  const found = root.text('type', kind);
  if (found !== kind) root.fail(`expected a Tiled ${kind}, but this is a "${found}"`, 'type');
  return root;
}

const shared = new Map<string, { bytes: Uint8Array; root: Entry }>();

/** For a file that thousands of maps may use. It is the same entry for as long as the file is unchanged. */
export function openShared(file: string, bytes: Uint8Array, kind: 'tileset' | 'project'): Entry {
  const key = `${kind} ${file}`;
  const last = shared.get(key);
  if (!last || Buffer.compare(last.bytes, bytes) !== 0)
    shared.set(key, { bytes, root: openDocument(file, bytes, kind) });
  return shared.get(key)!.root;
}
