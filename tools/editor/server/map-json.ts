import { parse } from 'jsonc-parser';
import type { Point } from '../../../runtime/math/numbers.ts';
import type { Path } from '../../../runtime/stages/json.ts';
import { editJson, type JsonEdit } from '../shared/json-edits.ts';
import { type MapDocument, noObject } from './map-document.ts';

interface Layer {
  type?: string;
  offsetx?: number;
  offsety?: number;
  layers?: Layer[];
  objects?: Record<string, unknown>[];
}

interface ObjectLayer {
  path: Path;
  objects: Record<string, unknown>[];
  offset: Point;
}

function objectLayersIn(layer: Layer, path: Path, outer: Point): ObjectLayer[] {
  const offset = { x: outer.x + (layer.offsetx ?? 0), y: outer.y + (layer.offsety ?? 0) };
  if (layer.type === 'objectgroup')
    return [{ path: [...path, 'objects'], objects: layer.objects ?? [], offset }];
  return (layer.layers ?? []).flatMap((each, i) => objectLayersIn(each, [...path, 'layers', i], offset));
}

export function openJsonMap(text: string): MapDocument {
  const map: Layer & { nextobjectid?: number; nextlayerid?: number } = parse(text);
  const layers = objectLayersIn(map, [], { x: 0, y: 0 });
  const last = layers.at(-1);

  function find(id: number): ObjectLayer & { index: number } {
    const layer = layers.find(({ objects }) => objects.some((each) => each.id === id)) ?? noObject(id);
    return { ...layer, index: layer.objects.findIndex((each) => each.id === id) };
  }

  function adding(layer: ObjectLayer | undefined, object: { id: number; [key: string]: unknown }): string {
    const id = map.nextlayerid ?? 1;
    const newLayer = {
      id,
      name: 'objects',
      type: 'objectgroup',
      opacity: 1,
      visible: true,
      x: 0,
      y: 0,
      objects: [object],
    };
    const edits: JsonEdit[] = layer
      ? [{ insert: [...layer.path, layer.objects.length], value: object }]
      : [
          { insert: ['layers', map.layers?.length ?? 0], value: newLayer },
          { set: ['nextlayerid'], to: id + 1 },
        ];
    return editJson(text, [...edits, { set: ['nextobjectid'], to: object.id + 1 }]);
  }

  return {
    nextId: map.nextobjectid ?? 1,
    layerOffset: last?.offset ?? { x: 0, y: 0 },
    numberOf: (id, key) => find(id).objects[find(id).index][key] as number | undefined,
    change(id, fields): string {
      const { path, index } = find(id);
      return editJson(
        text,
        Object.entries(fields).map(([key, to]) => ({ set: [...path, index, key], to })),
      );
    },
    add: (fields) => adding(last, { ...fields, rotation: 0, type: '', visible: true }),
    copy: (id, fields) => adding(find(id), { ...find(id).objects[find(id).index], ...fields }),
    remove: (id) => editJson(text, [{ remove: [...find(id).path, find(id).index] }]),
  };
}
