// Converts a project's maps and charts on demand. A request for `town.tmx.gameflag.json` is answered by
// converting `town.tmx` in memory. Only a build writes the result to disk.

import { statSync } from 'node:fs';
import path from 'node:path';
import { assetPath, folderOf } from '../../runtime/assets/asset.ts';
import { type Converted, CONVERTED_MARK } from '../../runtime/stages/converted.ts';
import { readConvertedStage } from '../project/converted-stages.ts';
import { readExactly, stampOfFile } from '../project/files.ts';
import { type Conversion, convert, refuseIfHuge } from './convert.ts';
import { CONVERTERS } from './converters.ts';
import { nearestFiles } from './nearest-files.ts';

export interface ProjectConversion extends Conversion {
  /** The JSON and whatever was emitted, by path from the root. */
  outputs: Map<string, Uint8Array>;
}

const OUTPUT = new RegExp(`^(.+)\\${CONVERTED_MARK}\\.(json|\\d+\\.\\w+)$`);
const cache = new Map<string, { stamp: string; conversion: ProjectConversion }>();

/** The file that a converted file is made from, or undefined if this is not a converted file. */
export function sourceOf(file: string): string | undefined {
  return OUTPUT.exec(file)?.[1];
}

/** A text that changes whenever one of the conversion's input files does, or another file of settings is nearest. */
function stampOfInputs(root: string, { converter, sources, assets }: Conversion): string {
  const [source] = sources;
  const settings = converter?.settingsEnding
    ? nearestFiles(root, source, converter.settingsEnding, root)
    : [];
  return [...settings, ...[...sources, ...assets].map((file) => stampOfFile(root, file))].join();
}

async function convertInProject(root: string, source: string): Promise<ProjectConversion> {
  const key = path.resolve(root, source);
  const known = cache.get(key);
  if (known && known.stamp === stampOfInputs(root, known.conversion)) return known.conversion;

  function read(file: string): Uint8Array {
    if (path.win32.isAbsolute(file)) throw new Error(`${file} is outside screens/ and stages/`);
    // Settings never ship, so they may be at the root too.
    const isSettings = CONVERTERS.some(
      ({ settingsEnding }) => settingsEnding && file.endsWith(settingsEnding),
    );
    const inProject = isSettings && !/[/\\]/.test(file) ? file : assetPath('', file);
    refuseIfHuge(file, statSync(path.join(root, inProject), { throwIfNoEntry: false })?.size ?? 0);
    return readExactly(root, inProject, Infinity);
  }
  const folder = folderOf(source);
  const stem = path.posix.basename(source) + CONVERTED_MARK;
  const result = await convert(source, read, {
    stem,
    pathTo: (file) => path.posix.relative(`/${folder}`, `/${file}`),
    nearest: (ending) => nearestFiles(root, source, ending, root),
  });
  const json: Converted = { kind: result.converter?.kind, data: result.data, faults: result.faults };
  const outputs = new Map([...result.emitted].map(([name, bytes]) => [folder + name, bytes]));
  outputs.set(`${folder}${stem}.json`, Buffer.from(JSON.stringify(json)));
  const conversion = { ...result, outputs };
  if (result.data) cache.set(key, { stamp: stampOfInputs(root, result), conversion });
  return conversion;
}

/** Reads a file for the runtime, converting its source first if it is a converted file. */
export async function readOrConvert(root: string, file: string): Promise<Uint8Array> {
  const source = sourceOf(file);
  if (source === undefined) return readExactly(root, file);
  const made = readConvertedStage(root, file) ?? (await convertInProject(root, source)).outputs.get(file);
  if (!made) throw new Error(`no file ${file}`);
  return made;
}

/**
 * Converts the maps and charts among these files. One with faults is left out, and `check` reports it if a
 * stage links to it.
 */
export async function convertAll(root: string, files: readonly string[]): Promise<ProjectConversion[]> {
  const done: ProjectConversion[] = [];
  for (const file of files.filter((each) => mayConvert(each))) {
    const conversion = await convertInProject(root, file).catch(() => undefined);
    if (conversion?.data) done.push(conversion);
  }
  return done;
}

export function isConverterSource(file: string): boolean {
  return CONVERTERS.some(({ sources }) => sources.test(file));
}

/** JSON directly inside a folder of stages/ is a stage or a table, whatever it looks like. */
function mayConvert(file: string): boolean {
  return (
    isConverterSource(file) || (/\.(json|xml)$/i.test(file) && !/^stages\/[^/]+\/[^/]+\.json$/.test(file))
  );
}
