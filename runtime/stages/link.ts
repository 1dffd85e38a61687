// A link is a path in a stage that stands for another file's content. Loading is asynchronous and
// checking is not, so the first check only starts the load. `load-data.ts` checks again once it has ended.

import * as z from 'zod';
import { assetPath, folderOf } from '../assets/asset.ts';
import { type Converted, CONVERTED_MARK } from './converted.ts';
import { inspection, type Inspector } from './inspection.ts';

/** `addSheet` takes an image's path from the linked file, loads it with the screen, and gives its sprite's name. */
type Prepare<Data> = (data: Data, addSheet: (path: string) => Promise<string>) => Promise<Data>;

async function load<Data>(
  { links, wantsWarnings }: Inspector,
  source: string,
  kind: string,
  prepare?: Prepare<Data>,
): Promise<Data> {
  const { resources, sheets, faults } = links;
  const text = new TextDecoder().decode(await resources.bytes(`${source}${CONVERTED_MARK}.json`));
  const converted: Converted = JSON.parse(text);
  faults.push(...converted.faults.filter((fault) => wantsWarnings || !fault.isWarning));
  if (!converted.data) throw new Error(`${source} cannot be used until its faults are mended`);
  if (converted.kind !== kind) throw new Error(`${source} is a ${converted.kind}, not a ${kind}`);
  // The fingerprint leaves out the warnings, whose line numbers can change while the data does not.
  links.contents.push([source, converted.data]);
  // Sorted by name, so that the fingerprint does not depend on which file arrived first.
  links.contents.sort(([a], [b]) => (a < b ? -1 : 1));

  async function addSheet(path: string): Promise<string> {
    const file = assetPath(folderOf(source), path);
    const picture = await resources.picture(file);
    sheets.set(file, { picture, width: picture.width, height: picture.height, cuts: [], tags: {} });
    return file;
  }
  return prepare ? prepare(converted.data as Data, addSheet) : (converted.data as Data);
}

/** The schema of a path to a file that the converter of this `kind` reads. Its output is the converted data. */
export function linkedFile<Data>(kind: string, prepare?: Prepare<Data>): z.ZodType<Data, string> {
  const follow = inspection<unknown>((path, _, inspector, payload): void => {
    const { links, file } = inspector;
    // Unlike `report`, this skips the author's own checks, which would get the path in place of the data.
    const stop = (message: string): void =>
      void payload.issues.push({ code: 'custom', input: path, message });
    let source: string;
    try {
      source = assetPath(folderOf(file), path as string);
    } catch (error) {
      return stop((error as Error).message);
    }
    const key = `${kind} ${source}`;
    const result = links.results.get(key);
    if (result?.data) {
      payload.value = result.data;
      return;
    }
    stop(result?.problem ?? 'this file is still loading');
    if (result) return;
    links.results.set(key, {});
    links.pending.push(
      load(inspector, source, kind, prepare).then(
        (data) => links.results.set(key, { data }),
        (error: Error) => links.results.set(key, { problem: error.message }),
      ),
    );
  });
  return z.string().check(follow) as unknown as z.ZodType<Data, string>;
}
