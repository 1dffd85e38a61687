// A stage's map with its events. Tiles are drawn in Tiled; this changes only objects.

import { h, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TileMapData } from '../../../runtime/kits/maps/map-data.ts';
import type { Point } from '../../../runtime/math/numbers.ts';
import type { Found } from '../shared/schema.ts';
import type { OpenFile } from '../state/editor.ts';
import type { View, ViewProps } from '../state/view.ts';
import { icon, iconButton } from '../widgets/icons.ts';
import { EventScript } from './event-script.ts';
import { loadMap, mapFileOf } from './load-map.ts';
import { askForPiece, askForPlace, duplicate, type OpenMap, playFrom, remove } from './map-actions.ts';
import { MapSheet } from './map-sheet.ts';
import { eventsOf, type Thing, thingsOn } from './things.ts';

const ZOOMS = [0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4];
/** A map opens with tiles of about this size on the screen. */
const TILE_PIXELS = 32;

function mapIn({ viewed }: OpenFile): Found | undefined {
  return viewed.find(({ schema, value }) => schema.view === 'map' && typeof value === 'string');
}

function LoadedMap({ on }: { on: OpenMap }): VNode {
  const { editor, open, schema, map } = on;
  const [zoom, setZoom] = useState(
    Math.max(
      0,
      ZOOMS.findLastIndex((each) => each * map.tileWidth <= TILE_PIXELS),
    ),
  );
  const [cursor, setCursor] = useState<Point>({ x: map.columns >> 1, y: map.rows >> 1 });
  /** An object with no event. One that has an event is selected through that. */
  const [pickedId, setPickedId] = useState<number>();
  const things = thingsOn(open, map, schema);
  const [field, name] = editor.selection.value.path ?? [];
  const event = field === 'events' ? eventsOf(open, schema).find((each) => each.name === name) : undefined;
  const selected = things.find(({ object, events }) =>
    event ? events.some((each) => each.name === name) : object.id === pickedId,
  );
  // A copy is selected once it has come back from the server, ready to be moved.
  const awaitsCopy = useRef(false);
  useLayoutEffect((): void => {
    if (awaitsCopy.current) setPickedId(Math.max(...map.objects.map(({ id }) => id)));
    awaitsCopy.current = false;
  }, [map.objects.length]);

  function pickThing({ object, events }: Thing): void {
    // A second click goes on to the next of the events that share the object.
    const next = events[(events.findIndex((each) => each.name === name) + 1) % events.length];
    setPickedId(object.id);
    editor.select(next && ['events', next.name]);
  }

  function pickTile(tile: Point): void {
    setCursor(tile);
    setPickedId(undefined);
    editor.select(undefined);
  }

  function copy(): void {
    awaitsCopy.current = true;
    editor.select(undefined);
    editor.attempt(duplicate(on, selected!));
  }

  const bare = selected?.events.length === 0 && selected.object.name ? selected : undefined;
  const tile = selected
    ? {
        x: Math.floor(selected.object.x / map.tileWidth),
        y: Math.floor((selected.object.y + selected.object.height) / map.tileHeight),
      }
    : cursor;
  const addButton = (kind: string, onClick: () => void): VNode =>
    h(
      'button',
      { 'aria-label': `Add a ${kind}`, title: `Add a ${kind} at the cursor`, onClick },
      icon('add'),
      kind,
    ) as VNode;
  return h(
    'div',
    { class: 'pane' },
    h(
      'div',
      { class: 'toolbar' },
      Object.keys(schema.pieces ?? {}).map((kind) =>
        addButton(kind, () => askForPiece(on, kind, bare ?? tile)),
      ),
      addButton('place', () => askForPlace(on, tile)),
      schema.standing && h('button', { onClick: () => playFrom(on, tile) }, icon('play'), 'Play from here'),
      iconButton('copy', 'Duplicate the object', copy, { disabled: !selected || selected.events.length > 0 }),
      iconButton('remove', 'Remove the object', () => editor.attempt(remove(on, selected!)), {
        disabled: !selected,
      }),
      h(
        'span',
        { class: 'hint spacer', 'aria-live': 'polite' },
        selected?.label ?? `tile ${cursor.x}, ${cursor.y}`,
      ),
      iconButton('subtract', 'Zoom out', () => setZoom(zoom - 1), { disabled: zoom === 0 }),
      iconButton('add', 'Zoom in', () => setZoom(zoom + 1), { disabled: zoom === ZOOMS.length - 1 }),
    ),
    h(MapSheet, { on, things, zoom: ZOOMS[zoom], cursor, selected, pickTile, pickThing }),
    event && h(EventScript, { on, event }),
  ) as VNode;
}

function MapView({ editor, open }: ViewProps): VNode | null {
  const found = mapIn(open)!;
  const file = mapFileOf(open.file, found);
  const [loaded, setLoaded] = useState<TileMapData | Error>();
  useEffect(() => {
    let isLatest = true;
    void loadMap(file)
      .catch((error: Error) => error)
      .then((result) => isLatest && setLoaded(result));
    return () => (isLatest = false);
  }, [file, editor.revision.value]);
  if (loaded instanceof Error) return h('p', { class: 'toolbar fault' }, loaded.message) as VNode;
  return loaded
    ? (h(LoadedMap, { on: { editor, open, file, schema: found.schema, map: loaded } }) as VNode)
    : null;
}

export const mapView: View = { name: 'Map', room: 'main', suits: (open) => !!mapIn(open), Body: MapView };
