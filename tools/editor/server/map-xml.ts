import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { indentAt, lineEndingOf, type Splice, spliced, startsLine } from '../shared/text.ts';
import { type MapDocument, noObject, type ObjectFields } from './map-document.ts';

const ATTRIBUTE = /\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/gy;

function childrenOf(element: XmlElement, name?: string): XmlElement[] {
  return element.children.filter(
    (each): each is XmlElement => each instanceof XmlElement && (!name || each.name === name),
  );
}

/** Each with the groups that it is in. A tileset's own object groups are its tiles' shapes, and are not among them. */
function objectLayersIn(parents: XmlElement[]): XmlElement[][] {
  return childrenOf(parents[0]).flatMap((child) =>
    child.name === 'group'
      ? objectLayersIn([child, ...parents])
      : child.name === 'objectgroup'
        ? [[child, ...parents]]
        : [],
  );
}

function quoted(value: string | number): string {
  return `"${String(value).replaceAll(/[&<>"\r\n\t]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
}

function attributesText(fields: ObjectFields): string {
  return Object.entries(fields)
    .map(([key, value]) => ` ${key}=${quoted(value)}`)
    .join('');
}

export function openXmlMap(text: string): MapDocument {
  const map = parseXml(text, { includeOffsets: true }).root!;
  const layers = objectLayersIn([map]);
  const last = layers.at(-1);
  const ending = lineEndingOf(text);
  const unit = indentAt(text, childrenOf(map)[0]?.start ?? 0) || ' ';
  const offset = (axis: string): number =>
    (last ?? []).reduce((sum, each) => sum + Number(each.attributes[`offset${axis}`] ?? 0), 0);

  function find(id: number): XmlElement {
    const objects = layers.flatMap(([layer]) => childrenOf(layer, 'object'));
    return objects.find(({ attributes }) => Number(attributes.id) === id) ?? noObject(id);
  }

  function setting({ start, name }: XmlElement, fields: ObjectFields): Splice[] {
    const missing = { ...fields };
    const splices: Splice[] = [];
    let end = start + 1 + name.length;
    for (const [whole, key, value] of text.slice(end).matchAll(ATTRIBUTE)) {
      end += whole.length;
      if (Object.hasOwn(fields, key))
        splices.push({ from: end - value.length, to: end, insert: quoted(fields[key]) });
      delete missing[key];
    }
    return [...splices, { from: end, to: end, insert: attributesText(missing) }];
  }

  /** `lines` are indented from where the new element starts. */
  function appending(parent: XmlElement, lines: string[]): Splice {
    const sibling = childrenOf(parent).at(-1);
    const outer = indentAt(text, parent.start);
    const insert = lines
      .map((line) => ending + (sibling ? indentAt(text, sibling.start) : outer + unit) + line)
      .join('');
    if (sibling) return { from: sibling.end, to: sibling.end, insert };
    const closing = `${ending}${outer}</${parent.name}>`;
    if (text.endsWith('/>', parent.end))
      return { from: parent.end - 2, to: parent.end, insert: `>${insert}${closing}` };
    const from = text.slice(0, text.lastIndexOf('</', parent.end - 1)).trimEnd().length;
    return { from, to: from, insert };
  }

  return {
    nextId: Number(map.attributes.nextobjectid ?? 1),
    layerOffset: { x: offset('x'), y: offset('y') },
    numberOf: (id, key) => (key in find(id).attributes ? Number(find(id).attributes[key]) : undefined),
    change: (id, fields) => spliced(text, setting(find(id), fields)),
    add(fields): string {
      const line = `<object${attributesText(fields)}/>`;
      const next = { nextobjectid: fields.id + 1 };
      if (last) return spliced(text, [...setting(map, next), appending(last[0], [line])]);
      const id = Number(map.attributes.nextlayerid ?? 1);
      const layer = [`<objectgroup id="${id}" name="objects">`, unit + line, '</objectgroup>'];
      return spliced(text, [...setting(map, { ...next, nextlayerid: id + 1 }), appending(map, layer)]);
    },
    copy(id, fields): string {
      const original = find(id);
      const changed = spliced(text.slice(0, original.end), setting(original, fields)).slice(original.start);
      return spliced(text, [
        ...setting(map, { nextobjectid: fields.id + 1 }),
        appending(original.parent as XmlElement, [changed]),
      ]);
    },
    remove(id): string {
      const { start, end } = find(id);
      const from = startsLine(text, start)
        ? text.slice(0, start).replace(/(\r\n?|\n)[ \t]*$/, '').length
        : start;
      return spliced(text, [{ from, to: end, insert: '' }]);
    },
  };
}
