import path from 'node:path';
import type { Fault } from '../../runtime/faults/fault.ts';
import { faultsOf } from '../../runtime/faults/fault.ts';
import type { ConvertRequest } from '../project/convert-request.ts';
import type { Converter } from './converter.ts';
import { CONVERTERS } from './converters.ts';

const MAX_SOURCE_BYTES = 64 * 1024 * 1024;

export interface Conversion {
  converter?: Converter;
  /** Absent if any fault is more than a warning. */
  data?: unknown;
  faults: Fault[];
  /** Files that were made, by name. They belong in the result's folder. */
  emitted: Map<string, Uint8Array>;
  sources: Set<string>;
  assets: Set<string>;
}

export interface Destination {
  /** How the name of each emitted file starts. */
  stem: string;
  /** The path to a file from the result's folder. */
  pathTo(file: string): string;
  /** The files with this ending that are nearest above the source. */
  nearest?(ending: string): string[];
}

/** Throws only if `file` itself cannot be read. */
export async function convert(
  file: string,
  read: (file: string) => Uint8Array,
  { stem, pathTo, nearest }: Destination,
): Promise<Conversion> {
  const bytes = read(file);
  const converter = CONVERTERS.find((each) => each.accepts(file, bytes));
  const result: Conversion = {
    converter,
    faults: [],
    emitted: new Map(),
    sources: new Set([file]),
    assets: new Set(),
  };
  const readInto =
    (files: Set<string>) =>
    (other: string): Uint8Array => {
      files.add(other);
      return read(other);
    };
  try {
    if (!converter)
      throw new Error(`${path.basename(file)} is not ${CONVERTERS.map(({ about }) => about).join(' or ')}`);
    const settings = (converter.settingsEnding && nearest?.(converter.settingsEnding)) || [];
    const request: ConvertRequest = {
      file,
      bytes,
      readSource: readInto(result.sources),
      readAsset: readInto(result.assets),
      pathTo,
      emit(extension, content): string {
        const name = `${stem}.${result.emitted.size + 1}.${extension}`;
        result.emitted.set(name, content);
        return name;
      },
      warn: (fault) => void result.faults.push({ ...fault, isWarning: true }),
    };
    result.data = await converter.convert(request, settings);
  } catch (error) {
    result.faults.push(...faultsOf(error, (message) => ({ file, line: 1, column: 1, message })));
  }
  return result;
}

export function refuseIfHuge(file: string, size: number): void {
  if (size > MAX_SOURCE_BYTES)
    throw new Error(`${file} is larger than the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MB`);
}
