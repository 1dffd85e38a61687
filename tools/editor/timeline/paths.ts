// Over the game's picture: the paths of what the timeline has spawned, each with a handle to move its spawn by.

import { Fragment, h, type VNode } from 'preact';
import type { Point, Size } from '../../../runtime/math/numbers.ts';
import { nameOfPath } from '../form/context.ts';
import { Handle, type HandleProps } from '../picture/handle.ts';
import { isWithin } from '../shared/schema.ts';
import type { ViewProps } from '../state/view.ts';
import { isInside, PATH_STRIDE } from './sandbox.ts';
import type { Spawning } from './schedule.ts';
import { useShownPattern } from './shown-pattern.ts';

/** A handle stays this far inside the picture. */
const INSET = 12;
/** Only the latest spawns are traced. */
const MOST_TRACED = 16;

/** Of the first of these objects to be in the picture at this age. */
function pointInSight(paths: readonly Point[][], age: number, picture: Size): Point | undefined {
  return paths
    .map((path) => path[Math.round(age / PATH_STRIDE)])
    .find((point) => point && isInside(point, picture, INSET));
}

/** The age at which a spawn has come well into the picture, or 0 if it never does. */
export function ageInSight([path = []]: readonly Point[][], picture: Size): number {
  const entry = path.findIndex((point) => isInside(point, picture, INSET));
  const far = path.findIndex(
    ({ x, y }, i) => i >= entry && Math.hypot(x - path[entry]?.x, y - path[entry]?.y) > picture.width / 6,
  );
  return entry <= 0 ? 0 : PATH_STRIDE * Math.min(far < 0 ? entry : far, entry + 30);
}

export function Paths(props: ViewProps): VNode | null {
  const { editor, open } = props;
  const playground = editor.playground.value!;
  const { isTimeline, schedule, selected, rehearsal, pathsOf } = useShownPattern(props);
  const { driver, status } = playground.game.page;
  const picture = driver.project.game;
  const isElsewhere = status.state === 'playing' && !playground.isAt(open.place);
  if (playground.moment.value === 0 || !playground.isHeld.value || !isTimeline || isElsewhere) return null;
  const now = rehearsal!.time;
  const cleared =
    schedule.clips.slice(0, -1).findLast((clip) => clip.waitsForPlayer && clip.start + clip.length <= now)
      ?.start ?? -1;
  const recent = schedule.spawnings
    .filter(({ start }) => start <= now && start > cleared)
    .slice(-MOST_TRACED);
  const inSight = recent.filter((each) => pointInSight(pathsOf(each), now - each.start, picture));
  const ofSelected = schedule.spawnings.filter(({ index }) => index === selected).slice(0, MOST_TRACED);
  // One for each step, however often it repeats.
  const shown = [
    ...new Map([...ofSelected, ...inSight].map((each) => [nameOfPath(each.path), each])).values(),
  ];

  function handleOf(spawning: Spawning): VNode | undefined {
    const { path, step, start, index } = spawning;
    const paths = pathsOf(spawning);
    const at =
      pointInSight(paths, now - start, picture) ?? pointInSight(paths, ageInSight(paths, picture), picture);
    const name = String(step.spawn ?? step.fire);
    const grab: HandleProps['grab'] = () => (by, options) => {
      const axes = (['x', 'y'] as const).filter((axis) => by[axis] !== 0 || axis in step);
      const edits = axes.map((axis) => ({ set: [...path, axis], to: Number(step[axis] ?? 0) + by[axis] }));
      editor.edit(`Move ${name}`, edits, options);
    };
    const { path: timeline } = open.viewed.find(({ schema }) => schema.view === 'timeline')!;
    const select = (): void => editor.select(isWithin(path, timeline) ? path : [...timeline, index]);
    const label = `Place of ${name}, ${nameOfPath(path)}`;
    return (
      at &&
      (h(
        Handle,
        { key: label, label, at, picture, isSelected: index === selected, select, grab },
        h('span', { class: 'tag' }, name),
      ) as VNode)
    );
  }

  const lines = shown.flatMap((each) =>
    pathsOf(each)
      .slice(0, each.index === selected ? undefined : 1)
      .map((path) =>
        h('polyline', {
          class: each.index === selected ? 'selected' : undefined,
          points: path.map(({ x, y }) => `${x},${y}`).join(' '),
        }),
      ),
  );
  return h(
    Fragment,
    null,
    h(
      'svg',
      { class: 'paths', viewBox: `0 0 ${picture.width} ${picture.height}`, 'aria-hidden': 'true' },
      lines,
    ),
    shown.map(handleOf),
  ) as VNode;
}
