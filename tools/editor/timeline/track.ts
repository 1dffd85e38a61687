// The ruler and the clips of one pattern.

import { h, type VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { summaryOf } from '../form/kinds-of-value.ts';
import type { Thumbnail } from '../shared/protocol.ts';
import { isWithin } from '../shared/schema.ts';
import { faultsOfOpen } from '../state/placed-faults.ts';
import type { ViewProps } from '../state/view.ts';
import { arrowOf, isDeleteKey, startDrag } from '../widgets/drag.ts';
import { thumbnail } from '../widgets/pickers.ts';
import { nearestStart, retime } from './retime.ts';
import type { Clip } from './schedule.ts';
import type { ShownPattern } from './shown-pattern.ts';

export interface TrackProps extends ViewProps {
  shown: ShownPattern;
  /** Pixels for a frame. */
  scale: number;
  /** In frames. */
  reach: number;
  /** Read only by the playhead, so that nothing else is drawn again as it moves. */
  now(): number;
  scrub(time: number): void;
  /** Called when the author picks a clip, to bring what it spawns into the picture. */
  reveal(clip: Clip): void;
  spriteOf(kind: unknown): Thumbnail | undefined;
}

/** A drag and an arrow key move a step by tenths of a second, and Page Up and Page Down by seconds. */
const SNAP = 6;
const LANE = 30;
const LONGEST_LABEL = 22;
const LETTER_WIDTH = 6.6;

export const secondsOf = (frames: number): string => `${(frames / 60).toFixed(1)} s`;

function labelOf({ name, step }: Clip): string {
  const count = Number(step.count ?? 1) * Number(step.ways ?? 1) * Number(step.ring ?? 1);
  if (name === 'spawn' || name === 'fire') return `${step[name]}${count > 1 ? ` ×${count}` : ''}`;
  const inner =
    name === 'repeat'
      ? [step.do].flat().map((each) => Object(each).spawn ?? Object(each).fire ?? Object(each).run)
      : [];
  const label =
    name === 'repeat'
      ? `${step.repeat} × ${[...new Set(inner.filter(Boolean))].join(', ') || 'steps'}`
      : `${name} ${summaryOf(step[name])}`.trim();
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}

function Playhead({ now, scale, reach, scrub }: TrackProps): VNode {
  const line = useRef<HTMLDivElement>(null);
  const time = Math.min(now(), reach);
  useEffect(
    () => line.current!.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [Math.round(time / 30)],
  );
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = event.shiftKey ? undefined : arrowOf(event);
    if (arrow) scrub(Math.max(0, Math.min(reach, now() + (arrow.x * SNAP - arrow.y * 60))));
  }
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    scrub(currentTarget.valueAsNumber);
  return h(
    'div',
    null,
    h('input', {
      type: 'range',
      class: 'scrubber',
      'aria-label': 'Playhead',
      'aria-valuetext': secondsOf(time),
      max: reach,
      value: time,
      onInput,
      onKeyDown,
    }),
    h(
      'div',
      { class: 'playhead', ref: line, style: { left: `${time * scale}px` } },
      h('span', null, secondsOf(time)),
    ),
  ) as VNode;
}

export function Track(props: TrackProps): VNode {
  const { editor, shown, scale, reach, reveal, spriteOf } = props;
  const { pattern, schedule, selected } = shown;
  const [drag, setDrag] = useState<{ clip: Clip; start: number; ripples: boolean }>();
  const track = useRef<HTMLDivElement>(null);
  const wantsFocus = useRef(false);
  const nudges = useRef({});
  const faults = faultsOfOpen(props);
  useEffect((): void => {
    const chosen = track.current!.querySelector<HTMLElement>('[aria-pressed=true]');
    if (wantsFocus.current) chosen?.focus();
    else chosen?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    wantsFocus.current = false;
  }, [selected]);

  function moveTo(clip: Clip, start: number, ripples: boolean, gesture?: object): void {
    const { edits, index } = retime(pattern.path, schedule.clips, clip, start, ripples);
    editor.edit(`Move ${labelOf(clip)} in time`, edits, { gesture });
    // A clip is known by its position, which has changed.
    wantsFocus.current = index !== selected;
    editor.select([...pattern.path, index]);
  }

  function onPointerDown(clip: Clip, event: PointerEvent): void {
    const startAt = (pixels: number, ripples: boolean): number =>
      nearestStart(schedule.clips, clip, SNAP * Math.round((clip.start + pixels / scale) / SNAP), ripples);
    startDrag(event, {
      move: ({ x }, { shiftKey }) => setDrag({ clip, start: startAt(x, shiftKey), ripples: shiftKey }),
      drop: ({ x }, { shiftKey }) => moveTo(clip, startAt(x, shiftKey), shiftKey),
      end: () => setDrag(undefined),
    });
  }

  function onKeyDown(clip: Clip, event: KeyboardEvent): void {
    const by = (arrowOf(event)?.x ?? 0) * SNAP || { PageUp: -60, PageDown: 60 }[event.key];
    if (isDeleteKey(event)) {
      editor.edit(`Remove ${labelOf(clip)}`, [{ remove: [...pattern.path, clip.index] }]);
      editor.select(pattern.path);
    }
    if (!by) return;
    event.preventDefault();
    // A step that takes time is in the way, so the clip goes over it in one.
    const wanted = clip.start + by;
    const host = schedule.clips.find(
      (each) =>
        each !== clip && each.name !== 'wait' && each.start < wanted && wanted < each.start + each.length,
    );
    moveTo(
      clip,
      host && !event.shiftKey ? host.start + (by > 0 ? host.length : 0) : wanted,
      event.shiftKey,
      nudges.current,
    );
  }

  /** The right edge of the last clip in each lane. */
  const laneEnds: number[] = [];
  const clips = schedule.clips
    .filter(({ name }) => name !== 'wait')
    .map((clip) => {
      const path = [...pattern.path, clip.index];
      const label = labelOf(clip);
      const picture = thumbnail(spriteOf(clip.step.spawn ?? clip.step.fire), 18);
      const width = Math.max(clip.length * scale, label.length * LETTER_WIDTH + (picture ? 36 : 16));
      const free = laneEnds.findIndex((end) => end <= clip.start * scale);
      const lane = free < 0 ? laneEnds.length : free;
      laneEnds[lane] = clip.start * scale + width;
      const isCarried = drag && (drag.clip === clip || (drag.ripples && clip.index > drag.clip.index));
      const start = clip.start + (isCarried ? drag.start - drag.clip.start : 0);
      const kind = clip.waitsForPlayer
        ? 'gate'
        : picture || clip.name === 'spawn'
          ? 'spawn'
          : clip.length > 0
            ? 'block'
            : 'mark';
      function onClick(): void {
        if (clip.index !== selected) editor.select(path);
        reveal(clip);
      }
      return h(
        'button',
        {
          key: clip.index,
          class: `clip ${kind}${faults.some((fault) => isWithin(fault.path, path)) ? ' faulty' : ''}`,
          'aria-label': `${label} at ${secondsOf(clip.start)}`,
          'aria-pressed': clip.index === selected,
          title: clip.waitsForPlayer
            ? 'It waits for the player, for as long as they take'
            : summaryOf(clip.step),
          style: {
            left: `${start * scale}px`,
            top: `${lane * LANE}px`,
            width: `${width}px`,
            '--length': `${clip.length * scale}px`,
          },
          onPointerDown: (event: PointerEvent) => onPointerDown(clip, event),
          onKeyDown: (event: KeyboardEvent) => onKeyDown(clip, event),
          onClick,
        },
        picture,
        drag?.clip === clip ? secondsOf(start) : label,
      );
    });

  const every = [1, 2, 5, 10, 30, 60].find((seconds) => seconds * 60 * scale > 50) ?? 300;
  const marks = Array.from({ length: Math.min(2000, Math.floor(reach / 60 / every) + 1) }, (_, i) =>
    h('span', { style: { left: `${i * every * 60 * scale}px` } }, `${i * every}`),
  );
  return h(
    'div',
    {
      class: 'track',
      ref: track,
      style: { width: `${reach * scale}px`, '--tick': `${every * 60 * scale}px` },
    },
    h('div', { class: 'ruler' }, h('div', { 'aria-hidden': 'true' }, marks), h(Playhead, props)),
    h(
      'div',
      { class: 'lanes', style: { height: `${laneEnds.length * LANE}px` } },
      clips,
      clips.length === 0 &&
        h(
          'p',
          { class: 'hint' },
          'Nothing happens yet. Put the playhead on the ruler, and add a spawn there.',
        ),
    ),
  ) as VNode;
}
