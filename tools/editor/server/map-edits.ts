// Changes the objects of a Tiled map, in XML or in JSON, and no other character of its file.

import { readOrConvert } from '../../convert/project-files.ts';
import type { TileMapData } from '../../../runtime/kits/maps/map-data.ts';
import { CONVERTED_MARK } from '../../../runtime/stages/converted.ts';
import type { Asked } from '../shared/protocol.ts';
import { keepingBom } from '../shared/text.ts';
import type { Draft } from './draft.ts';
import { openJsonMap } from './map-json.ts';
import type { MapDocument } from './map-document.ts';
import { openXmlMap } from './map-xml.ts';

export async function readMap({ loaded }: Draft, file: string): Promise<TileMapData> {
  const bytes = await readOrConvert(loaded.root, `${file}${CONVERTED_MARK}.json`);
  const { data } = JSON.parse(new TextDecoder().decode(bytes));
  if (!data) throw new Error(`${file} cannot be changed until its faults are mended`);
  return data;
}

export async function editMap(draft: Draft, { file, edit }: Asked<'editMap'>): Promise<void> {
  const { origin, objects } = await readMap(draft, file);

  /** Tiled leaves out a number that is 0, and writes up to six figures of a fraction. */
  function shifted(map: MapDocument, id: number, by: object): Record<string, number> {
    const changes = Object.entries(by).filter(([, amount]) => amount !== 0);
    const now = objects.find((each) => each.id === id) as unknown as Record<string, number>;
    const startOf = (key: string): number =>
      map.numberOf(id, key) ?? (key === 'x' || key === 'y' ? 0 : now[key]);
    return Object.fromEntries(
      changes.map(([key, amount]) => [key, Number((startOf(key) + amount).toFixed(6))]),
    );
  }

  function edited(text: string): string {
    const map = /^\s*</.test(text) ? openXmlMap(text) : openJsonMap(text);
    const id = Math.max(map.nextId, ...objects.map((each) => each.id + 1));
    if ('add' in edit) {
      const { x, y, width, height } = edit.at;
      return map.add({
        id,
        name: edit.add,
        x: x + origin.x - map.layerOffset.x,
        y: y + origin.y - map.layerOffset.y,
        width,
        height,
      });
    }
    if ('move' in edit) return map.change(edit.move, shifted(map, edit.move, edit.by));
    if ('rename' in edit) return map.change(edit.rename, { name: edit.to });
    if ('remove' in edit) return map.remove(edit.remove);
    return map.copy(edit.copy, {
      id,
      ...(edit.name && { name: edit.name }),
      ...shifted(map, edit.copy, edit.by),
    });
  }
  draft.set(file, keepingBom(draft.text(file), edited));
}
