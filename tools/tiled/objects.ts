// Objects, each merged with its template and its tile, and placed by its top left corner.

import {
  type LayerStyle,
  type MapObject,
  type ObjectLayer,
  TILE_BITS,
} from '../../runtime/kits/maps/map-data.ts';
import type { Area, Point } from '../../runtime/math/numbers.ts';
import { cos, sin } from '../../runtime/math/trigonometry.ts';
import type { ConvertRequest } from '../project/convert-request.ts';
import type { Classes } from './classes.ts';
import { openDocument } from './document.ts';
import type { Entry } from './entry.ts';
import type { MapImages } from './images.ts';
import type { Leaf } from './layers.ts';
import { mergeProperties } from './properties.ts';
import { ownerOf, readTileset, type Tileset } from './tileset.ts';

interface Template {
  object: Entry;
  tilesets: Tileset[];
}

/** Adds a template's tileset to the map, and gives it as the map numbers it. */
export type Adopt = (tileset: Tileset) => Tileset;

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

function shapeOf(object: Entry | undefined): MapObject['shape'] | undefined {
  return SHAPES.find((shape) => object?.fields[shape]);
}

/** A tile object's box, relative to the point that Tiled stores for it, before rotation. */
function tileBox(tileset: Tileset, id: number, size: Point): Area {
  const own = tileset.tiles.get(id)?.picture?.area ?? {
    width: tileset.tileWidth,
    height: tileset.tileHeight,
  };
  const width = size.x || own.width;
  const height = size.y || own.height;
  const alignment = tileset.entry.text('objectalignment', 'unspecified').replace('unspecified', 'bottomleft');
  const share = (near: string, far: string): number =>
    alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
  return {
    x: (tileset.offsetX * width) / (own.width || 1) - width * share('left', 'right'),
    y: (tileset.offsetY * height) / (own.height || 1) - height * share('top', 'bottom'),
    width,
    height,
  };
}

function boxAround(points: readonly Point[]): Area {
  const span = (axis: 'x' | 'y'): number[] => {
    const sorted = points.map((point) => point[axis]).toSorted((a, b) => a - b);
    return [sorted[0] ?? 0, (sorted.at(-1) ?? 0) - (sorted[0] ?? 0)];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
}

/** For a layer that is to be drawn. `objects` are its own, and the first of them is the map's `first`. */
export function objectLayerOf(
  { entry, style }: Leaf,
  objects: readonly MapObject[],
  first: number,
): ObjectLayer {
  const entries = entry.list('objects');
  const drawn = [...objects.keys()].filter((at) => objects[at].shape === 'tile');
  // Tiled sorts by the y that it stores, which for most tile objects is their foot.
  if (entry.text('draworder') !== 'index')
    drawn.sort((a, b) => entries[a].number('y', 0) - entries[b].number('y', 0));
  return { ...style, x: 0, y: 0, drawn: drawn.map((at) => first + at) };
}

export function createObjectReader(
  request: ConvertRequest,
  images: MapImages,
  tilesets: readonly Tileset[],
  classes: Classes,
): (object: Entry, layer: LayerStyle, adopt?: Adopt) => MapObject {
  const templates = new Map<string, Template>();

  function templateOf(instance: Entry): Template | undefined {
    if (!instance.text('template')) return undefined;
    const file = instance.file('template');
    if (!templates.has(file)) {
      const root = instance.attempt('template', () =>
        openDocument(file, request.readSource(file), 'template'),
      );
      const tileset = root.child('tileset');
      templates.set(file, {
        object: root.child('object') ?? root.fail('this template has no object'),
        tilesets: tileset ? [readTileset(tileset, request, images)] : [],
      });
    }
    return templates.get(file);
  }

  return (instance, layer, adopt): MapObject => {
    const template = templateOf(instance);
    // An object takes each field that it lacks from its template.
    const entryWith = (key: string): Entry => (instance.has(key) || !template ? instance : template.object);
    const number = (key: string): number => entryWith(key).number(key, 0);
    const typeOf = (object?: Entry): string | undefined => object?.text('type') || object?.text('class');

    const cell = number('gid') >>> 0;
    const gid = cell & TILE_BITS;
    const tileset = gid
      ? ownerOf(entryWith('gid') === instance ? tilesets : template!.tilesets, gid)
      : undefined;
    if (gid && !tileset) entryWith('gid').fail(`no tileset has tile ${gid}`, 'gid');
    const id = gid - (tileset?.firstGid ?? 0);
    const tile = tileset?.tiles.get(id);
    const inMap =
      tileset &&
      (tilesets.find((each) => each === tileset || (each.file && each.file === tileset.file)) ??
        adopt?.(tileset));

    const shape = tileset ? 'tile' : (shapeOf(instance) ?? shapeOf(template?.object) ?? 'rectangle');
    const points =
      shape === 'polygon' || shape === 'polyline'
        ? entryWith(shape)
            .list(shape)
            .map((point) => ({ x: point.number('x'), y: point.number('y') }))
        : undefined;
    const size = { x: number('width'), y: number('height') };
    const plain = points ? boxAround(points) : { x: 0, y: 0, width: size.x, height: size.y };
    const box = tileset ? tileBox(tileset, id, size) : plain;
    const rotation = number('rotation');
    const [cosine, sine] = rotation ? [cos(rotation), sin(rotation)] : [1, 0];
    const type = typeOf(instance) || typeOf(template?.object) || tile?.type || '';
    return {
      id: instance.number('id', 0),
      name: entryWith('name').text('name'),
      type,
      layer: layer.name,
      // The corner turns with the object, so that turning about it gives what Tiled shows.
      x: layer.x + instance.number('x', 0) + box.x * cosine - box.y * sine,
      y: layer.y + instance.number('y', 0) + box.x * sine + box.y * cosine,
      width: box.width,
      height: box.height,
      rotation,
      shape,
      ...(points && { points: points.map(({ x, y }) => ({ x: x - box.x, y: y - box.y })) }),
      ...(shape === 'text' && { text: entryWith('text').child('text')!.text('text') }),
      ...(inMap && { tile: cell - gid + inMap.firstGid + id }),
      visible: layer.visible && entryWith('visible').bool('visible', true),
      properties: mergeProperties(
        type === tile?.type ? classes.propertiesOf('tile', type, []) : undefined,
        tile?.oldProperties,
        classes.propertiesOf('object', type, [tile?.entry, template?.object, instance]),
      ),
    };
  };
}
