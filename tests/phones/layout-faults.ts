// What is wrong with one picture on a phone: text or a target that is too small, cut off or covered.

import {
  grown,
  placeButton,
  placeMenuButton,
  placeStick,
  TAP_SLACK,
  topStripOf,
} from '../../runtime/browser/devices/touch-layout.ts';
import { type Area, overlaps, type Size } from '../../runtime/math/numbers.ts';
import type { Screen } from '../../runtime/screen/define-screen.ts';
import type { Drawn } from './layout-graphics.ts';

/** In CSS pixels. These are the promise itself, so they are not read from the engine. */
const FINGER = 44;
const SMALLEST_TEXT = 14;

const contains = (outer: Area, inner: Area): boolean =>
  inner.x >= outer.x - 0.5 &&
  inner.y >= outer.y - 0.5 &&
  inner.x + inner.width <= outer.x + outer.width + 0.5 &&
  inner.y + inner.height <= outer.y + outer.height + 0.5;

/** Letters do not fill their square, so texts that only graze each other are fine. */
const collide = (a: Area, b: Area): boolean => overlaps(grown(a, -1), grown(b, -1));

function nameOf({ kind, text, area }: Drawn): string {
  const where = [area.x, area.y, area.width, area.height].map(Math.round).join(' ');
  return text ? `text ${JSON.stringify(text.words)} (${where})` : `${kind} (${where})`;
}

function clipped({ area, clip }: Drawn): Area {
  if (!clip) return area;
  const [x, y] = [Math.max(area.x, clip.x), Math.max(area.y, clip.y)];
  const right = Math.min(area.x + area.width, clip.x + clip.width);
  const bottom = Math.min(area.y + area.height, clip.y + clip.height);
  return { x, y, width: right - x, height: bottom - y };
}

export interface Layout {
  faults: string[];
  /** What can be tapped, in CSS pixels. */
  targets: Area[];
  /** The touch controls that show, in CSS pixels. */
  controls: Area[];
}

export function inspectLayout(
  drawn: Drawn[],
  picture: Size,
  room: Size,
  { touchControls: wanted, upright }: Pick<Screen, 'touchControls' | 'upright'>,
): Layout {
  const zoom = Math.min(room.width / picture.width, room.height / picture.height);
  const inRoom = ({ x, y, width, height }: Area): Area => ({
    x: (room.width - picture.width * zoom) / 2 + x * zoom,
    y: (room.height - picture.height * zoom) / 2 + y * zoom,
    width: width * zoom,
    height: height * zoom,
  });
  const whole = { x: 0, y: 0, ...picture };
  const panelsAfter = (item: Drawn): Drawn[] =>
    drawn.slice(drawn.indexOf(item) + 1).filter(({ kind }) => kind === 'panel');
  // What a dialog hides altogether is not on show. Nor is a row that has scrolled out of its list.
  const visible = drawn.filter(
    (item) =>
      overlaps(item.area, item.clip ?? item.area) &&
      !(item.isInWorld && !overlaps(item.area, whole)) &&
      !(item.kind === 'text' && panelsAfter(item).some(({ area }) => contains(area, item.area))),
  );
  const [texts, targets] = (['text', 'target'] as const).map((kind) =>
    visible.filter((item) => item.kind === kind),
  );
  const faults: string[] = [];
  const report = (item: Drawn, fault: string): unknown => faults.push(`${nameOf(item)} ${fault}`);

  for (const item of [...texts, ...targets]) {
    const { area, clip, isInWorld, text } = item;
    if (text && text.size * zoom < SMALLEST_TEXT - 0.01)
      report(item, `is ${(text.size * zoom).toFixed(1)} px tall`);
    if (!text && Math.min(area.width, area.height) * zoom < FINGER - 0.01)
      report(item, 'is too small to tap');
    if (!isInWorld && !contains(whole, clipped(item))) report(item, 'is cut off by the edge of the picture');
    if (text && clip && clipped(item).width < area.width - 0.5) report(item, 'is cut off at the side');
    for (const other of text ? texts : targets)
      if (drawn.indexOf(other) > drawn.indexOf(item) && !isInWorld && collide(clipped(item), clipped(other)))
        report(item, `is covered by ${nameOf(other)}`);
  }
  for (const item of texts.filter(({ isInWorld }) => !isInWorld)) {
    const area = clipped(item);
    if (panelsAfter(item).some((panel) => collide(panel.area, area)))
      report(item, 'is partly covered by a panel');
    const under = drawn
      .slice(0, drawn.indexOf(item))
      .findLast((each) => each.kind === 'panel' && collide(each.area, area));
    if (under && !contains(under.area, area)) report(item, 'runs over the edge of its panel');
  }

  const nearTargets = targets.map(({ area }) => grown(inRoom(area), TAP_SLACK));
  const buttons = wanted === false ? [] : (wanted ?? ['confirm', 'cancel']);
  const placed = wanted === false ? [] : [placeStick(room), ...buttons.map((_, i) => placeButton(room, i))];
  const controls = placed.filter((control) => !nearTargets.some((area) => overlaps(area, control)));
  for (const item of texts.filter(({ isInWorld }) => !isInWorld))
    if (controls.some((control) => collide(control, inRoom(item.area))))
      report(item, 'is under a touch control');
  const textAreas = texts.map(({ area }) => inRoom(area));
  const menuButton =
    placeMenuButton(room, [
      ...nearTargets,
      ...textAreas,
      ...placed,
      ...(upright ? [] : [inRoom(topStripOf(picture))]),
    ]) ?? placeMenuButton(room, [...targets.map(({ area }) => inRoom(area)), ...textAreas]);
  if (!menuButton) faults.push('there is no room at the edge for the menu button');
  return {
    faults,
    targets: targets.map((item) => inRoom(clipped(item))),
    controls: menuButton ? [...controls, menuButton] : controls,
  };
}
