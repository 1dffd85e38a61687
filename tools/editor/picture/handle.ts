import { type ComponentChildren, h, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Lens } from '../../../runtime/drawing/lens.ts';
import type { Point, Size } from '../../../runtime/math/numbers.ts';
import { angleOf } from '../../../runtime/math/trigonometry.ts';
import type { EditOptions } from '../state/files.ts';
import { arrowOf, isDeleteKey, startDrag } from '../widgets/drag.ts';

export interface HandleProps {
  label: string;
  /** In the game's pixels, as is `size`. A handle with a size has this as its top left corner. */
  at: Point;
  size?: Size;
  picture: Size;
  /** The camera's zoom and rotation, which `at` and `size` have yet to go through. */
  lens?: Lens;
  kind?: string;
  isSelected: boolean;
  select(): void;
  /** Called as a drag begins. What it returns is given the whole pixels moved since then. */
  grab(): (by: Point, options: EditOptions) => void;
  remove?(): void;
  children?: ComponentChildren;
}

const SHIFT_STEP = 10;

/** Something on the game's picture that the pointer drags, and the arrow keys nudge. */
export function Handle({
  label,
  at,
  size,
  picture,
  lens,
  kind = '',
  isSelected,
  select,
  grab,
  remove,
  children,
}: HandleProps): VNode {
  // While it is dragged it follows the pointer, and does not wait for the game to catch up.
  const [dragged, setDragged] = useState<Point>();
  const nudges = useRef({});
  const { x, y } = lens?.show(dragged ?? at) ?? dragged ?? at;
  const zoom = lens?.zoom ?? 1;
  const percent = (pixels: number, whole: number): string => `${(100 * pixels) / whole}%`;

  function onPointerDown(event: PointerEvent): void {
    const scale = picture.width / (event.currentTarget as HTMLElement).parentElement!.clientWidth;
    const [put, gesture] = [grab(), {}];
    select();
    startDrag(event, {
      move(moved): void {
        const shown = { x: x + moved.x * scale, y: y + moved.y * scale };
        const to = lens?.find(shown) ?? shown;
        const by = { x: Math.round(to.x - at.x), y: Math.round(to.y - at.y) };
        setDragged({ x: at.x + by.x, y: at.y + by.y });
        put(by, { gesture });
      },
      end: () => setDragged(undefined),
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    const step = event.shiftKey ? SHIFT_STEP : 1;
    if (arrow) grab()({ x: arrow.x * step, y: arrow.y * step }, { gesture: nudges.current });
    else if (isDeleteKey(event)) remove?.();
  }

  return h(
    'button',
    {
      class: `handle ${size ? 'area' : 'spot'} ${kind}`,
      'aria-label': label,
      title: label,
      'aria-pressed': isSelected,
      style: {
        left: percent(x, picture.width),
        top: percent(y, picture.height),
        ...(size && {
          width: percent(size.width * zoom, picture.width),
          height: percent(size.height * zoom, picture.height),
          transformOrigin: '0 0',
          rotate: lens && `${angleOf(lens.across, lens.down)}deg`,
        }),
      },
      onPointerDown,
      onKeyDown,
      onClick: select,
      onBlur: () => (nudges.current = {}),
    },
    children,
  ) as VNode;
}
