import { folderOf, resolvePath } from '../../../runtime/assets/asset.ts';
import type { TileMapData } from '../../../runtime/kits/maps/map-data.ts';
import { stageFile } from '../../../runtime/project/project.ts';
import { type Converted, CONVERTED_MARK } from '../../../runtime/stages/converted.ts';
import { allValues, type Found } from '../shared/schema.ts';
import { ask, urlOf } from '../state/ask.ts';
import { type Editor, parsed } from '../state/editor.ts';

/** The Tiled file that a stage's field names. */
export function mapFileOf(stage: string, { value }: Found): string {
  return resolvePath(folderOf(stage), String(value));
}

/** As the game gets it, with its images' paths from the project's root. */
export async function loadMap(file: string): Promise<TileMapData> {
  const response = await fetch(urlOf(`${file}${CONVERTED_MARK}.json`));
  if (!response.ok) throw new Error(`no file ${file}`);
  const { data, faults }: Converted = await response.json();
  if (!data)
    throw new Error(faults.map((fault) => `${fault.file}:${fault.line}: ${fault.message}`).join('\n'));
  const map = data as TileMapData;
  return { ...map, images: map.images.map((image) => resolvePath(folderOf(file), image)) };
}

/** The names of the objects on another stage's map. Those that no event stands on come first. */
export async function objectNamesOn(editor: Editor, screen: string, stage: string): Promise<string[]> {
  const file = stageFile(screen, stage);
  const [{ schema = {} }, text] = await Promise.all([ask('describe', { file }), editor.files.read(file)]);
  const value = parsed(file, text ?? '');
  const found = allValues(schema, value).find((each) => each.schema.view === 'map');
  const names = found
    ? (await loadMap(mapFileOf(file, found))).objects.map(({ name }) => name).filter(Boolean)
    : [];
  const hasEvent = (name: string): number => Number(name in Object(Object(value).events));
  return [...new Set(names)].toSorted((a, b) => hasEvent(a) - hasEvent(b));
}
