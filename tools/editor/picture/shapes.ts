// Handles for the points and rectangles of a stage, which its schema marks with a `view`.

import { type ComponentChild, Fragment, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Camera } from '../../../runtime/drawing/camera.ts';
import type { DrawList } from '../../../runtime/drawing/draw-list.ts';
import { Graphics } from '../../../runtime/drawing/graphics.ts';
import type { Point } from '../../../runtime/math/numbers.ts';
import { nameOfPath } from '../form/context.ts';
import { type Found, isWithin } from '../shared/schema.ts';
import type { Playground } from '../state/playground.ts';
import type { View, ViewProps } from '../state/view.ts';
import { Handle, type HandleProps } from './handle.ts';

type World = Pick<DrawList, 'offsetX' | 'offsetY' | 'lens'>;

const HUD: World = { offsetX: 0, offsetY: 0, lens: undefined };

/** Draws nothing that is shown. It notes where the screen's camera puts the world. */
class WorldFinder extends Graphics {
  world: World | undefined;

  override camera(camera: Camera, parallax: number = 1, parallaxY: number = parallax): void {
    super.camera(camera, parallax, parallaxY);
    const { offsetX, offsetY, lens } = this.list;
    if (parallax === 1 && parallaxY === 1) this.world ??= { offsetX, offsetY, lens };
  }

  override text(): void {}
}

/** An object has its numbers by name, and a list has them in this order. */
const KEYS = ['x', 'y', 'width', 'height'];

function handlesOf(
  { editor }: ViewProps,
  { path, value, schema }: Found,
  world: World,
  picture: HandleProps['picture'],
): ComponentChild {
  const keys = KEYS.map((key, i) => (Array.isArray(value) ? i : key));
  const [x, y, width, height] = keys.map((key) => Object(value)[key] as number);
  const isArea = schema.view === 'rectangle';
  if (![x, y, ...(isArea ? [width, height] : [])].every(Number.isFinite)) return undefined;
  const label = nameOfPath(path);
  const { offsetX, offsetY, lens } = schema.hud ? HUD : world;
  const at = { x: x + offsetX, y: y + offsetY };
  const isSelected = isWithin(editor.selection.value.path, path);
  const shared = { picture, lens, isSelected, select: () => editor.select(path) };
  /** Changes the pair of numbers that starts at this position in `KEYS`. */
  const grabbing =
    (verb: string, first: number, from: Point, least: number): HandleProps['grab'] =>
    () =>
    (by, options) => {
      const pair = [from.x + by.x, from.y + by.y].map((each) => Math.max(least, Number(each.toFixed(3))));
      editor.edit(
        `${verb} ${label}`,
        pair.map((to, i) => ({ set: [...path, keys[first + i]], to })),
        options,
      );
    };
  function remove(): void {
    if (typeof path.at(-1) !== 'number') return;
    editor.edit(`Remove ${label}`, [{ remove: path }]);
    editor.select(undefined);
  }
  return h(
    Fragment,
    { key: label },
    h(
      Handle,
      {
        ...shared,
        label,
        at,
        size: isArea ? { width, height } : undefined,
        grab: grabbing('Move', 0, { x, y }, -Infinity),
        remove,
      },
      h('span', { class: 'tag' }, label),
    ),
    isArea &&
      isSelected &&
      h(Handle, {
        ...shared,
        label: `Size of ${label}`,
        kind: 'corner',
        at: { x: at.x + width, y: at.y + height },
        grab: grabbing('Resize', 2, { x: width, y: height }, 1),
      }),
  );
}

/** Whether the game is standing still in the open stage, so that handles belong on its picture. */
export function isEditable(playground: Playground, { place }: ViewProps['open']): boolean {
  return playground.isHeld.value && playground.moment.value > 0 && playground.isAt(place);
}

export function Shapes(props: ViewProps): VNode | null {
  const playground = props.editor.playground.value!;
  const { driver, painter, status } = playground.game.page;
  const { width, height } = driver.project.game;
  const finder = useMemo(() => new WorldFinder(width, height, painter.display), []);
  const shapes = props.open.viewed.filter(
    ({ schema }) => schema.view === 'point' || schema.view === 'rectangle',
  );
  // The handles stay through an edit's reload and through an error, or a drag would lose its handle.
  const isAway =
    !playground.isHeld.value || (status.state === 'playing' && !isEditable(playground, props.open));
  if (shapes.length === 0 || playground.moment.value === 0 || isAway) return null;
  if (status.state === 'playing') {
    finder.world = undefined;
    driver.draw(finder);
  }
  return h(
    Fragment,
    null,
    shapes.map((shape) => handlesOf(props, shape, finder.world ?? HUD, { width, height })),
  ) as VNode;
}

export const pictureView: View = {
  name: 'Picture',
  room: 'below',
  suits: ({ schema, value, viewed }) =>
    !!schema && value !== undefined && !viewed.some((each) => each.schema.view === 'timeline'),
};
