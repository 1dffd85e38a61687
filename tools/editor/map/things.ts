// The objects of a map, each with the events that stand on it.

import type { MapObject, TileMapData } from '../../../runtime/kits/maps/map-data.ts';
import type { Thumbnail } from '../shared/protocol.ts';
import { childSchema, isObject, type Schema, schemaAt } from '../shared/schema.ts';
import type { OpenFile } from '../state/editor.ts';
import { thumbnailOfTile } from './map-canvas.ts';
import { pieceOf } from './pieces.ts';

export interface PlacedEvent {
  name: string;
  fields: Record<string, unknown>;
  /** Such as "door", if it is like one of the map's pieces. */
  piece?: string;
}

export interface Thing {
  object: MapObject;
  label: string;
  events: PlacedEvent[];
  sprite?: Thumbnail;
}

const loosely = (name: unknown): string => String(name).trim().normalize().toLowerCase();

export function eventsOf({ value }: OpenFile, { pieces = {} }: Schema): PlacedEvent[] {
  return Object.entries(Object(Object(value).events)).flatMap(([name, fields]) =>
    isObject(fields) ? { name, fields, piece: pieceOf(pieces, fields) } : [],
  );
}

export function thingsOn(open: OpenFile, map: TileMapData, schema: Schema): Thing[] {
  const events = eventsOf(open, schema);
  function spriteOf({ name, fields }: PlacedEvent): Thumbnail | undefined {
    const event = schemaAt(open.schema!, open.value, ['events', name]);
    const key = Object.keys(fields).find(
      (each) => childSchema(open.schema!, event, each).ref?.to === 'sprite',
    );
    return key === undefined ? undefined : open.sprites[String(fields[key])];
  }
  return map.objects.map((object): Thing => {
    const own = events.filter(
      ({ name, fields }) => loosely(fields[schema.placedBy!] ?? name) === loosely(object.name),
    );
    const sprite =
      own.map(spriteOf).find(Boolean) ?? (object.tile ? thumbnailOfTile(map, object.tile) : undefined);
    return { object, events: own, sprite, label: object.name || `${object.type || 'object'} ${object.id}` };
  });
}
