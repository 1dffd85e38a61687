// The map itself: its tiles, a cursor on one of them, and a button for each object, to pick, drag and resize.

import { h, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Area, clamp, type Point } from '../../../runtime/math/numbers.ts';
import { isWithin } from '../shared/schema.ts';
import { faultsOfOpen } from '../state/placed-faults.ts';
import { arrowOf, isDeleteKey, startDrag } from '../widgets/drag.ts';
import { thumbnail } from '../widgets/pickers.ts';
import { editMap, type OpenMap, remove } from './map-actions.ts';
import { MapCanvas } from './map-canvas.ts';
import type { Thing } from './things.ts';

export interface MapSheetProps {
  on: OpenMap;
  things: readonly Thing[];
  zoom: number;
  /** In tiles. */
  cursor: Point;
  selected: Thing | undefined;
  pickTile(tile: Point): void;
  pickThing(thing: Thing): void;
}

const STILL: Area = { x: 0, y: 0, width: 0, height: 0 };
/** A point has no size, and is shown at this one. */
const LEAST_SIZE = 12;

const sum = (a: Area, b: Area): Area => ({
  x: a.x + b.x,
  y: a.y + b.y,
  width: a.width + b.width,
  height: a.height + b.height,
});
const boxOf = ({ x, y, width, height }: Area, zoom: number): object => ({
  left: `${x * zoom}px`,
  top: `${y * zoom}px`,
  width: `${Math.max(LEAST_SIZE, width * zoom)}px`,
  height: `${Math.max(LEAST_SIZE, height * zoom)}px`,
});

export function MapSheet({ on, things, zoom, cursor, selected, pickTile, pickThing }: MapSheetProps): VNode {
  const { editor, map } = on;
  const { tileWidth, tileHeight, columns, rows } = map;
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState(STILL);
  /** Where objects have been put, by id, until the map comes back from the server with them there. */
  const [moved, setMoved] = useState<ReadonlyMap<number, Area>>(new Map());
  const [drag, setDrag] = useState<{ id: number; by: Area }>();
  const sending = useRef(0);
  useEffect(() => void (sending.current === 0 && setMoved(new Map())), [map]);
  const [width, height] = [columns * tileWidth * zoom, rows * tileHeight * zoom];
  const faults = faultsOfOpen(on);

  function measure(): void {
    const { scrollLeft: x, scrollTop: y, clientWidth, clientHeight } = scroller.current!;
    setView({ x, y, width: clientWidth, height: clientHeight });
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(
    () =>
      scroller
        .current!.querySelector('.cursor, [aria-pressed=true]')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [cursor, selected?.object.id, zoom, view.height],
  );

  const areaOf = ({ object }: Thing): Area => moved.get(object.id) ?? object;

  function move(thing: Thing, by: Area): void {
    const to = sum(areaOf(thing), by);
    const isResized = by.width !== 0 || by.height !== 0;
    if (Object.values(by).every((each) => each === 0) || (isResized && (to.width <= 0 || to.height <= 0)))
      return;
    setMoved(new Map(moved).set(thing.object.id, to));
    sending.current++;
    const sent = editMap(on, `${isResized ? 'Resize' : 'Move'} ${thing.label}`, {
      move: thing.object.id,
      by,
    });
    editor.attempt(sent.finally(() => sending.current--));
    sent.catch(() => setMoved(new Map()));
  }

  function grab(thing: Thing, event: PointerEvent): void {
    const isCorner = (event.target as Element).matches('.resizer');
    function snapped(pixels: Point, { altKey }: PointerEvent): Area {
      const [across, down] = altKey ? [1, 1] : [tileWidth, tileHeight];
      const [x, y] = [
        across * Math.round(pixels.x / zoom / across),
        down * Math.round(pixels.y / zoom / down),
      ];
      return isCorner ? { ...STILL, width: x, height: y } : { ...STILL, x, y };
    }
    startDrag(event, {
      move: (by, now) => setDrag({ id: thing.object.id, by: snapped(by, now) }),
      drop: (by, now) => move(thing, snapped(by, now)),
      end: () => setDrag(undefined),
    });
  }

  function onThingKey(thing: Thing, event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    const [x, y] = [(arrow?.x ?? 0) * tileWidth, (arrow?.y ?? 0) * tileHeight];
    if (arrow)
      move(
        thing,
        event.shiftKey && thing.object.shape === 'rectangle'
          ? { ...STILL, width: x, height: y }
          : { ...STILL, x, y },
      );
    if (!isDeleteKey(event)) return;
    editor.attempt(remove(on, thing));
    scroller.current!.focus();
  }

  function buttonOf(thing: Thing): VNode {
    const { object, label, events, sprite } = thing;
    const area = sum(areaOf(thing), drag?.id === object.id ? drag.by : STILL);
    const hasFault = events.some(({ name }) => faults.some(({ path }) => isWithin(path, ['events', name])));
    const outline =
      object.points &&
      h(
        'svg',
        { class: 'outline', 'aria-hidden': 'true' },
        h(object.shape as 'polygon', {
          points: object.points.map(({ x, y }) => `${x * zoom},${y * zoom}`).join(' '),
        }),
      );
    const picture =
      sprite &&
      h(
        'span',
        {
          class: 'figure',
          style: object.tile
            ? { inset: 0 }
            : { width: `${sprite.width * zoom}px`, height: `${sprite.height * zoom}px` },
        },
        thumbnail(sprite),
      );
    return h(
      'button',
      {
        key: object.id,
        class: [
          'thing',
          sprite ? 'seen' : events.length > 0 ? 'event' : 'place',
          outline && 'line',
          hasFault && 'faulty',
        ]
          .filter(Boolean)
          .join(' '),
        'aria-label': label,
        'aria-description': `${events[0]?.piece ?? ''} at ${Math.floor(area.x / tileWidth)}, ${Math.floor(area.y / tileHeight)}`,
        'aria-pressed': thing === selected,
        // Small ones lie over large ones, so that each can be picked.
        style: {
          ...boxOf(area, zoom),
          rotate: `${object.rotation}deg`,
          zIndex: area.width * area.height > 4 * tileWidth * tileHeight ? 0 : 1,
        },
        onPointerDown: (event: PointerEvent) => grab(thing, event),
        onKeyDown: (event: KeyboardEvent) => onThingKey(thing, event),
        onClick: () => pickThing(thing),
      },
      outline,
      picture,
      h('span', { class: 'tag' }, label),
      thing === selected && object.shape === 'rectangle' && h('span', { class: 'resizer' }),
    ) as VNode;
  }

  const pick = (x: number, y: number): void =>
    pickTile({ x: clamp(Math.floor(x), 0, columns - 1), y: clamp(Math.floor(y), 0, rows - 1) });
  function onClick({ target, currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
    if (!(target as Element).closest('button'))
      pick((clientX - left) / zoom / tileWidth, (clientY - top) / zoom / tileHeight);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = event.target === scroller.current ? arrowOf(event) : undefined;
    if (arrow) pick(cursor.x + arrow.x, cursor.y + arrow.y);
  }

  const inView = {
    ...view,
    width: Math.min(view.width, width - view.x),
    height: Math.min(view.height, height - view.y),
  };
  const tile = { x: cursor.x * tileWidth, y: cursor.y * tileHeight, width: tileWidth, height: tileHeight };
  return h(
    'div',
    {
      class: 'map-scroller',
      ref: scroller,
      tabIndex: 0,
      role: 'group',
      'aria-label': 'Map. The arrow keys move its cursor.',
      onScroll: measure,
      onKeyDown,
    },
    h(
      'div',
      { class: 'sheet', style: { width: `${width}px`, height: `${height}px` }, onClick },
      h(MapCanvas, { map, view: inView, zoom, revision: editor.pictureRevision.value }),
      !selected && h('div', { class: 'cursor', style: boxOf(tile, zoom) }),
      things.map(buttonOf),
    ),
  ) as VNode;
}
