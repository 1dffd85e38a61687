// A stage's waves, or any one of its patterns, laid out in time under the game's picture.

import { h, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nameOfPath } from '../form/context.ts';
import { adder } from '../form/members.ts';
import type { Thumbnail } from '../shared/protocol.ts';
import { starterFor } from '../shared/starter.ts';
import type { View, ViewProps } from '../state/view.ts';
import { Dialog } from '../widgets/dialog.ts';
import { icon, iconButton } from '../widgets/icons.ts';
import { Choice, gallery, namesOf } from '../widgets/pickers.ts';
import { ageInSight, Paths } from './paths.ts';
import { TAIL, usePreview } from './preview.ts';
import { addAt } from './retime.ts';
import { isInside } from './sandbox.ts';
import { type Clip, scheduleOf, stepSchemasOf } from './schedule.ts';
import { patternsIn, useShownPattern } from './shown-pattern.ts';
import { Track } from './track.ts';

/** The ruler goes on for this many frames after the last step, to give the next one room. */
const ROOM_AFTER = 1200;
/** Pixels for a frame. */
const SCALES = [0.1, 0.2, 0.35, 0.6, 1, 2, 4];

function Timeline(props: ViewProps): VNode {
  const { editor, open } = props;
  const playground = editor.playground.value;
  const shown = useShownPattern(props);
  const { pattern, schedule, selected, isTimeline, rehearsal } = shown;
  const preview = usePreview(props, shown);
  const [zooms, setZooms] = useState({ timeline: 2, pattern: 4 });
  const zoomed = isTimeline ? 'timeline' : 'pattern';
  const zoom = zooms[zoomed];
  const patterns = patternsIn(open);
  const steps = stepSchemasOf(open.schema!, pattern.schema);
  const picture = playground?.game.page.driver.project.game;
  const chosen = schedule.clips[selected!] as Clip | undefined;
  useEffect(() => {
    if (!playground || patterns[0].schema.view !== 'timeline') return undefined;
    const begin = (): unknown =>
      playground.isAt(open.place) && playground.isHeld.peek() && rehearsal!.begin();
    begin();
    return playground.on('started', begin);
  }, [playground]);

  const now = (): number => (isTimeline ? (rehearsal?.time ?? 0) : preview.time.value);
  const running = rehearsal?.contents.value ? rehearsal.view?.options.kinds : undefined;
  const spriteOf = (kind: unknown): Thumbnail | undefined =>
    open.sprites[running?.[String(kind)]?.look?.sprite ?? ''];

  function scrub(time: number): void {
    if (isTimeline) return void rehearsal?.goTo(time);
    preview.isLooping.value = false;
    preview.time.value = time;
  }

  function reveal({ index, start }: Clip): void {
    const first = schedule.spawnings.find((each) => each.index === index);
    if (isTimeline && picture) scrub(first ? first.start + ageInSight(shown.pathsOf(first), picture) : start);
  }

  function add(step: unknown, at: number = now()): void {
    const [clip] = scheduleOf(open.schema!, open.value, { ...pattern, value: [step] }).clips;
    const { edits, index } = addAt(pattern.path, schedule.clips, clip, at);
    editor.edit(`Add ${clip.name}`, edits);
    editor.select([...pattern.path, index]);
  }

  function askForSpawn(): void {
    const origin = isTimeline ? rehearsal?.origin : undefined;
    // In the middle of the picture, but where the timeline's origin is outside it, at the origin.
    const middle = (axis: 'x' | 'y', size: number): object =>
      origin && isInside({ x: 0, y: 0, [axis]: origin[axis] }, picture!, 0)
        ? { [axis]: Math.round(size / 2 - origin[axis]) }
        : {};
    function pick(kind: string): void {
      editor.dialog.value = undefined;
      add({ spawn: kind, ...(picture && { ...middle('x', picture.width), ...middle('y', picture.height) }) });
    }
    const kinds = namesOf(open, { to: 'key', of: 'kinds' }).map((kind): [string, Thumbnail | undefined] => [
      kind,
      spriteOf(kind),
    ]);
    editor.dialog.value = h(Dialog, { editor, title: 'Spawn what?' }, gallery(kinds, undefined, pick));
  }

  function remove(): void {
    editor.edit(`Remove ${chosen!.name}`, [{ remove: [...pattern.path, selected!] }]);
    editor.select(pattern.path);
  }

  const names = patterns.map(({ path }) => nameOfPath(path));
  const others = [...steps.keys()].filter((name) => name !== 'wait' && name !== 'spawn');
  const setZoom = (to: number): void => setZooms({ ...zooms, [zoomed]: to });
  const isLooping = preview.isLooping.value;
  return h(
    'div',
    { class: 'pane' },
    h(
      'div',
      { class: 'toolbar' },
      h(Choice, {
        label: 'Pattern on show',
        value: nameOfPath(pattern.path),
        options: names,
        onPick: (name) => editor.select(patterns[names.indexOf(name!)].path),
      }),
      !isTimeline &&
        iconButton(
          isLooping ? 'pause' : 'play',
          isLooping ? 'Pause the preview' : 'Play the preview',
          () => (preview.isLooping.value = !isLooping),
        ),
      h('button', { onClick: askForSpawn }, icon('add'), 'Add a spawn'),
      adder('Add another step', 'at the playhead', others, (i) =>
        add(starterFor(open.schema!, steps.get(others[i]), open.names)),
      ),
      iconButton('copy', 'Copy the step to the playhead', () => add(chosen!.step), { disabled: !chosen }),
      iconButton('remove', 'Remove the step', remove, { disabled: !chosen }),
      h('span', { class: 'hint spacer' }, 'Hold Shift to move later steps too.'),
      iconButton('subtract', 'Zoom out', () => setZoom(zoom - 1), { disabled: zoom === 0 }),
      iconButton('add', 'Zoom in', () => setZoom(zoom + 1), { disabled: zoom === SCALES.length - 1 }),
    ),
    h(
      'div',
      { class: 'track-scroller' },
      h(Track, {
        editor,
        open,
        shown,
        scale: SCALES[zoom],
        reach: isTimeline ? Math.max(ROOM_AFTER, schedule.length) + ROOM_AFTER : schedule.length + TAIL,
        now,
        scrub,
        reveal,
        spriteOf,
      }),
    ),
  ) as VNode;
}

export const timelineView: View = {
  name: 'Timeline',
  room: 'below',
  suits: (open) => patternsIn(open).length > 0,
  Body: Timeline,
  Overlay: Paths,
};
