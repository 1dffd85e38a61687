// Reshapes Tiled's XML into the objects that its JSON would have held, so that one reader serves both.

import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { faultsIn, throwFaults } from '../../runtime/faults/fault.ts';
import { Entry, type Fields } from './entry.ts';
import { MAX_NESTING } from './limits.ts';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const TOO_DEEP = `nested deeper than the limit of ${MAX_NESTING} levels`;

function elementsIn(element: XmlElement, name?: string): XmlElement[] {
  return element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );
}

function cellsIn(element: XmlElement, encoding: string | undefined): unknown {
  return encoding
    ? element.text
    : elementsIn(element, 'tile').map((tile) => Number(tile.attributes.gid ?? 0));
}

function pointsIn({ attributes: { points = '' } }: XmlElement): Fields[] {
  return (points.match(/\S+/g) ?? []).map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }));
}

export function readXml(file: string, text: string): Entry {
  const faultAt = faultsIn(file, text);
  /** For each object, its own element and then those that it took fields from. */
  const elementsOf = new WeakMap<Fields, XmlElement[]>();

  function reshape(element: XmlElement, depth: number): Fields {
    if (depth > MAX_NESTING) throwFaults([faultAt(element.start, 1, TOO_DEEP)]);
    const fields: Fields = { ...element.attributes };
    const elements = [element];
    elementsOf.set(fields, elements);
    const inner = (child: XmlElement): Fields => reshape(child, depth + 1);
    const append = (key: string, value: Fields): void => {
      if (!Array.isArray(fields[key])) fields[key] = [];
      (fields[key] as Fields[]).push(value);
    };
    const holdsLayers = element.name === 'map' || element.name === 'group';

    for (const child of elementsIn(element)) {
      const { name, attributes } = child;
      if (holdsLayers && LAYER_TYPES.has(name)) {
        append('layers', Object.assign(inner(child), { type: LAYER_TYPES.get(name) }));
      } else if (name === 'properties') {
        fields.properties = elementsIn(child, 'property').map(inner);
      } else if (name === 'animation') {
        fields.animation = elementsIn(child, 'frame').map(inner);
      } else if (name === 'polygon' || name === 'polyline') {
        const points = pointsIn(child);
        for (const point of points) elementsOf.set(point, [child]);
        fields[name] = points;
      } else if (name === 'ellipse' || name === 'point' || name === 'capsule') {
        fields[name] = true;
      } else if (name === 'text') {
        fields.text = { text: child.text };
      } else if (name === 'image') {
        const [data] = elementsIn(child, 'data');
        fields.image = data ? `data:;base64,${data.text}` : attributes.source;
        fields.transparentcolor = attributes.trans;
        elements.push(child);
      } else if (name === 'data') {
        const { encoding, compression } = attributes;
        const chunks = elementsIn(child, 'chunk').map((chunk) => {
          const reshaped = { ...chunk.attributes, data: cellsIn(chunk, encoding) };
          elementsOf.set(reshaped, [chunk]);
          return reshaped;
        });
        Object.assign(
          fields,
          { encoding, compression },
          chunks.length > 0 ? { chunks } : { data: cellsIn(child, encoding) },
        );
        elements.push(child);
      } else if (element.name !== 'template' && ['tileset', 'tile', 'object', 'item'].includes(name)) {
        append(`${name}s`, inner(child));
      } else if (['tileset', 'object', 'tileoffset', 'objectgroup'].includes(name)) {
        fields[name] = inner(child);
      }
    }
    if (element.name === 'property' || element.name === 'item') {
      if (fields.type === 'list') fields.value = fields.items ?? [];
      else if (fields.type !== 'class') fields.value ??= element.text;
    }
    return fields;
  }

  function parse(): XmlElement {
    try {
      return parseXml(text, { includeOffsets: true }).root!;
    } catch (error) {
      if (error instanceof RangeError) throwFaults([faultAt(0, 1, TOO_DEEP)]);
      if (!(error instanceof XmlError)) throw error;
      const message = `this is not valid XML: ${error.message.replace(/ \(line \d+[^]*/, '')}`;
      return throwFaults([faultAt(error.pos, 1, message)]) as never;
    }
  }

  const root = parse();
  return new Entry(Object.assign(reshape(root, 0), { type: root.name }), {
    file,
    place(fields, _, key, message) {
      const elements = elementsOf.get(fields) ?? [root];
      const holder = elements.find(({ name, attributes }) => key && (name === key || key in attributes));
      const { start, name } = holder ?? elements[0];
      const tag = text.slice(start, text.indexOf('>', start));
      const attribute = holder && new RegExp(`(?<=\\s)${key}\\s*=\\s*("[^"]*"|'[^']*')`).exec(tag);
      return attribute
        ? faultAt(start + attribute.index, attribute[0].length, message)
        : faultAt(start, name.length + 1, message);
    },
  });
}
